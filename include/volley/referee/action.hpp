#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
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
  /// The values that count. With none, any but 0 and false.
  std::vector<Value> values{};
};

/// A command understood, and waiting only for dice.
struct Action {
  /// How the words were read: `musket volley, 4 men at 8", on peasants`.
  std::string heading;
  /// The result's fields, with values of no meaning.
  Record blank;
  /// Rolls it, and changes the game if there is one.
  std::function<void(Dice&, Verdict&)> resolve;
  /// The same rule with no effect on anything. Empty for what has no odds.
  std::function<void(Dice&, Record&)> chances;
  /// With none, odds lead with the first field's mean or likeliest value.
  std::vector<Stake> stakes;
  /// The working is too long to print (a whole fight), and is left to the log and JSON.
  bool brief = false;
  /// It only looks at the game and throws nothing, so it is printed but not logged, and there is nothing to undo.
  bool looks = false;

  Action&& at_stake(std::string_view field, std::string phrase, std::vector<Value> values = {}) && {
    stakes.push_back({field, std::move(phrase), std::move(values)});
    return std::move(*this);
  }
};

/// Something that changes the game as it goes, and so has no odds. `act(dice)` returns a typed result;
/// `fields(result, record)` lists its fields, and `summary(result)` tells it.
template <class Act, class Fields, class Summary>
Action action(std::string heading, Act act, Fields fields, Summary summary) {
  using Result = std::invoke_result_t<const Act&, Dice&>;
  Action made;
  made.heading = std::move(heading);
  fields(Result{}, made.blank);
  made.resolve = [act = std::move(act), fields, summary = std::move(summary)](Dice& dice, Verdict& verdict) {
    const Result result = act(dice);
    fields(result, verdict.record);
    if (dice.recording()) {
      verdict.narrative = summary(result);
    }
  };
  return made;
}

/// The same for a `rule(dice)` that changes nothing, and so has odds.
template <class Rule, class Fields, class Summary>
Action question(std::string heading, Rule rule, Fields fields, Summary summary) {
  Action made = action(std::move(heading), rule, fields, std::move(summary));
  made.chances = [rule = std::move(rule), fields](Dice& dice, Record& record) { fields(rule(dice), record); };
  return made;
}

/// A rule with odds, whose rolled result changes the game: `apply(result, dice)` does that, and tells it.
template <class Rule, class Fields, class Apply>
Action tracked(std::string heading, Rule rule, Fields fields, Apply apply) {
  Action made = question(std::move(heading), rule, fields, [](const auto& /*result*/) { return std::string(); });
  made.resolve = [rule = std::move(rule), fields, apply = std::move(apply)](Dice& dice, Verdict& verdict) {
    auto result = rule(dice);
    verdict.narrative = apply(result, dice);
    fields(result, verdict.record);
  };
  return made;
}

/// Bookkeeping with no result fields: `act(dice)` does it, and tells it.
Action bookkeeping(std::string heading, std::function<Narrative(Dice&)> act);

/// Marks a question as one that `looks`.
Action looking(Action question);

/// Keeps a command out of the players' log, which shows only `told` in its place.
Action secret(Action question, std::string told = {});

}  // namespace volley
