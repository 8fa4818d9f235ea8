#include <cmath>

#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/player.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"

namespace volley::retreat {
namespace {

/// Those named, or else the next. A side or a run stands for those of its units that have yet to act.
std::vector<UnitId> russians_to_play(Campaign& game, Arguments& args) {
  std::vector<UnitId> ids = units_named(args, args.own);
  for (const UnitId id : ids) {
    if (const Unit& unit = fighting_unit(game, id); unit.french()) {
      refuse("{} is French. Name a Russian unit, or none.", unit.name);
    }
  }
  if (ids.size() > 1) {
    std::erase_if(ids, [&](UnitId id) { return why_not_act(game.units[id]) || game.units[id].action->played; });
  } else if (ids.size() == 1) {
    const Unit& unit = game.units[ids[0]];
    if (const Objection objection = objection_of(unit, why_not_act(unit))) {
      forbid("{}{}{}", objection.reason(), objection.cure.empty() ? "" : " ", objection.cure);
    }
  } else if (const std::optional<UnitId> next = next_russian(game)) {
    ids = {*next};
  }
  if (ids.empty() && is_won(game)) {
    forbid("No Russian unit stands. \"end\" closes the fight.");
  }
  if (ids.empty()) {
    forbid("{} is left to act this turn. \"next\" starts another.",
           next_russian(game) ? "None of those" : "No Russian unit");
  }
  return ids;
}

Played play_russian(const Scene& scene, Unit& unit, std::optional<Inches> range) {
  if (const Unit* foe = nearest_foe(scene.game, unit); range && foe != nullptr) {
    // Like a card's, this distance is from the nearest French, and so holds for their whole rank.
    const int inches = static_cast<int>(std::ceil(*range));
    move_to(scene.game, unit, foe->action->position + inches);
    unit.action->placed = foe->action->placed && inches == *range;
    forget_ranges(scene.game, scene.game.id_of(unit));
  }
  unit.action->played = false;
  const Played played = activate(scene, unit);
  if (played == Played::idle && unit.present()) {
    scene.routine("{} stays where it is.", unit.name);
  }
  hand_over(scene.game, unit);
  return played;
}

Action play_enemy(Campaign& game, Arguments& args) {
  const std::vector<UnitId> ids = russians_to_play(game, args);
  const std::optional<Inches> range = args.own.range();
  if (range && ids.size() > 1) {
    refuse("A range is for one unit's turn. Name one unit, or leave it out.");
  }
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const UnitId id : ids) {
    names.push_back(game.units[id].name);
  }
  return fight_action(game, "the enemy acts, " + listed_briefly(names), [ids, range](const Scene& scene) {
    scene.dice.ruling("tactics");
    std::vector<std::string> leavers;
    for (const UnitId id : ids) {
      if (id != ids[0]) {
        scene.line();
      }
      if (play_russian(scene, scene.game.units[id], range) == Played::left) {
        leavers.push_back(scene.game.units[id].name);
      }
    }
    report_leavers(scene, leavers);
    if (const std::optional<UnitId> following = next_russian(scene.game)) {
      scene.routine("{} acts next.", scene.game.units[*following].name);
    } else if (strength_of(scene.game, false).steady_units > 0) {
      scene.routine("The Russians have done for this turn.");
    }
  });
}

struct AutoVerb {
  static constexpr VerbInfo info = {.name = "auto",
                                    .in_game = {"let the referee play the fight to its end, or only the Russians",
                                                "auto\nauto enemy\nauto c2 7\nauto russians"}};
  static constexpr Tag only_enemy = {"enemy", "play only the next Russian unit, or the one named"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.add(only_enemy).unit("the Russian units to play");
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
    Action action = fight_action(game, "the referee plays the fight", play_fight, true);
    action.brief = true;
    return action;
  }
};

}  // namespace

constexpr Verb auto_verb = verb_of<AutoVerb, Campaign>;

}  // namespace volley::retreat
