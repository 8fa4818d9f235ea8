// Rallying, and ending a turn or a fight.

#include "rulesets/retreat/game/turn.hpp"

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/due.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/game/select.hpp"

namespace volley::retreat {
namespace {

struct RallyVerb {
  static constexpr VerbInfo info = {
      .name = "rally", .in_game = {"end a rout, once the unit is behind friends or an officer reaches it", "rally l2"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the routing unit"); }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    Unit& unit = fighting_unit(game, unit_named(args, args.own, "the unit that rallies"));
    args.forbid_unless_forced(objection_of(unit, why_not_rally(game, unit)));
    return scene_action(game, "rally", [&unit](const Scene& scene) { rally(scene, unit); });
  }
};

struct NextVerb {
  static constexpr VerbInfo info = {.name = "next", .in_game = {"start the next turn of a fight", "next"}};

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    args.forbid_unless_forced(against_ending_turn(game));
    return scene_action(game, "next", [](const Scene& scene) {
      // The umpire may have changed the count.
      check_attack(scene);
      scene.routine("Turn {} of the fight.", scene.game.fight->turn + 1);
      next_turn(scene);
      if (scene.game.fight->unready > 0) {
        scene.fact("The Russians have not yet turned out.");
      }
      if (const Objection due = against_ending_turn(scene.game)) {
        scene.routine("{}", due.why);
        scene.hint("{}", due.cure);
      }
    });
  }
};

struct EndVerb {
  static constexpr VerbInfo info = {.name = "end", .in_game = {"close the fight and settle morale", "end"}};

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    args.forbid_unless_forced(against_ending_fight(game));
    return scene_action(game, "end of the fight", end_fight);
  }
};

}  // namespace

constexpr Verb rally_verb = verb_of<RallyVerb, Campaign>;
constexpr Verb next_verb = verb_of<NextVerb, Campaign>;
constexpr Verb end_verb = verb_of<EndVerb, Campaign>;

}  // namespace volley::retreat
