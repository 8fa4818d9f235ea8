// The engine's `auto`, with the Retreat's own refusals and stakes.

#include <algorithm>

#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/staff.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/referee/solo_verbs.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley::retreat {
namespace {

void check_some_can_act(Campaign& game, std::span<const UnitId> ids) {
  bool some_can = false;
  for (const UnitId id : ids) {
    const Unit& unit = fighting_unit(game, id);
    const Objection objection = objection_of(unit, why_not_act(unit));
    if (objection && ids.size() == 1) {
      forbid("{}{}{}", objection.reason(), objection.cure.empty() ? "" : " ", objection.cure);
    }
    some_can = some_can || (!objection && (ids.size() == 1 || !unit.action->played));
  }
  if (!some_can) {
    forbid("{} is left to act this turn. \"next\" starts another.", ids.empty() ? "No Russian unit" : "None of those");
  }
}

void tell_who_is_next(const Campaign& game, Narrative& told) {
  if (!game.fight || is_decided(game) || game.handover) {
    return;
  }
  if (const std::optional<UnitId> next = next_russian(game)) {
    told.line().routine("{} acts next.", game.units[*next].name);
  } else {
    told.line().routine("The Russians have done for this turn.");
  }
}

struct AutoVerb {
  static constexpr VerbInfo info = {.name = "auto",
                                    .in_game = {"the referee plays the fight to its end, or some units for this turn",
                                                "auto\nauto hold\nauto sharp\nauto enemy\nauto c2 7\nauto russians"}};

  static void words(const Rulebook& book, Vocabulary& words) { auto_words(tactician, book, words); }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    const std::vector<UnitId> ids = units_named(args, args.own);
    const bool plays_some = args.own.typed("NAME") || args.own.typed("enemy");
    if (plays_some && is_decided(game)) {
      forbid("No {} unit stands. \"end\" closes the fight.", is_won(game) ? "Russian" : "French");
    }
    if (!ids.empty() || (plays_some && players_side(game) == first_side && !next_russian(game))) {
      check_some_can_act(game, ids);
    }
    Action action = play_auto(tactician, game, args);
    action.stakes = fight_stakes();
    if (plays_some) {
      // The working of a few commands is short enough to show.
      action.brief = false;
      action.resolve = [&game, resolve = std::move(action.resolve)](Dice& dice, Verdict& verdict) {
        resolve(dice, verdict);
        tell_who_is_next(game, verdict.narrative);
      };
    }
    return action;
  }
};

}  // namespace

constexpr Verb auto_verb = verb_of<AutoVerb, Campaign>;

}  // namespace volley::retreat
