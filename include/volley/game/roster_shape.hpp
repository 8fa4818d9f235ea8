#pragma once

#include <span>
#include <string_view>

#include "volley/core/names.hpp"

namespace volley {

/// Where a rule set's TOML roster keeps its sides, groups and units. That is enough to turn a spreadsheet into the same
/// shape and back, so `Game::muster` is the only reader of either.
struct RosterShape {
  /// Another word for a value of a key. With no key, it is another heading for a column.
  struct Synonym {
    std::string_view key;
    std::string_view word;
    std::string_view meaning;
    /// A unit's flag that the word sets too: "light" for "light cavalry".
    std::string_view flag{};
  };

  /// The key of each list, from the outside in. With groups but no list of sides, a group has a key `side`.
  std::string_view sides{};
  std::string_view groups{};
  std::string_view units{};

  /// What the rules call them.
  std::string_view group_word = "group";
  std::string_view unit_word = "unit";
  std::string_view units_word = "units";

  /// All but `name`, and a unit's `count`. A key in a table of its own has a dot: "stores.shot".
  NameList game_keys{};
  NameList side_keys{};
  NameList group_keys{};
  NameList unit_keys{};
  /// Keys of a side that a unit may overrule, in a column such as "unit nation".
  NameList overruled_keys{};
  /// Keys that players write as a score to reach: "3+".
  NameList score_keys{};
  std::span<const Synonym> synonyms{};

  /// Keys of a group that each hold one unit, whose `rank` is that key.
  NameList leaders{};
  /// A second list of units, for the rows that have its key.
  std::string_view others{};
  std::string_view key_of_others{};

  /// The fields that a unit's card shows. With none, it shows those that a roster may give.
  NameList card{};
};

}  // namespace volley
