#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/core/document.hpp"
#include "volley/core/tree.hpp"
#include "volley/dice/dice.hpp"
#include "volley/game/narrative.hpp"
#include "volley/game/settings.hpp"
#include "volley/tables/reader.hpp"
#include "volley/tables/rulebook.hpp"
#include "volley/words/arguments.hpp"

namespace volley {

/// Who looks at a game, and when.
struct View {
  /// Leave out the umpire's secrets.
  bool players = false;
  /// Seconds since 1970.
  std::int64_t now = 0;
};

/// Where a game stands, in terms that all rule sets share.
struct Overview {
  struct Measure {
    std::string name;
    double value = 0;

    void archive(Archive& a) { a("name", name)("value", value); }
  };

  /// The log is grouped by it.
  int turn = 0;
  /// For the prompt, in about 30 columns: "turn 12, morale 9, choose". Like all here, it holds no secret.
  std::string brief{};
  /// What `choose` would take now, for completion.
  std::vector<std::string> answers{};
  /// Once the game is over, the sentence that announces it. The referee prints it after the command that ended it.
  std::string ending{};
  /// The chart of the game plots each of `lines` against `along`.
  Measure along{};
  std::vector<Measure> lines{};
};

/// The state of one rule set's game. A command works on a copy, which is dropped if the command is refused.
class Game {
 public:
  virtual ~Game() = default;

  /// The tables in force, which outlive the game.
  [[nodiscard]] const Rulebook& book() const { return *book_; }

  [[nodiscard]] virtual std::unique_ptr<Game> copy() const = 0;
  /// Lists all the state. A released key keeps its meaning for good: saved games hold it.
  virtual void archive(Archive& archive) = 0;

  /// Reads the forces, throwing no dice. `own_deck` is `new --deck mine`.
  virtual void muster(const Reader& roster, bool own_deck) = 0;
  /// Makes the throws of setting up. Returns what to tell the players, with a hint of what to type first.
  virtual Narrative begin(Dice& dice) = 0;

  /// All that can be named. The referee refuses a roster in which a name is used twice or is also a word.
  [[nodiscard]] virtual std::vector<UnitName> names() const = 0;
  [[nodiscard]] virtual Overview overview() const = 0;
  /// One screen: 80 columns, and 24 lines or near it.
  [[nodiscard]] virtual Document status(const View& view) const = 0;
  /// The `state` of `status --json`.
  [[nodiscard]] virtual Tree state(const View& view) const = 0;

  /// What `set` may change: the game's own values, or those of the named `unit`.
  virtual void settings(std::optional<int> unit, std::int64_t now, Settings& settings) = 0;
  /// Brings whatever follows from a `set` into line, such as who has won.
  virtual void after_set() {}

 protected:
  explicit Game(const Rulebook& book) : book_(&book) {}

 private:
  const Rulebook* book_;
};

/// What a rule set's game derives from: `class Battle final : public GameOf<Battle>`.
template <class Own>
class GameOf : public Game {
 public:
  /// For `RuleSet::make_game`.
  static std::unique_ptr<Game> make(const Rulebook& book) { return std::make_unique<Own>(book); }

  [[nodiscard]] std::unique_ptr<Game> copy() const final {
    return std::make_unique<Own>(static_cast<const Own&>(*this));
  }

 private:
  friend Own;
  explicit GameOf(const Rulebook& book) : Game(book) {}
};

}  // namespace volley
