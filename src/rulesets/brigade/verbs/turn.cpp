#include "rulesets/brigade/game/objections.hpp"
#include "rulesets/brigade/game/telling.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"

namespace volley::brigade {
namespace {

struct NextVerb {
  static constexpr VerbInfo info = {.name = "next",
                                    .in_game = {"start the next turn, once all have run and fought", "next"}};

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    args.forbid_unless_forced(what_is_awaited(battle.due({})));
    return bookkeeping(formatted("end of turn {}", battle.turn), [&battle](Dice& dice) {
      Narrative told;
      pass_turn(battle, dice, told);
      return told;
    });
  }
};

}  // namespace

void pass_turn(Battle& battle, Dice& dice, Narrative& told) {
  if (told.is_mute()) {
    battle.next_turn(dice);
    return;
  }
  if (const std::vector<std::string> runs = runs_due(battle); !runs.empty()) {
    told.fact("Did not run: {}.", join(runs));
  }
  if (const std::vector<std::string> melees = melees_due(battle); !melees.empty()) {
    told.fact("Not fought: {}.", join(melees));
  }
  told.end_turn(battle.overview().progress());
  battle.next_turn(dice);
  told.routine("Turn {}.", battle.turn);
  if (battle.over()) {
    return;
  }
  const std::string due = tell_due(battle);
  if (due.empty()) {
    told.routine("{}", nothing_due).hint("{}", nothing_due_hint);
  }
  told.routine("{}", due);
}

constexpr Verb next_verb = verb_of<NextVerb, Battle>;

}  // namespace volley::brigade
