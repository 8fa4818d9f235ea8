#include "rulesets/powder/game/turn.hpp"

#include <utility>

#include "rulesets/powder/game/tale.hpp"

namespace volley::powder {
namespace {

/// Returns the units whose disorder goes.
std::vector<UnitId> close_turn(Battle& battle) {
  std::vector<UnitId> reformed;
  for (const UnitId id : battle.units.ids()) {
    Regiment& regiment = battle.units[id];
    if (battle.side_of(id) == battle.side && std::exchange(regiment.unit.disordered, false) && !regiment.destroyed) {
      reformed.push_back(id);
    }
    regiment.doings = {};
    regiment.bout = {};
    regiment.footing.charging = false;
    if (!regiment.footing.flankers.empty()) {
      battle.settle(id);
    }
  }
  for (Division& division : battle.groups) {
    division.failed = division.followed = false;
  }
  for (Melee& melee : battle.melees) {
    melee.fought = false;
    melee.fired_on = false;
  }
  return reformed;
}

void tell_turn(const Battle& battle, Narrative& told) {
  const std::string& side = battle.sides[battle.side].name;
  if (battle.free_turn) {
    told.routine("Turn {} of {}: a free turn for {}.", battle.turn, battle.last_turn, side);
    told.story("{} seized a free turn.", side);
  } else {
    told.routine("Turn {} of {}: {} to move.", battle.turn, battle.last_turn, side);
  }
  if (const std::vector<std::string> due = battle.melees_due(); !due.empty()) {
    told.routine("To fight: {}.", join(due));
  }
  if (battle.turn == battle.last_turn && battle.side == second_side) {
    told.hint(R"(Enter any objectives with "score" before "next" ends the game.)");
  }
}

}  // namespace

void carry_out_fates(Battle& battle, Dice& dice, Narrative& told) {
  const BothPoints score = battle.both_points();
  std::vector<UnitId> leaving;
  for (const UnitId id : battle.units.ids()) {
    const Regiment& regiment = battle.units[id];
    if (gives_way(regiment.bout.fate)) {
      tell_late_fate(regiment, regiment.bout.fate, told);
      leaving.push_back(id);
    }
  }
  for (const UnitId id : leaving) {
    battle.give_way(id);
  }
  tell_points(battle, score, dice, told);
}

void pass_turn(Battle& battle, bool again, Dice& dice, Narrative& told) {
  carry_out_fates(battle, dice, told);
  if (const std::vector<UnitId> reformed = close_turn(battle); !reformed.empty()) {
    told.routine("Disorder goes from {}.", battle.names_of_units(reformed));
  }
  // The end of the game is told in its last turn.
  if (!again && battle.side == second_side && battle.turn < battle.last_turn && !told.is_mute()) {
    told.end_turn(battle.overview().progress());
  } else {
    told.paragraph();
  }
  battle.start_phase(Phase::orders);
  battle.free_turn = again;
  if (again) {
    dice.ruling("free-turn");
  } else {
    battle.turn += battle.side == second_side ? 1 : 0;
    battle.side = opponent_of(battle.side);
  }
  if (battle.turn > battle.last_turn) {
    dice.ruling("game-end");
    told.routine("That was the last turn.");
    headline_result(battle, told);
  } else if (!told.is_mute()) {
    tell_turn(battle, told);
  }
}

}  // namespace volley::powder
