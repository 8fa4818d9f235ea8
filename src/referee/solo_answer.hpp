#pragma once

#include "volley/dice/generator.hpp"
#include "volley/referee/result.hpp"
#include "volley/solo/staff.hpp"

namespace volley {

/// What the side that `solo` has handed over does about a player's command. It throws the game's own dice, and is part
/// of the same entry.
class SoloAnswer {
 public:
  /// It does nothing if the `tactician` is null, or the referee has no side.
  SoloAnswer(const Tactician* tactician, Game& game, Generator& generator)
      : tactician_(tactician), game_(&game), generator_(&generator) {}

  /// Finishes its turn, if this verb would end it. Says whether it did anything.
  bool come_before(std::string_view verb);
  /// Answers, and puts all that it has done round the command's own account.
  void come_after(Account& account);

 private:
  /// `closing_verb` is empty for an answer.
  Account play(std::string_view closing_verb);

  const Tactician* tactician_;
  Game* game_;
  Generator* generator_;
  Account before_;
};

}  // namespace volley
