#include <cmath>

#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/player.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::retreat {
namespace {

Action play_enemy(Campaign& game, Arguments& args) {
  const std::optional<UnitId> id =
      args.own.typed("NAME") ? unit_named(args, args.own, "the Russian unit") : next_russian(game);
  if (!id && is_won(game)) {
    forbid("No Russian unit stands. \"end\" closes the fight.");
  }
  if (!id) {
    forbid("No Russian unit is left to act this turn. \"next\" starts another.");
  }
  Unit& unit = fighting_unit(game, *id);
  if (unit.french()) {
    refuse("{} is French. Name a Russian unit, or none.", unit.name);
  }
  if (const Objection objection = objection_of(unit, why_not_act(unit))) {
    forbid("{}{}{}", objection.reason(), objection.cure.empty() ? "" : " ", objection.cure);
  }
  const std::optional<Inches> range = args.own.range();
  return scene_action(game, "the enemy acts, " + unit.name, [&unit, range](const Scene& scene) {
    if (const Unit* foe = nearest_foe(scene.game, unit); range && foe != nullptr) {
      unit.action->position = foe->action->position + static_cast<int>(std::ceil(*range));
    }
    scene.dice.ruling("tactics");
    unit.action->played = false;
    if (!activate(scene, unit)) {
      scene.routine("{} stays where it is.", unit.name);
    }
    if (const std::optional<UnitId> following = next_russian(scene.game)) {
      scene.routine("{} acts next.", scene.game.units[*following].name);
    } else if (strength_of(scene.game, false).steady_units > 0) {
      scene.routine("The Russians have done for this turn.");
    }
  });
}

struct AutoVerb {
  static constexpr VerbInfo info = {
      .name = "auto",
      .in_game = {"let the referee play the fight to its end, or only the Russians", "auto\nauto enemy\nauto c2 7"}};
  static constexpr Tag only_enemy = {"enemy", "play only the next Russian unit, or the one named"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.add(only_enemy).unit("the Russian unit to play");
    words.range("how far that unit is from the nearest French, if you have measured");
  }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    if (args.own.has(only_enemy) || args.own.typed("NAME")) {
      return play_enemy(game, args);
    }
    if (args.own.range()) {
      refuse("A range is for one unit's turn. Type \"auto enemy\" with it, or leave it out.");
    }
    Action action = scene_action(game, "the referee plays the fight", [](const Scene& scene) {
      play_fight(scene);
      end_fight(scene);
    });
    action.brief = true;
    return action;
  }
};

}  // namespace

constexpr Verb auto_verb = verb_of<AutoVerb, Campaign>;

}  // namespace volley::retreat
