// `next` and `choose`, which every own game has.

#include <algorithm>

#include "rulesets/own/game/changes.hpp"
#include "rulesets/own/game/ending.hpp"
#include "rulesets/own/game/objections.hpp"
#include "rulesets/own/verbs/verbs.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/select.hpp"

namespace volley::own {
namespace {

/// Gives back what lasts only for a turn.
void begin_turn(Battle& game, UnitId id) {
  const std::vector<Trait>& traits = game.rules().traits;
  game.units[id].done.clear();
  if (game.units[id].is_out || std::ranges::none_of(traits, &Trait::lasts_a_turn)) {
    return;
  }
  const Troops mustered = game.as_mustered(game.units[id]);
  for (TraitId trait = 0; trait < traits.size(); ++trait) {
    if (traits[trait].lasts_a_turn) {
      // A word that a roster gave was for the first turn alone, but a track's start is the unit's own.
      game.put(id, trait, traits[trait].is_word() ? traits[trait].usual[0] : mustered[trait]);
    }
  }
}

void move_on(Battle& game, Narrative& told) {
  const Sequence& sequence = game.rules().sequence;
  if (!sequence.phases.empty() && game.phase != sequence.phases.back()) {
    game.phase = *std::next(std::ranges::find(sequence.phases, game.phase));
    return;
  }
  if (sequence.sides_take_turns && game.to_play == first_side) {
    game.to_play = second_side;
  } else {
    if (game.turn != sequence.turns) {
      told.end_turn(game.overview().progress());
    }
    game.to_play = first_side;
    ++game.turn;
  }
  game.phase = sequence.phases.empty() ? "" : sequence.phases[0];
  for (const UnitId id : game.units.ids()) {
    if (!sequence.sides_take_turns || game.side_of(id) == game.to_play) {
      begin_turn(game, id);
    } else {
      game.units[id].done.clear();
    }
  }
}

struct Next {
  static constexpr VerbInfo info = {.name = "next", .in_game = {"go on to the next phase or turn", "next"}};

  static Action play(Battle& game, Arguments& args) {
    args.forbid_unless_forced(against_playing(game));
    return bookkeeping("next", [&game](Dice& /*dice*/) {
      Narrative told;
      move_on(game, told);
      // Anything may have moved on the table by now.
      for (const UnitId id : game.units.ids()) {
        forget_ranges(game, id);
      }
      if (!ending_of(game)) {
        told.routine("{}.", capitalised(game.moment())).hint("{}", what_may_be_typed(game));
      }
      return told;
    });
  }
};

struct Choose {
  static constexpr VerbInfo info = {
      .name = "choose",
      .in_game = {"say which of several units takes a loss", "choose b1\nchoose b1 b2\nchoose b1 count=3"}};
  static constexpr Number count = {"count", "how many points each takes", 1, limits::table_number};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the units").add(count, "default 1"); }

  static Action play(Battle& game, Arguments& args) {
    if (game.debts.empty()) {
      forbid("There is nothing to choose now.");
    }
    const Debt& debt = game.debts[0];
    const std::vector<UnitId> chosen = select(args, "who takes it", [](UnitId /*id*/) { return Objection(); });
    const int points = args.own.number(count).value_or(1);
    const TraitId track = *game.rules().trait_named(debt.trait);
    for (const UnitId id : chosen) {
      const Unit& unit = game.units[id];
      if (std::ranges::count(debt.among, id) == 0) {
        forbid("{} cannot take it. {}", unit.name, choice_awaited(game));
      }
      // Points past those that put it out would be spared to the others.
      Troops before_last = unit.now;
      before_last[track] = game.changed(unit, {.trait = track, .amount = debt.points < 0 ? 1 - points : points - 1});
      if (game.rules().is_out(before_last)) {
        forbid("{} would be out before it had taken {}. Give it fewer.", unit.name, points);
      }
    }
    if (std::ssize(chosen) * points > std::abs(debt.points)) {
      forbid("That is more than there is to take. {}", choice_awaited(game));
    }
    return bookkeeping("a choice", [&game, chosen, points](Dice& /*dice*/) {
      Changes changes(game);
      for (const UnitId id : chosen) {
        changes.pay(id, points);
      }
      Narrative told;
      changes.finish(told);
      return told.empty() ? Narrative("Nothing changes.") : told;
    });
  }
};

}  // namespace

constexpr Verb next_verb = verb_of<Next, Battle>;
constexpr Verb choose_verb = verb_of<Choose, Battle>;

}  // namespace volley::own
