#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/record.hpp"
#include "volley/dice/dice.hpp"
#include "volley/game/narrative.hpp"

namespace volley {

/// What a rule decided.
struct Verdict {
  Record record;
  /// A sentence or two, which make sense alone in a log.
  Narrative narrative;
};

/// A chance that matters, which odds lead with.
struct Stake {
  std::string_view field;
  /// Completes "40% chance ...": "of at least one hit", "that the attacker wins".
  std::string phrase;
  /// The values that count. With none, true and any number over 0.
  std::vector<Value> values{};
};

/// What can be said of a command before any die is thrown.
struct Preview {
  /// How the words were read: `musket volley, 4 men at 8", on peasants`.
  std::string heading;
  /// With none, odds lead with the first field's mean or likeliest value.
  std::vector<Stake> stakes{};
  /// Its rule alone would give wrong odds, so they are estimated by playing it out on copies of the game.
  bool needs_game = false;
  /// Exact odds are known to cost too much, so they are estimated at once.
  bool past_budget = false;
};

/// A command that is understood and checked, and waits only for dice. `verb.hpp` makes one from a verb's rule.
struct Action : Preview {
  /// How words were taken, which changed nothing, and what was forced.
  std::vector<std::string> remarks{};
  /// The units named, for a request for dice: "line-4 vs cossacks-1". Empty for none, many or a group.
  std::string who{};
  /// The result's fields, with values of no meaning.
  Record blank{};
  /// Rolls it, and changes the game if there is one.
  std::function<void(Dice&, Verdict&)> resolve{};
  /// The same rule with no effect on anything. Empty for what has no exact odds.
  std::function<void(Dice&, Record&)> chances{};
  /// The working is too long to print (a whole fight), and is left to the log and JSON.
  bool brief = false;
  /// See `Account::tells_itself`.
  bool tells_itself = false;
  /// It only looks at the game and throws nothing, so it is printed but not logged, and there is nothing to undo.
  bool looks = false;
};

// For what changes the game as it goes, and so has only estimated odds.

/// With no result fields: `act(dice)` does it, and tells it.
Action bookkeeping(std::string heading, std::function<Narrative(Dice&)> act);

/// `act(dice, told)` does it, tells it and returns a typed result. `fields(result, record)` lists that result's fields.
template <class Act, class ListFields>
Action with_result(std::string heading, Act act, ListFields fields) {
  Action made = {{std::move(heading)}};
  fields(std::invoke_result_t<const Act&, Dice&, Narrative&>{}, made.blank);
  made.resolve = [act = std::move(act), fields](Dice& dice, Verdict& verdict) {
    fields(act(dice, verdict.narrative), verdict.record);
  };
  return made;
}

/// An action that only `looks`, and has this to tell.
Action looking(std::string heading, Narrative told);
/// Keeps a command out of the players' log, which shows only `told` in its place.
Action secret(Action action, std::string told = {});

}  // namespace volley
