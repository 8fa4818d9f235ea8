#include "rulesets/skirmish/solo/line.hpp"

#include <algorithm>
#include <cmath>

#include "rulesets/skirmish/game/turn.hpp"

namespace volley::skirmish {

Line::Line(const Skirmish& game, Inches apart)
    : game_(&game), apart_(apart), ahead_(game.men.size()), moved_(game.men.size()) {
  for (int man = 0; man < game.size(); ++man) {
    ranked_[game.side_of(man)].push_back(man);
    if (game.men[man].rank != Rank::soldier) {
      leaders_.push_back(man);
    }
  }
  for (const Pair pair : game.contacts) {
    close_with(pair.attacker, pair.defender);
  }
}

Inches Line::measured(Inches inches) { return std::round(inches * 100) / 100; }

Inches Line::range(int man, int enemy) const {
  return std::max(arms_length, measured(apart_ - ahead_[man] - ahead_[enemy]));
}

bool Line::within(int man, int friend_of_his, Inches inches) const {
  return game_->side_of(man) == game_->side_of(friend_of_his) &&
         std::abs(ahead_[man] - ahead_[friend_of_his]) <= inches;
}

Nerve Line::nerve(int man, bool to_attack) const {
  const auto& tables = game_->book().get<MoraleTables>();
  Nerve found = nerve_of(game_->men[man], to_attack);
  if (found.exempt != Exempt::no) {
    return found;
  }
  for (const int leader : leaders_) {
    if (!game_->on_table(leader)) {
      continue;
    }
    if (within(man, leader, tables.led_within)) {
      return {found.endurance, Exempt::led};
    }
    if (game_->men[leader].bugle && within(man, leader, tables.bugle_within)) {
      found.tags.set(ResponseTag::bugle);
    }
  }
  return found;
}

void Line::advance(int man, Inches inches) {
  ahead_[man] += inches;
  moved_[man] = 1;
}

void Line::survey() {
  for (std::vector<int>& side : ranked_) {
    std::erase_if(side, [&](int man) { return !game_->on_table(man); });
    // Of men abreast, the last in the roster comes first: its leaders stand behind their men.
    std::ranges::sort(side, std::greater(), [&](int man) { return std::pair(ahead_[man], man); });
  }
  next_pick_ = {};
}

std::optional<int> Line::nearest_enemy(int man) const {
  const std::vector<int>& enemies = ranked_[1 - game_->side_of(man)];
  return enemies.empty() ? std::nullopt : std::optional(enemies.front());
}

std::optional<int> Line::share_out(int man, FunctionRef<bool(int)> suits) {
  const int side = 1 - game_->side_of(man);
  const std::vector<int>& enemies = ranked_[side];
  for (std::size_t tried = 0; tried < enemies.size(); ++tried) {
    const std::size_t place = (next_pick_[side] + tried) % enemies.size();
    if (game_->on_table(enemies[place]) && suits(enemies[place])) {
      next_pick_[side] = place + 1;
      return enemies[place];
    }
  }
  return std::nullopt;
}

}  // namespace volley::skirmish
