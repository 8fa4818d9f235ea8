#pragma once

#include <string>

namespace volley {

/// One physical die.
struct Die {
  int sides = 6;
  /// The averaging die, marked 2, 3, 3, 4, 4, 5.
  bool average = false;

  bool operator==(const Die&) const = default;

  /// The number on side 0, 1, 2...
  [[nodiscard]] constexpr int face(int side) const { return average ? 2 + ((side + 1) / 2) : side + 1; }
  [[nodiscard]] constexpr int lowest() const { return face(0); }
  [[nodiscard]] constexpr int highest() const { return face(sides - 1); }
  /// "D6", "DAv".
  [[nodiscard]] std::string name() const { return average ? "DAv" : "D" + std::to_string(sides); }
};

}  // namespace volley
