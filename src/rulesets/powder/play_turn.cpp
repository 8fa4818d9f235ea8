// Passing the turn, points entered by hand, and calling the game.

#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr Tag free_turn = {"free-turn", "the same side goes again in an extra turn, as a command card may allow"};
constexpr Number points = {"points", "how many; a minus takes them away", -limits::figures};

/// Units that were waiting for rounds that will not now be fought give way.
void carry_out_fates(Battle& battle, Dice& dice, Narrative& told) {
  const std::string score = battle.score();
  std::vector<int> leaving;
  for (int id = 0; id < battle.size(); ++id) {
    const Regiment& regiment = battle.regiments[id];
    if (gives_way(regiment.bout.fate)) {
      tell_late_fate(regiment, regiment.bout.fate, told);
      leaving.push_back(id);
    }
  }
  for (const int id : leaving) {
    battle.give_way(id);
  }
  tell_points(battle, score, dice, told);
}

/// Returns the units whose disorder goes.
std::vector<int> close_turn(Battle& battle) {
  std::vector<int> reformed;
  for (int id = 0; id < battle.size(); ++id) {
    Regiment& regiment = battle.regiments[id];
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
  for (Division& division : battle.divisions) {
    division.failed = division.followed = false;
  }
  for (Melee& melee : battle.melees) {
    melee.fought = false;
    melee.fired_on = false;
  }
  return reformed;
}

void tell_turn(const Battle& battle, Narrative& told) {
  const std::string& side = battle.armies[battle.side].name;
  if (battle.free_turn) {
    told.fact("Turn {} of {}: a free turn for {}.", battle.turn, battle.last_turn, side);
  } else {
    told.routine("Turn {} of {}: {} to move.", battle.turn, battle.last_turn, side);
  }
  if (const std::vector<std::string> due = battle.melees_due(); !due.empty()) {
    told.routine("To fight: {}.", join(due));
  }
  if (battle.turn == battle.last_turn && battle.side == 1) {
    told.hint(R"(Enter any objectives with "score" before "next" ends the game.)");
  }
}

Narrative pass_turn(Battle& battle, bool again, Dice& dice) {
  Narrative told;
  carry_out_fates(battle, dice, told);
  if (const std::vector<int> reformed = close_turn(battle); !reformed.empty()) {
    told.routine("Disorder goes from {}.", battle.names_of_units(reformed));
  }
  battle.phase = Phase::orders;
  battle.free_turn = again;
  if (again) {
    dice.ruling("free-turn");
  } else {
    battle.turn += battle.side == 1 ? 1 : 0;
    battle.side = 1 - battle.side;
  }
  if (battle.turn > battle.last_turn) {
    dice.ruling("game-end");
    told.fact("That was the last turn.");
  } else {
    tell_turn(battle, told);
  }
  return told;
}

Action play_next(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  if (const std::vector<std::string> due = battle.melees_due(); !due.empty()) {
    args.forbid_unless_forced({formatted("Melee is still to be fought in this turn: {}.", join(due)),
                               formatted("Type \"melee {}\".", due[0])});
  }
  return bookkeeping(formatted("end of turn {} for {}", battle.turn, battle.armies[battle.side].name),
                     [&battle, again = args.own.has(free_turn)](Dice& dice) { return pass_turn(battle, again, dice); });
}

Action play_score(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  Army& army = battle.armies[battle.side_named(args.own.rest())];
  const int scored = args.own.number(points).value_or(1);
  if (std::abs(army.objectives + scored) > most_objectives) {
    refuse("That is past the limit of {} points for objectives.", most_objectives);
  }
  return bookkeeping(formatted("{} to {}", counted(scored, "point"), army.name),
                     [&battle, &army, scored](Dice& /*dice*/) {
                       army.objectives += scored;
                       return formatted("Points: {}.", battle.score());
                     });
}

Action play_end(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  return bookkeeping("end of the game", [&battle](Dice& dice) {
    battle.called = true;
    dice.ruling("game-end");
    Narrative told;
    told.fact("The players stop in turn {}.", battle.overview().turn);
    carry_out_fates(battle, dice, told);
    return told;
  });
}

}  // namespace

constexpr Verb next_verb = {.name = "next",
                            .about = "end this side's turn, and take off its disorder",
                            .examples = "next\nnext free-turn",
                            .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.add(free_turn); },
                            .play = on<Battle, play_next>};

constexpr Verb score_verb = {
    .name = "score",
    .about = "victory points for an objective",
    .examples = "score france\nscore russia points=3",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.rest("SIDE", "who scores").add(points, "1"); },
    .play = on<Battle, play_score>};

constexpr Verb end_verb = {
    .name = "end", .about = "stop the game now, and count the points", .examples = "end", .play = on<Battle, play_end>};

}  // namespace volley::powder
