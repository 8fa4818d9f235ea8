#include "rulesets/skirmish/solo/line.hpp"

#include <algorithm>
#include <cmath>

namespace volley::skirmish {

Line::Line(const Skirmish& game, Inches apart)
    : game_(&game),
      apart_(apart),
      places_{std::vector<Place>(game.units.size())},
      leaders_(game.units_where([&](UnitId man) { return game.units[man].rank != Rank::soldier; })),
      fronts_{{{game.units_of(first_side)}, {game.units_of(second_side)}}} {
  for (const Pair pair : game.contacts) {
    close_with(pair.attacker, pair.defender);
  }
}

Inches Line::measured(Inches inches) { return std::round(inches * 100) / 100; }

Inches Line::range(UnitId man, UnitId enemy) const {
  return std::max(arms_length, measured(apart_ - ahead(man) - ahead(enemy)));
}

bool Line::within(UnitId man, UnitId comrade, Inches inches) const {
  return !game_->are_enemies(man, comrade) && std::abs(ahead(man) - ahead(comrade)) <= inches;
}

Nerve Line::nerve(UnitId man, bool to_attack) const {
  const auto& tables = game_->book().get<MoraleTables>();
  Nerve found = game_->units[man].nerve(to_attack);
  if (found.exempt != Exempt::no) {
    return found;
  }
  for (const UnitId leader : leaders_) {
    if (!game_->on_table(leader)) {
      continue;
    }
    if (within(man, leader, tables.led_within)) {
      return {found.endurance, Exempt::led};
    }
    if (game_->units[leader].bugle && within(man, leader, tables.bugle_within)) {
      found.tags.set(ResponseTag::bugle);
    }
  }
  return found;
}

void Line::survey() {
  for (Front& front : fronts_) {
    std::erase_if(front.men, [&](UnitId man) { return !game_->on_table(man); });
    // Of men abreast, the last in the roster comes first: its leaders stand behind their men.
    std::ranges::sort(front.men, std::greater(), [&](UnitId man) { return std::pair(ahead(man), man); });
    front.next = 0;
  }
}

std::optional<UnitId> Line::share_out(UnitId man, FunctionRef<bool(UnitId)> suits) {
  Front& enemies = fronts_[enemies_of(man)];
  for (std::size_t tried = 0; tried < enemies.men.size(); ++tried) {
    const std::size_t place = (enemies.next + tried) % enemies.men.size();
    if (const UnitId enemy = enemies.men[place]; game_->on_table(enemy) && suits(enemy)) {
      enemies.next = place + 1;
      return enemy;
    }
  }
  return std::nullopt;
}

}  // namespace volley::skirmish
