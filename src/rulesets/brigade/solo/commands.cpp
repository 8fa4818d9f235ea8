#include "rulesets/brigade/solo/commands.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "rulesets/brigade/game/deeds.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"

namespace volley::brigade {

std::string Commands::names(Units units) const {
  const GroupId brigade = battle_->units[units[0]].group;
  if (units.size() > 1 && std::ranges::equal(units, battle_->units_of(brigade))) {
    return typed_name(battle_->groups[brigade].name);
  }
  std::vector<std::string> all;
  for (const UnitId unit : units) {
    all.push_back(battle_->units[unit].typed());
  }
  return join(all, " ");
}

bool Commands::may_rally(UnitId unit) const { return table(unit).rally && !battle_->bars_rally(unit); }

bool Commands::may_order(UnitId unit, Order order) const {
  return table(unit).orders[order] && !battle_->bars_order(unit, order);
}

bool Commands::may_fire(UnitId unit) const {
  return !battle_->bars_fire(unit) && table(unit).fire[battle_->units[unit].stands_as()];
}

template <class Able, class Line, class Act>
void Commands::in_turn(Units units, const Able& able, const Line& line, const Act& act) {
  actors_.clear();
  std::ranges::copy_if(units, std::back_inserter(actors_), able);
  if (actors_.empty() || battle_->over()) {
    return;
  }
  Narrative& told = minutes_->type([&] { return line(names(actors_)); });
  Deeds deeds(*battle_, !told.is_mute());
  for (const UnitId unit : actors_) {
    if (able(unit) && !battle_->over()) {
      ++throws_;
      act(unit, deeds);
    } else {
      deeds.pass_over(unit);
    }
  }
  deeds.tell(told);
}

void Commands::draw_up(Inches apart) {
  minutes_->type([&] { return formatted("set distance={}", apart); });
  battle_->place_all(apart);
}

void Commands::settle_distances(Units units, const Ranks& enemy) {
  std::map<Inches, std::vector<UnitId>> by_distance;
  for (const UnitId unit : units) {
    if (!battle_->units[unit].measured) {
      by_distance[std::min<Inches>(enemy.distance(unit), limits::table_number)].push_back(unit);
    }
  }
  const Inches front = battle_->units[enemy.foremost()].depth;
  for (const auto& each : by_distance) {
    minutes_->type([&] { return formatted("set {} distance={}", names(each.second), each.first); });
    for (const UnitId unit : each.second) {
      battle_->place(unit, each.first, front);
    }
  }
}

void Commands::deploy(GroupId brigade, std::optional<Formation> formation) {
  Narrative& told = minutes_->type([&] {
    const std::string line = "deploy " + typed_name(battle_->groups[brigade].name);
    return formation ? formatted("{} {}", line, name_of(*formation)) : line;
  });
  do_deploy(*battle_, brigade, formation, *dice_, told);
}

void Commands::rally(Units units) {
  in_turn(
      units, [&](UnitId unit) { return may_rally(unit); }, [](const std::string& who) { return "rally " + who; },
      [&](UnitId unit, Deeds& deeds) {
        deeds.rally(unit, brigade::rally(*battle_->tables, battle_->troops(unit), *dice_), *dice_);
      });
}

void Commands::order(Units units, Order order) {
  in_turn(
      units, [&](UnitId unit) { return may_order(unit, order); },
      [&](const std::string& who) { return formatted("orders {} {}", who, name_of(order)); },
      [&](UnitId unit, Deeds& deeds) {
        const bool passed = give_order(*battle_->tables, battle_->troops(unit), order, *dice_);
        deeds.order(unit, order, battle_->units[unit].formation, passed, *dice_);
      });
}

void Commands::move(Units units, const Ranks& enemy) {
  // One that has only just broken stays until the next turn.
  const auto moves = [&](UnitId unit) { return !battle_->bars_move(unit) && !battle_->units[unit].turn.broke; };
  in_turn(
      units, moves, [](const std::string& who) { return "move " + who; },
      [&](UnitId unit, Deeds& deeds) {
        Move how = {.order = *battle_->units[unit].course()};
        // A move from farther off than can be typed crosses no critical distance.
        if (const Inches from = enemy.distance(unit); from <= limits::table_number) {
          how.from = from;
        }
        deeds.move(unit, {}, how, brigade::move(*battle_->tables, battle_->troops(unit), how, *dice_), *dice_);
      });
}

void Commands::fire(std::span<const Shot> shots) {
  while (!shots.empty()) {
    shots = shots.subspan(fire_line(shots));
  }
}

std::size_t Commands::fire_line(std::span<const Shot> shots) {
  std::vector<UnitId> firers;
  firers.reserve(shots.size());
  targets_.clear();
  for (const auto& [firer, target] : shots) {
    if (firers.size() == targets_.size() && std::ranges::find(targets_, target) == targets_.end()) {
      targets_.push_back(target);
    } else if (targets_[firers.size() % targets_.size()] != target) {
      break;
    }
    firers.push_back(firer);
  }
  std::size_t place = 0;
  // Fire changes nothing on the firers' side, so none of them is left out.
  in_turn(
      firers, [](UnitId /*unit*/) { return true; },
      [&](const std::string& who) { return formatted("fire {} vs {}", who, names(targets_)); },
      [&](UnitId unit, Deeds& deeds) {
        const UnitId target = shots[place++].target;
        const FireResult result =
            brigade::fire(*battle_->tables, battle_->troops(unit), battle_->troops(target), *dice_);
        throws_ += result.hit ? 1 : 0;
        deeds.shot(unit, target, result, *dice_);
      });
  return firers.size();
}

void Commands::melee(UnitId attacker, UnitId defender) {
  Narrative& told = minutes_->type([&] {
    // Only the umpire can have set friends fighting.
    return formatted("melee {} {}{}", battle_->units[attacker].typed(), battle_->units[defender].typed(),
                     battle_->are_enemies(attacker, defender) ? "" : " --force");
  });
  Deeds deeds(*battle_, !told.is_mute());
  // Two blows, and two checks.
  throws_ += 4;
  const MeleeResult result =
      brigade::melee(*battle_->tables, battle_->fighter(attacker), battle_->fighter(defender), *dice_);
  deeds.melee(attacker, defender, result, *dice_);
  deeds.tell(told);
}

void Commands::next() {
  pass_turn(*battle_, *dice_, minutes_->type([] { return "next"; }));
}

}  // namespace volley::brigade
