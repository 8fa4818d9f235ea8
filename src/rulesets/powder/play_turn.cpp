// Passing the turn, points entered by hand, and calling the game.

#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr Tag free_turn = {"free-turn", "the same side goes again, as a command card may allow"};
constexpr Number points = {"points", "how many; a minus takes them away", -limits::figures};

/// Returns the units whose disorder goes.
std::vector<int> close_turn(Battle& battle) {
  std::vector<int> reformed;
  for (int id = 0; id < battle.size(); ++id) {
    Regiment& regiment = battle.regiments[id];
    if (battle.side_of(id) == battle.side && std::exchange(regiment.unit.disordered, false) && !regiment.destroyed) {
      reformed.push_back(id);
    }
    regiment.doings = {};
    regiment.footing.charging = false;
  }
  for (Division& division : battle.divisions) {
    division.failed = division.followed = false;
  }
  for (Melee& melee : battle.melees) {
    melee.fought = false;
  }
  return reformed;
}

std::string pass_turn(Battle& battle, bool again, Dice& dice) {
  const std::vector<int> reformed = close_turn(battle);
  const std::string told =
      reformed.empty() ? "" : fmt::format("Disorder goes from {}. ", battle.names_of_units(reformed));
  battle.turn += again || battle.side == 1 ? 1 : 0;
  battle.side = again ? battle.side : 1 - battle.side;
  battle.phase = Phase::orders;
  if (battle.turn > battle.last_turn) {
    dice.ruling("game-end");
    return told + "That was the last turn.";
  }
  const std::vector<std::string> due = battle.melees_due();
  return told + fmt::format("Turn {} of {}: {} to move.{}", battle.turn, battle.last_turn,
                            battle.armies[battle.side].name,
                            due.empty() ? "" : fmt::format(" To fight: {}.", join(due)));
}

Question play_next(Battle& battle, Said& said) {
  check_playing(battle, said);
  if (const std::vector<std::string> due = battle.melees_due(); !due.empty()) {
    said.object("Melee is still to be fought in this turn: {}.", join(due));
  }
  return bookkeeping(fmt::format("end of turn {} for {}", battle.turn, battle.armies[battle.side].name),
                     [&battle, again = said.own.has(free_turn)](Dice& dice) { return pass_turn(battle, again, dice); });
}

Question play_score(Battle& battle, Said& said) {
  check_playing(battle, said);
  Army& army = battle.armies[battle.side_named(said.own.rest())];
  const int scored = said.own.number(points).value_or(1);
  if (std::abs(army.objectives + scored) > most_objectives) {
    refuse("That is past the limit of {} points for objectives.", most_objectives);
  }
  return bookkeeping(fmt::format("{} to {}", counted(scored, "point"), army.name),
                     [&battle, &army, scored](Dice& /*dice*/) {
                       army.objectives += scored;
                       return battle.over() ? battle.ending() : fmt::format("Points: {}.", battle.score());
                     });
}

Question play_end(Battle& battle, Said& said) {
  check_playing(battle, said);
  return bookkeeping("end of the game", [&battle](Dice& dice) {
    battle.called = true;
    dice.ruling("game-end");
    return fmt::format("The players stop in turn {}.", battle.standing().turn);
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
