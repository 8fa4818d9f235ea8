// What a game knows of troops: the columns of its types, its tracks and its words are all traits.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "volley/core/limits.hpp"

namespace volley::own {

using TraitId = std::size_t;

/// Every game has these two.
inline constexpr TraitId type_trait = 0;
inline constexpr TraitId out_trait = 1;

/// What a trait or a step's result is. A flag is 0 or 1, and a choice is its option's place.
enum class Sort { number, flag, choice };

struct Trait {
  /// An `implied` word is declared only by a modifier that names it.
  enum class Origin { built_in, column, track, word, implied };

  /// When a track puts its unit out.
  struct Limit {
    int number = 0;
    /// If so, the unit's own value in that column stands for the number.
    std::optional<TraitId> column{};
  };

  std::string name;
  Sort sort = Sort::number;
  Origin origin = Origin::word;
  std::string about{};
  std::vector<std::string> options{};
  int least = 0;
  int most = limits::table_number;
  /// What it is for each type, until something changes it.
  std::vector<int> usual{};
  /// A number with no usual value, which must be typed.
  bool is_needed = false;
  /// It goes back to the usual at the end of each turn.
  bool lasts_a_turn = false;
  /// Its column has a dash for 0.
  bool has_dash = false;
  /// A track that is also a column starts there and counts down.
  bool counts_down = false;
  /// No effect takes it past what the unit began with.
  bool stops_at_start = false;
  std::optional<Limit> out_at{};

  [[nodiscard]] bool is_word() const { return origin == Origin::word || origin == Origin::implied; }
  /// A column of words says what a type is, so no unit can differ in it.
  [[nodiscard]] bool is_fixed() const { return origin == Origin::column && sort == Sort::choice; }
};

/// A value for each trait.
using Troops = std::vector<int>;

/// What an effect does to one trait.
struct Change {
  TraitId trait = 0;
  /// If not, the amount is added.
  bool sets = false;
  int amount = 0;
  /// Of several units, their owner chooses which.
  bool is_chosen = false;
};

}  // namespace volley::own
