#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>

#include "volley/referee/verb.hpp"
#include "volley/solo/simulation.hpp"
#include "volley/tables/built_in.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley {

class Referee;
struct RosterShape;

/// One game. A built-in one is all constant data, so that it costs nothing at start when it is not in use.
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
  /// Null if its roster can only be TOML.
  const RosterShape* roster_shape = nullptr;
  /// Takes `new --deck mine`.
  bool has_deck = false;
  /// Takes `add` and `remove`.
  bool has_units = true;
  /// Verbs whose entries in a game of format 1 may tell the players a secret, and so are left out of their view.
  NameList unsafe_in_format_1{};
  /// Null where the referee cannot play.
  const struct Tactician* tactician = nullptr;
  /// Null where nothing can be simulated. `game` is the open one, or one mustered and not yet begun.
  void (*simulation_words)(const Rulebook& book, Vocabulary& words) = nullptr;
  Simulation (*simulation)(const Game& game, Arguments& args) = nullptr;

  // For a game of the user's own.

  /// Makes the rule set from its file, once that has been read. It refers to the book.
  RuleSet (*of_game_file)(const Rulebook& book) = nullptr;
  const Source* game_file = nullptr;
  /// In TOML.
  std::string_view own_roster{};
  /// For `rules check`: runs the file's examples, and says what the file was taken to mean.
  void (*report_on)(Referee& referee, Document& page) = nullptr;

  /// What chooses it after `-r`.
  [[nodiscard]] std::string_view chosen_by() const { return game_file != nullptr ? game_file->name : name; }
  [[nodiscard]] std::string_view ready_roster() const {
    return game_file != nullptr ? own_roster : built_in_file(name, "roster").text;
  }

  /// Whether its verb of this name ends in a message.
  [[nodiscard]] bool has_message(std::string_view verb) const {
    return std::ranges::any_of(verbs,
                               [&](const Verb* each) { return each->message_start != nullptr && each->name == verb; });
  }
};

}  // namespace volley
