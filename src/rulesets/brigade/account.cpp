#include "rulesets/brigade/account.hpp"

#include <algorithm>
#include <map>

#include "rulesets/brigade/words.hpp"

namespace volley::brigade {
namespace {

void tell_brigade(const Battle& before, const Battle& after, int index, Narrative& told) {
  const Brigade& was = before.brigades[index];
  const Brigade& now = after.brigades[index];
  if (now.stage == was.stage && (now.failures == was.failures || now.stage == Stage::routed)) {
    return;
  }
  const std::string name = leading(now.name);
  if (now.stage == Stage::routed) {
    told.decisive("{}: routed.", name);
    return;
  }
  const std::optional<int> was_due = before.next_save(index);
  const std::optional<int> due = after.next_save(index);
  const std::string count = formatted("{}, {}", counted(now.failures, "failure"),
                                      due ? formatted("saving throw at {}", *due) : "to count on deploying");
  if (now.stage != was.stage) {
    const Narrative::Kind kind = now.stage == Stage::fresh ? Narrative::Kind::fact : Narrative::Kind::decisive;
    told.add(kind, Narrative::Audience::all, formatted("{}: now {}, {}.", name, name_of(now.stage), count));
  } else if (was_due && *was_due <= now.failures) {
    told.fact("{}: still {}, {}.", name, name_of(now.stage), count);
  } else {
    told.routine("{}: {}.", name, count);
  }
}

/// The short names of the units that `wanted` picks, or a brigade's name if that is all of them.
std::vector<std::string> roll_call(const Battle& battle, FunctionRef<bool(int)> wanted) {
  std::vector<std::string> names;
  for (int brigade = 0; brigade < std::ssize(battle.brigades); ++brigade) {
    std::vector<int> members = battle.members(brigade);
    if (std::erase_if(members, [&](int unit) { return !wanted(unit); }) == 0 && members.size() > 1) {
      names.push_back(battle.brigades[brigade].name);
      continue;
    }
    for (const int unit : members) {
      names.push_back(battle.units[unit].handle());
    }
  }
  return in_runs(names);
}

}  // namespace

std::string leading(const std::string& name) {
  const bool plain_word = std::ranges::all_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
  return plain_word ? capitalised(name) : name;
}

std::vector<std::string> runs_due(const Battle& battle) {
  return roll_call(battle, [&](int unit) { return battle.must_run(unit); });
}

std::vector<std::string> melees_due(const Battle& battle) {
  std::vector<std::string> pairs;
  for (int index = 0; index < std::ssize(battle.units); ++index) {
    const Unit& unit = battle.units[index];
    if (!battle.must_fight(index)) {
      continue;
    }
    if (!unit.enemy) {
      pairs.push_back(unit.handle() + " in contact");
    } else if (battle.units[*unit.enemy].enemy != index || index < *unit.enemy) {
      pairs.push_back(formatted("{} with {}", unit.handle(), battle.units[*unit.enemy].handle()));
    }
  }
  return pairs;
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

std::string tell_rally(bool passed) { return passed ? "rallied" : "failed to rally"; }

std::string tell_march(const Move& how, const MoveResult& result) {
  if (result.distance == 0 && how.order != Order::enter_combat) {
    return "could go no nearer to the enemy";
  }
  return formatted("{} {}", how.order == Order::retreat ? "fell back" : "moved", tell_move(result));
}

std::string tell_shot(const Unit& target, const FireResult& result) {
  return result.hit ? formatted("hit {}{}", target.name, result.morale == Check::passed ? ", which held" : "")
                    : "missed";
}

std::string tell_blows(const Unit& target, const MeleeResult& result) {
  const std::string_view blows = result.attacker_scores
                                     ? (result.defender_scores ? " and traded hits" : " and hit")
                                     : (result.defender_scores ? " and took a hit" : ", with no hits");
  const bool failure = result.attacker_morale == Check::failed || result.defender_morale == Check::failed;
  const bool held = (result.attacker_scores || result.defender_scores) && !failure;
  return formatted("fought {}{}{}", target.name, blows, held ? ", but no check failed" : "");
}

void tell_changes(const Battle& before, const Battle& after, Narrative& told) {
  Story flights;
  Story levels;
  for (std::size_t index = 0; index < after.units.size(); ++index) {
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
  told.fact("{}", levels.text()).decisive("{}", flights.text());
  for (int brigade = 0; brigade < std::ssize(after.brigades); ++brigade) {
    tell_brigade(before, after, brigade, told);
  }
}

std::string tell_due(const Battle& battle) {
  std::vector<std::string> parts;
  const auto due = [&](std::string_view what, const std::vector<std::string>& names) {
    if (!names.empty()) {
      parts.push_back(formatted("{}: {}.", what, join(names)));
    }
  };
  const auto runs = [&](int unit) { return battle.units[unit].level == Level::running; };
  due("May deploy", roll_call(battle, [&](int unit) { return battle.stage_of(unit) == Stage::entering; }));
  due("May rally", roll_call(battle, [&](int unit) {
        return !battle.bars_rally(unit) && battle.tables->stages[battle.stage_of(unit)].rally;
      }));
  due("To run", runs_due(battle));
  due("To move", roll_call(battle, [&](int unit) { return !runs(unit) && !battle.bars_move(unit); }));
  due("To fire", roll_call(battle, [&](int unit) { return !battle.bars_fire(unit); }));
  due("Melee", melees_due(battle));
  return join(parts, " ");
}

std::string tell_distances(const Battle& battle) {
  std::map<Inches, std::vector<std::string>> names_at;
  for (int unit = 0; unit < std::ssize(battle.units); ++unit) {
    if (const std::optional<Inches> distance = battle.known_distance(unit)) {
      names_at[*distance].push_back(battle.units[unit].handle());
    }
  }
  std::vector<std::string> groups;
  groups.reserve(names_at.size());
  for (const auto& [distance, names] : names_at) {
    groups.push_back(formatted("{} at {}\"", join(in_runs(names)), distance));
  }
  return groups.empty() ? "" : formatted("From the enemy: {}.", join(groups, "; "));
}

std::string tell_ending(const Battle& battle) {
  if (!battle.decided()) {
    return {};
  }
  const std::optional<int> winner = battle.winner();
  return winner ? formatted("The battle is over: victory to {}.", battle.sides[*winner])
                : "The battle is over: every brigade is routed, and nobody wins.";
}

}  // namespace volley::brigade
