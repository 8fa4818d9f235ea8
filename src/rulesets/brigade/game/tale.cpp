#include "rulesets/brigade/game/tale.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/brigade/game/telling.hpp"
#include "volley/game/status.hpp"

namespace volley::brigade {
namespace {

using Weight = Narrative::Weight;

/// More units of one brigade than this are counted, and not named.
constexpr std::size_t most_named = 3;

std::string briefly(const std::vector<std::string>& names) {
  constexpr std::size_t most = 2 * most_named;
  return names.size() <= most ? listed(names) : listed_briefly(names, most);
}

/// As `leading`, for a sentence that starts with a name.
std::string opening(const std::string& sentence) {
  const std::size_t end = std::min(sentence.find_first_of(" ,"), sentence.size());
  return leading(sentence.substr(0, end)) + sentence.substr(end);
}

}  // namespace

Tale::Tale(const Battle& battle) : battle_(&battle) {
  for (const Brigade& brigade : battle.groups) {
    stages_.add(brigade.stage);
    sizes_.add(0);
  }
  for (const Unit& unit : battle.units) {
    levels_.add(unit.level);
    ++sizes_[unit.group];
  }
}

void Tale::order(UnitId unit, Order order) {
  if (order == Order::open_fire) {
    noted_.opened_fire.push_back(unit);
  } else if (order == Order::change_formation) {
    noted_.formed.push_back(unit);
  }
}

void Tale::move(UnitId unit, const Move& how, const MoveResult& result) {
  if (how.order == Order::retreat) {
    // A flight was told when it began.
    if (levels_[unit] != Level::running) {
      noted_.retreated.push_back(unit);
    }
  } else if (result.halted) {
    noted_.halted.push_back(unit);
  } else if (battle_->units[unit].turn.contact) {
    noted_.charged.push_back(unit);
  } else if (result.inches > 0) {
    noted_.advanced.push_back(unit);
    if (result.distance) {
      noted_.nearest = std::min(*result.distance, noted_.nearest.value_or(*result.distance));
    }
  }
}

void Tale::shot(UnitId unit, UnitId target) { credit(noted_.by_fire, unit, target); }

void Tale::melee(UnitId unit, UnitId target) {
  const bool defender_fell = credit(noted_.by_blows, unit, target);
  const bool attacker_fell = credit(noted_.by_blows, target, unit);
  if (!defender_fell && !attacker_fell) {
    noted_.undecided.emplace_back(unit, target);
  }
}

bool Tale::credit(std::map<GroupId, Damage>& damage, UnitId unit, UnitId victim) {
  const Level now = battle_->units[victim].level;
  if (std::exchange(levels_[victim], now) == now) {
    return false;
  }
  Damage& done = damage[battle_->units[unit].group];
  done.by.push_back(unit);
  std::erase(done.mobs, victim);
  (now == Level::running ? done.flights : done.mobs).push_back(victim);
  return true;
}

std::string Tale::called(std::vector<UnitId> units) const {
  std::ranges::sort(units);
  std::map<GroupId, std::vector<UnitId>> by_brigade;
  for (const UnitId unit : units) {
    by_brigade[battle_->units[unit].group].push_back(unit);
  }
  std::vector<std::string> names;
  for (const auto& [brigade, members] : by_brigade) {
    const std::string& name = battle_->groups[brigade].name;
    if (members.size() > 1 && members.size() == sizes_[brigade]) {
      names.push_back(name);
    } else if (members.size() > most_named) {
      names.push_back(formatted("{} units of {}", members.size(), name));
    } else {
      for (const UnitId unit : members) {
        names.push_back(battle_->units[unit].name);
      }
    }
  }
  return briefly(names);
}

void Tale::tell(const std::vector<UnitId>& units, std::string_view did) {
  if (!units.empty()) {
    told_.story("{} {}.", opening(called(units)), did);
  }
}

void Tale::tell_orders() {
  tell(noted_.opened_fire, "opened fire");
  if (!noted_.formed.empty()) {
    tell(noted_.formed, formatted("formed {}", name_of(battle_->units[noted_.formed[0]].formation)));
  }
}

void Tale::tell_moves() {
  if (!noted_.nearest) {
    tell(noted_.advanced, "advanced");
  } else if (noted_.advanced.size() == 1) {
    tell(noted_.advanced, formatted("advanced to {}\" from the enemy", *noted_.nearest));
  } else {
    tell(noted_.advanced, formatted("advanced to within {}\" of the enemy", *noted_.nearest));
  }
  tell(noted_.halted, "faltered and halted");
  tell(noted_.charged, "charged home");
  tell(noted_.retreated, "fell back");
}

void Tale::name_chapter(const std::vector<UnitId>& mobs, const std::vector<UnitId>& flights) {
  if (!flights.empty()) {
    told_.headline(Weight::fair, "{} put to flight", opening(called(flights)));
  }
  if (!mobs.empty()) {
    told_.headline(Weight::slight, "{} broken up", opening(called(mobs)));
  }
}

void Tale::tell_damage(std::string_view lead, const std::map<GroupId, Damage>& damage) {
  for (const auto& [brigade, done] : damage) {
    std::vector<std::string> deeds;
    if (!done.mobs.empty()) {
      deeds.push_back(formatted("broke {} into {}", called(done.mobs), done.mobs.size() == 1 ? "a mob" : "mobs"));
    }
    if (!done.flights.empty()) {
      deeds.push_back(formatted("put {} to flight", called(done.flights)));
    }
    const bool alone = std::ranges::count(done.by, done.by[0]) == std::ssize(done.by);
    told_.story("{} {} {}.", lead, alone ? battle_->units[done.by[0]].name : battle_->groups[brigade].name,
                join(deeds, ", and "));
    name_chapter(done.mobs, done.flights);
  }
}

void Tale::tell_melees() {
  const std::vector<std::pair<UnitId, UnitId>>& undecided = noted_.undecided;
  if (noted_.by_blows.empty() && undecided.empty()) {
    return;
  }
  told_.fight();
  tell_damage("Hand to hand,", noted_.by_blows);
  if (undecided.size() == 1) {
    const std::string pair = opening(battle_->names_of_units({undecided[0].first, undecided[0].second}));
    told_.story("{} fought hand to hand, with no decision.", pair).headline(Weight::slight, "{} in melee", pair);
  } else if (!undecided.empty()) {
    told_.story("{} melees brought no decision.", undecided.size());
    told_.headline(Weight::slight, "Melee along the line");
  }
}

/// From a rally, or a check that the umpire called for.
void Tale::tell_other_levels() {
  EnumMap<Level, std::vector<UnitId>> fallen;
  EnumMap<Level, std::vector<UnitId>> rallied;
  for (const UnitId unit : levels_.ids()) {
    const Level now = battle_->units[unit].level;
    if (const Level was = std::exchange(levels_[unit], now); now != was) {
      (now > was ? fallen : rallied)[now].push_back(unit);
    }
  }
  tell(fallen[Level::mob], fallen[Level::mob].size() == 1 ? "broke into a mob" : "broke into mobs");
  tell(fallen[Level::running], "took to flight");
  name_chapter(fallen[Level::mob], fallen[Level::running]);
  tell(rallied[Level::mob], "stopped running");
  tell(rallied[Level::steady], "rallied and re-formed");
  if (!rallied[Level::steady].empty()) {
    told_.headline(Weight::slight, "{} rallied", opening(called(rallied[Level::steady])));
  }
}

void Tale::tell_deployments() {
  std::vector<std::string> names;
  for (const GroupId brigade : stages_.ids()) {
    if (stages_[brigade] == Stage::entering && battle_->groups[brigade].stage != Stage::entering) {
      names.push_back(battle_->groups[brigade].name);
    }
  }
  if (!names.empty()) {
    const std::string who = opening(briefly(names));
    told_.story("{} deployed for battle.", who).headline(Weight::slight, "{} deployed", who);
  }
}

void Tale::tell_stage(GroupId brigade) {
  const Stage now = battle_->groups[brigade].stage;
  if (std::exchange(stages_[brigade], now) == now) {
    return;
  }
  const std::string name = leading(battle_->groups[brigade].name);
  if (now == Stage::tired) {
    told_.story("{} began to tire.", name).headline(Weight::great, "{} tiring", name);
  } else if (now == Stage::cowed) {
    told_.story("{} lost heart.", name).headline(Weight::great, "{} cowed", name);
  } else if (now == Stage::routed) {
    told_.story("{} could take no more, and broke in rout.", name);
    told_.headline(battle_->decided() ? Weight::final : Weight::great, "{} routed", name);
  }
}

void Tale::end_phase() {
  tell_deployments();
  tell_other_levels();
  tell_orders();
  tell_moves();
  tell_damage("Fire from", noted_.by_fire);
  tell_melees();
  for (const GroupId brigade : stages_.ids()) {
    tell_stage(brigade);
  }
  noted_ = {};
}

Narrative Tale::finish() {
  end_phase();
  return std::exchange(told_, {});
}

}  // namespace volley::brigade
