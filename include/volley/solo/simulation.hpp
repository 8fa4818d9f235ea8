#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/dice/dice.hpp"
#include "volley/game/game.hpp"

namespace volley {

/// How one simulated game or fight ended.
struct Run {
  /// By `Simulation::side`.
  bool won = false;
  /// Who won and why, one of a few: "won: 1,000 inches marched".
  std::string ending{};
  /// In the order of `Simulation::measures`.
  std::array<int, 8> measures{};
};

/// A game or fight, ready to be played out many times.
struct Simulation {
  /// "whole Retreats, careful".
  std::string heading;
  /// Whose wins are counted: "the French".
  std::string side;
  /// Field names: "turns", "losses", "morale".
  std::vector<std::string_view> measures;
  /// Plays a fresh copy of the game to its end, on any thread. If `commands` is given, it gets the lines that would
  /// play the same in a saved game with the same generator.
  std::function<Run(Game& game, Dice& dice, std::vector<std::string>* commands)> play;
};

}  // namespace volley
