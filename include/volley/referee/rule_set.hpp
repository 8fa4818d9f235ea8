#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>

#include "volley/game/game.hpp"
#include "volley/referee/action.hpp"
#include "volley/referee/simulation.hpp"
#include "volley/tables/rulebook.hpp"
#include "volley/words/arguments.hpp"
#include "volley/words/vocabulary.hpp"

namespace volley {

/// A verb in one of its two forms: on its own with `ask`, or on a saved game with `play`.
struct Verb {
  std::string_view name;
  /// One short line, with no capital or full stop.
  std::string_view about;
  /// A command a line, from the verb on. The tests run those of a verb with `ask`.
  std::string_view examples;
  /// Null for a verb with no words.
  void (*words)(const Rulebook& book, Vocabulary& words) = nullptr;
  /// Both read the words and make every check, but throw no dice and change nothing: the question does that.
  Action (*ask)(const Rulebook& book, Arguments& args) = nullptr;
  Action (*play)(Game& game, Arguments& args) = nullptr;
  /// Takes `--finish`.
  bool finishes = false;
  /// In a game, `play` is chosen over the same verb's `ask` when a unit is named; with this, always.
  bool without_units = false;
  /// For a verb that ends in a message: the place among the words typed where that begins, or their number if there is
  /// none. From there on all is text, which `Arguments::message` holds.
  std::size_t (*message_start)(const Game& game, std::span<const std::string> words) = nullptr;
};

/// Lets a `Verb::play` be written for the rule set's own kind of game: `.play = on<Battle, play_fire>`.
template <class Own, Action (*Play)(Own&, Arguments&)>
Action on(Game& game, Arguments& args) {
  return Play(static_cast<Own&>(game), args);
}

/// One game. All of it is constant data, so that a rule set that is not in use costs nothing at start.
struct RuleSet {
  /// As typed after `-r`, and its folder under `rulesets/`.
  std::string_view name;
  /// Heads each result: "Retreat".
  std::string_view title;
  std::string_view about;
  std::string_view credit;
  /// Beside these, its folder has `rulings.toml` and the ready force, `roster.toml`.
  std::span<const Topic* const> topics{};
  std::span<const Verb* const> verbs{};
  /// Added to the refusal of a verb that it lacks, where there is a reason.
  std::string_view lacking{};
  /// A game with no state yet, to muster or to load.
  std::unique_ptr<Game> (*make_game)(const Rulebook& book) = nullptr;
  /// Takes `new --deck mine`.
  bool has_deck = false;
  /// Verbs whose entries in a game of format 1 may tell the players a secret, and so are left out of their view.
  NameList unsafe_in_format_1{};
  /// Null where nothing can be simulated. `game` is the open one, or one mustered and not yet begun.
  void (*simulation_words)(const Rulebook& book, Vocabulary& words) = nullptr;
  Simulation (*simulation)(const Game& game, Arguments& args) = nullptr;

  /// Whether its verb of this name ends in a message.
  [[nodiscard]] bool has_message(std::string_view verb) const {
    return std::ranges::any_of(verbs,
                               [&](const Verb* each) { return each->message_start != nullptr && each->name == verb; });
  }
};

}  // namespace volley
