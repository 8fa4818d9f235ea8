#pragma once

#include <memory>
#include <optional>

#include "volley/referee/dice_cup.hpp"
#include "volley/referee/store.hpp"

namespace volley {

/// How a game is to start.
struct Start {
  std::uint64_t seed = 0;
  /// With none, the ready forces.
  std::optional<Source> roster{};
  /// The players draw from a real deck.
  bool own_deck = false;
  Masthead masthead{};
};

/// Musters the forces and makes the throws of setting up. With no `cup`, the generator makes them all.
NewGame new_game(Referee& referee, const Start& start, DiceCup* cup = nullptr);

/// A game in play. Each command loads it, checks the words, throws the dice and saves, as one transaction of the store;
/// one that is refused throws `Refusal` and changes nothing. It prints nothing, so any face can stand on it.
class Match {
 public:
  /// Sees a command once it is understood and before any die is thrown, and may refuse it.
  using Check = FunctionRef<void(const Action&)>;

  /// The referee must have the rule set and house files of the store's setup.
  Match(Referee& referee, Store& store) : referee_(&referee), store_(&store) {}

  /// A line as it is typed at the prompt: a verb of the rules, `set`, `note`, `undo` or `redo`. Its options may be
  /// `--dice`, `--roll-rest`, `--force` and `--finish`. `now` is seconds since 1970, for a game with a running clock.
  Result run(std::string_view line, std::int64_t now = 0);
  /// The same for a face that parses its own options, or asks the player for dice.
  Result run(const Command& command, DiceCup& cup, std::int64_t now, Check check = {});

  /// Puts a house file, or a corrected game of the user's own, in force from now on, as an entry that can be undone.
  Result add_house(Source house);

  /// The game as it stands, to look at or to ask odds of. Changes to it are not kept.
  [[nodiscard]] std::unique_ptr<Game> game() const;
  [[nodiscard]] Position position() const;
  /// With the house files that have been added.
  [[nodiscard]] Referee& referee() const { return referee_->with_house(position().house); }
  /// Each entry that stands, numbered over `since`, oldest first. With `last`, no more than so many.
  void read_log(std::int64_t since, Store::Visitor visitor, std::optional<std::int64_t> last = {}) const;
  void read_undone(std::int64_t since, Store::Visitor visitor) const;

  /// Whether a name in the game has this word in it, so that its `#` begins no comment.
  [[nodiscard]] bool in_a_name(std::string_view word) const;

 private:
  Result play(const Command& command, DiceCup& cup, FunctionRef<Action(Game&)> prepare,
              FunctionRef<void(Position&)> amend = {});
  Result move_head(const Command& command);
  [[nodiscard]] std::vector<std::int64_t> notes_to_come_back(const Store::Line& line) const;

  Referee* referee_;
  Store* store_;
};

/// The game at a position, under just the house files that this referee has.
std::unique_ptr<Game> load_game(const Referee& referee, const Position& position, const Store& from);

Circumstances circumstances_of(const Command& command, std::int64_t now);

}  // namespace volley
