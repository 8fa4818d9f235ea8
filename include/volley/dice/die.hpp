#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace volley {

/// One physical die.
struct Die {
  int sides = 6;
  /// The averaging die, marked 2, 3, 3, 4, 4, 5.
  bool average = false;
  /// The faces of a die such as `d{0,0,1}`, in rising order. Null for any other.
  std::shared_ptr<const std::vector<int>> own{};
  /// For a die with symbols, the word that is shown and may be typed for each of its numbers.
  std::shared_ptr<const std::vector<std::string>> symbols{};

  /// With these faces, of which there must be some.
  static Die marked(std::vector<int> faces);
  /// The Fate die, marked -1, 0 and 1.
  static Die fate();

  bool operator==(const Die& other) const;

  /// The number on side 0, 1, 2...
  [[nodiscard]] int face(int side) const {
    if (own) {
      return (*own)[side];
    }
    return average ? 2 + ((side + 1) / 2) : side + 1;
  }
  [[nodiscard]] int lowest() const { return face(0); }
  [[nodiscard]] int highest() const { return face(sides - 1); }
  [[nodiscard]] bool has(int number) const;
  /// That number's symbol, or else the number.
  [[nodiscard]] std::string shows(int number) const;
  /// The first number that has this symbol.
  [[nodiscard]] std::optional<int> number_of(std::string_view symbol) const;
  /// Whether it is the ordinary die with so many sides.
  [[nodiscard]] bool is_d(int count) const { return sides == count && !average && !own; }
  [[nodiscard]] bool is_fate() const;
  /// "D6", "DAv", "DF", "D{0,0,1}".
  [[nodiscard]] std::string name() const;
};

}  // namespace volley
