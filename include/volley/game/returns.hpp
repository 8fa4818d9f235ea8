#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "volley/core/archive.hpp"

namespace volley {

/// Who fought and what they lost, for the head of a battle report.
struct Returns {
  struct Line {
    std::string side;
    /// Each of these may be empty.
    std::string group{};
    std::string name{};
    std::string short_name{};
    /// What it is, whatever has happened to it: "light cavalry", "officer, with a sword".
    std::string kind{};
    /// How many it brought, in what the game counts. 0 where the game does not know.
    int strength = 1;
    int lost = 0;
    /// What became of it: "destroyed", "2 hits, shaken", "3 killed, 1 wounded". Empty if it is unharmed.
    std::string fate{};
    /// False for a line that only counts losses, and is no part of an order of battle.
    bool mustered = true;
  };

  /// What the game counts.
  std::string_view one = "unit";
  std::string_view many = "units";
  /// A side's lines stand together, and so do a group's.
  std::vector<Line> lines{};
};

/// A unit that `remove` took out in mid-battle. The game has forgotten it, but its order of battle has not.
struct RemovedUnit {
  Returns::Line line{};
  int turn = 0;
  /// Only its own side knew of it.
  bool secret = false;

  void archive(Archive& a) {
    a("side", line.side)("group", line.group)("name", line.name)("kind", line.kind)("strength", line.strength);
    a("turn", turn)("secret", secret);
  }
};

}  // namespace volley
