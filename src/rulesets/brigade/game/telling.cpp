#include "rulesets/brigade/game/telling.hpp"

#include <algorithm>

#include "rulesets/brigade/game/due.hpp"
#include "volley/game/status.hpp"

namespace volley::brigade {
namespace {

void tell_brigade(const Battle& before, const Battle& after, GroupId index, Narrative& told) {
  const Brigade& was = before.groups[index];
  const Brigade& now = after.groups[index];
  if (now.stage == was.stage && (now.failures == was.failures || now.stage == Stage::routed)) {
    return;
  }
  const std::string name = leading(now.name);
  if (now.stage == Stage::routed) {
    told.routine("{}: routed.", name);
    return;
  }
  const std::optional<int> was_due = before.next_save(index);
  const std::optional<int> due = after.next_save(index);
  const std::string count = formatted("{}, {}", counted(now.failures, "failure"),
                                      due ? formatted("saving throw at {}", *due) : "to count on deploying");
  if (now.stage != was.stage) {
    told.routine("{}: now {}, {}.", name, name_of(now.stage), count);
  } else if (was_due && *was_due <= now.failures) {
    told.routine("{}: still {}, {}.", name, name_of(now.stage), count);
  } else {
    told.routine("{}: {}.", name, count);
  }
}

/// The short names of the units that `wanted` picks, or a brigade's name if that is all of them.
std::vector<std::string> roll_call(const Battle& battle, FunctionRef<bool(UnitId)> wanted) {
  std::vector<std::string> names;
  for (const GroupId brigade : battle.groups.ids()) {
    std::vector<UnitId> members = battle.units_of(brigade);
    if (std::erase_if(members, [&](UnitId unit) { return !wanted(unit); }) == 0 && members.size() > 1) {
      names.push_back(battle.groups[brigade].name);
      continue;
    }
    for (const UnitId unit : members) {
      names.push_back(battle.units[unit].handle());
    }
  }
  return names;
}

}  // namespace

std::string leading(const std::string& name) {
  const bool plain_word = std::ranges::all_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
  return plain_word ? capitalised(name) : name;
}

std::vector<std::string> runs_due(const Battle& battle) {
  return in_runs(roll_call(battle, [&](UnitId unit) { return battle.must_run(unit); }));
}

std::vector<std::string> melees_due(const Battle& battle) {
  std::vector<std::string> pairs;
  for (const Due& melee : melees_to_fight(battle)) {
    pairs.push_back(melee.who);
  }
  return pairs;
}

std::string tell_move(std::string_view went, const MoveResult& result) {
  const bool stayed = result.inches == 0;
  if (!result.distance) {
    return stayed ? "did not move" : formatted("{} {}\"", went, result.inches);
  }
  if (*result.distance == 0) {
    return formatted("{} {}\" into contact", went, result.inches);
  }
  if (stayed) {
    return formatted("{} {}\" from the enemy", result.halted ? "halted" : "stayed", *result.distance);
  }
  return formatted("{} {}\" {} {}\" from the enemy", went, result.inches, result.halted ? "and halted" : "to",
                   *result.distance);
}

std::string tell_order(const Unit& unit, Order order, bool passed) {
  if (!passed) {
    return formatted("failed the {} order", name_of(order));
  }
  if (order == Order::change_formation) {
    return formatted("formed {}", name_of(unit.formation));
  }
  return formatted("took the {} order{}", name_of(order),
                   unit.firing && unit.order ? ", but must stop firing to move" : "");
}

std::string tell_march(const Move& how, const MoveResult& result) {
  if (result.distance == 0 && how.order != Order::enter_combat) {
    return "could go no nearer to the enemy";
  }
  return tell_move(how.order == Order::retreat ? "fell back" : "moved", result);
}

std::string tell_shot(const Unit& target, const FireResult& result) {
  if (!result.hit) {
    return "missed";
  }
  return formatted("hit {}{}", target.name, result.morale == Check::passed ? ", which held" : "");
}

std::string tell_blows(const Unit& target, const MeleeResult& result) {
  std::string_view blows = result.defender_scores ? " and took a hit" : ", with no hits";
  if (result.attacker_scores) {
    blows = result.defender_scores ? " and traded hits" : " and hit";
  }
  const bool failure = result.attacker_morale == Check::failed || result.defender_morale == Check::failed;
  const bool held = (result.attacker_scores || result.defender_scores) && !failure;
  return formatted("fought {}{}{}", target.name, blows, held ? ", but no check failed" : "");
}

void tell_changes(const Battle& before, const Battle& after, Narrative& told) {
  Story flights;
  Story levels;
  for (const UnitId index : after.units.ids()) {
    const Unit& unit = after.units[index];
    const Level was = before.units[index].level;
    if (unit.level == was) {
      continue;
    }
    if (unit.level == Level::running) {
      flights.add(unit.name, "runs", "run");
    } else if (unit.level == Level::steady) {
      const std::string_view formation = name_of(unit.formation);
      levels.add(unit.name, formatted("re-forms as {}", formation), formatted("re-form as {}", formation));
    } else if (was == Level::running) {
      levels.add(unit.name, "stops, still a mob", "stop, still mobs");
    } else {
      levels.add(unit.name, "is now a mob", "are now mobs");
    }
  }
  told.routine("{}", levels.text()).routine("{}", flights.text());
  for (const GroupId brigade : after.groups.ids()) {
    tell_brigade(before, after, brigade, told);
  }
}

std::string tell_due(const Battle& battle, std::size_t most) {
  std::vector<std::string> parts;
  const auto due = [&](std::string_view what, const std::vector<std::string>& names) {
    if (const std::vector<std::string> runs = in_runs(names); !runs.empty()) {
      parts.push_back(formatted("{}: {}.", what, runs.size() <= most ? join(runs) : listed_briefly(names, most)));
    }
  };
  const auto players = [&](FunctionRef<bool(UnitId)> wanted) {
    return roll_call(battle, [&](UnitId unit) { return !battle.is_referees(battle.side_of(unit)) && wanted(unit); });
  };
  const auto runs = [&](UnitId unit) { return battle.units[unit].level == Level::running; };
  due("May deploy", players([&](UnitId unit) { return battle.stage_of(unit) == Stage::entering; }));
  due("May rally", players([&](UnitId unit) {
        return !battle.bars_rally(unit) && battle.tables->stages[battle.stage_of(unit)].rally;
      }));
  due("To run", players([&](UnitId unit) { return battle.must_run(unit); }));
  due("To move", players([&](UnitId unit) { return !runs(unit) && !battle.bars_move(unit); }));
  due("To fire", players([&](UnitId unit) { return !battle.bars_fire(unit); }));
  due("Melee", melees_due(battle));
  return join(parts, " ");
}

std::string tell_ending(const Battle& battle) {
  if (!battle.decided()) {
    return {};
  }
  const std::optional<SideId> winner = battle.winner();
  return winner ? formatted("The battle is over: victory to {}.", battle.sides[*winner])
                : "The battle is over: every brigade is routed, and nobody wins.";
}

}  // namespace volley::brigade
