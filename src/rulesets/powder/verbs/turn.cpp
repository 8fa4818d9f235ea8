// Passing the turn, points entered by hand, and calling the game.

#include "rulesets/powder/game/turn.hpp"

#include <cstdlib>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/tale.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

struct NextVerb {
  static constexpr VerbInfo info = {
      .name = "next", .in_game = {"end this side's turn, and take off its disorder", "next\nnext free-turn"}};
  static constexpr Tag free_turn = {"free-turn",
                                    "the same side goes again in an extra turn, as a command card may allow"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.add(free_turn); }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    args.forbid_unless_forced(what_is_awaited(battle.due({})));
    return bookkeeping(formatted("end of turn {} for {}", battle.turn, battle.side_name(battle.side)),
                       [&battle, again = args.own.has(free_turn)](Dice& dice) {
                         Narrative told;
                         pass_turn(battle, again, dice, told);
                         return told;
                       });
  }
};

Narrative tell_objective(const Battle& battle, const Army& army, int scored) {
  Narrative told;
  told.routine("Points: {}.", battle.score());
  if (scored > 0) {
    told.story("{} scored {} for an objective.", army.name, counted(scored, "point"));
    told.headline(Narrative::Weight::fair, "An objective for {}", army.name);
  } else if (scored < 0) {
    told.story("{} gave up {}.", army.name, counted(-scored, "point"));
  }
  return told;
}

struct ScoreVerb {
  static constexpr VerbInfo info = {
      .name = "score", .in_game = {"victory points for an objective", "score france\nscore russia points=3"}};
  static constexpr Number points = {"points", "how many; a minus takes them away", -limits::figures};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.rest("SIDE", "who scores").add(points, "1"); }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    Army& army = battle.sides[args.directory().side_named(args.own.rest())];
    const int scored = args.own.number(points).value_or(1);
    if (std::abs(army.objectives + scored) > most_objectives) {
      refuse("That is past the limit of {} points for objectives.", most_objectives);
    }
    return bookkeeping(formatted("{} to {}", counted(scored, "point"), army.name),
                       [&battle, &army, scored](Dice& /*dice*/) {
                         army.objectives += scored;
                         return tell_objective(battle, army, scored);
                       });
  }
};

struct EndVerb {
  static constexpr VerbInfo info = {.name = "end", .in_game = {"stop the game now, and count the points", "end"}};

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    return bookkeeping("end of the game", [&battle](Dice& dice) {
      battle.called = true;
      dice.ruling("game-end");
      Narrative told;
      told.routine("The players stop in turn {}.", battle.overview().turn).story("Both armies broke off the fight.");
      carry_out_fates(battle, dice, told);
      headline_result(battle, told);
      return told;
    });
  }
};

}  // namespace

constexpr Verb next_verb = verb_of<NextVerb, Battle>;
constexpr Verb score_verb = verb_of<ScoreVerb, Battle>;
constexpr Verb end_verb = verb_of<EndVerb, Battle>;

}  // namespace volley::powder
