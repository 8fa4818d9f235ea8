#pragma once

#include <string>
#include <string_view>
#include <vector>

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

}  // namespace volley
