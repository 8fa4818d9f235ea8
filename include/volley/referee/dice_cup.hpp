#pragma once

#include "volley/dice/generator.hpp"
#include "volley/dice/typed_faces.hpp"
#include "volley/referee/referee.hpp"
#include "volley/referee/result.hpp"
#include "volley/words/command.hpp"

namespace volley {

/// The dice for one command: those that the player typed, and then the generator's.
class DiceCup {
 public:
  /// With `all_mine`, every throw is the player's even if the command has no `--dice`.
  explicit DiceCup(const Command& command, bool all_mine = false);

  /// Resolves a command, leaving `generator` where its throws stopped. If the player's dice run out it throws
  /// `MoreDice`; add to `answers` and start the command over.
  Result resolve(Action action, Generator& generator);

  TypedFaces typed;
  Answers answers;
  /// An answer that came before any request. The command is refused if it makes none.
  std::optional<std::string> offered;
  /// After `MoreDice`, the throws so far and the one that is wanted, and whose they are.
  Working working;
  std::string who;

 private:
  std::string verb_;
  bool players_own_;
  bool roll_rest_;
  bool idle_roll_rest_;
};

TypedFaces typed_faces(const Command& command);

}  // namespace volley
