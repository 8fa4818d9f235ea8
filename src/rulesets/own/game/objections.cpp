#include "rulesets/own/game/objections.hpp"

#include <algorithm>

#include "rulesets/own/game/ending.hpp"
#include "volley/game/status.hpp"

namespace volley::own {

Objection against_playing(const Battle& game) {
  if (ending_of(game)) {
    return {"The game is over.", R"(Type "undo" to play on.)"};
  }
  return game.debts.empty() ? Objection() : untimely({choice_awaited(game), what_may_be_typed(game)});
}

Objection against_phase(const Battle& game, const Procedure& verb) {
  if (game.is_time_for(verb)) {
    return {};
  }
  return untimely({formatted(R"(This is the {} phase, and "{}" belongs to the {} phase.)", spaced(game.phase),
                             verb.name, spaced(listed(verb.phases, "or"))),
                   R"(Type "next" to move on.)"});
}

Objection against_actor(const Battle& game, const Procedure& verb, UnitId actor) {
  const Unit& unit = game.units[actor];
  if (unit.is_out) {
    return objection_to(unit.name, "is out");
  }
  if (game.rules().sequence.sides_take_turns && !verb.is_for_either_side && game.side_of(actor) != game.to_play) {
    return untimely(objection_to(unit.name, "must wait for its side's turn", R"(Type "next" to move on.)"));
  }
  if (verb.is_once_a_turn && std::ranges::count(unit.done, verb.name) > 0) {
    return untimely(objection_to(unit.name, formatted("has had its \"{}\" in this turn", verb.name)));
  }
  return {};
}

Objection against_target(const Battle& game, const Procedure& verb, UnitId actor, UnitId target) {
  const Unit& unit = game.units[target];
  if (unit.is_out) {
    return objection_to(unit.name, "is out", "Name another.");
  }
  if (game.are_enemies(actor, target) == verb.is_on_friends) {
    return objection_to(unit.name, verb.is_on_friends ? "is an enemy" : "is on the same side", "Name another.");
  }
  return {};
}

std::string choice_awaited(const Battle& game) {
  const Debt& debt = game.debts[0];
  std::vector<std::string> names;
  names.reserve(debt.among.size());
  for (const UnitId id : debt.among) {
    names.push_back(game.units[id].handle());
  }
  const std::string what = debt.trait == "out" ? "goes out"
                                               : formatted("{} {}", debt.points < 0 ? "loses" : "takes",
                                                           so_many(std::abs(debt.points), debt.trait));
  return formatted("It is for {} to choose who {}, of {}.", game.sides[game.side_of(debt.among[0])], what,
                   listed_briefly(names));
}

std::string what_may_be_typed(const Battle& game) {
  if (!game.debts.empty()) {
    return formatted(R"(Type "choose {}", or name another.)", game.units[game.debts[0].among[0]].typed());
  }
  std::vector<std::string> verbs;
  for (const Procedure& verb : game.rules().verbs) {
    if (game.is_time_for(verb)) {
      verbs.push_back(verb.name);
    }
  }
  const std::string now = verbs.empty() ? "Nothing is rolled now" : "May be typed: " + listed_briefly(verbs);
  return formatted(R"({}. "next" ends the {}.)", now, game.phase.empty() ? "turn" : "phase");
}

}  // namespace volley::own
