#pragma once

#include <span>
#include <string>
#include <vector>

#include "volley/game/game.hpp"

namespace volley {

// The umpire overrules a game's fields.

struct Assignment {
  /// Folded.
  std::string key;
  std::string value;

  /// As it would be typed: `hits=2`, `foe="Ligne 1"`.
  [[nodiscard]] std::string text() const;
};

/// A key that can be set.
struct Setting {
  std::string key;
  /// "mixed" if the units named differ in it.
  std::string shown;
  std::vector<std::string_view> choices;
};

/// What can be set on these names, or with none on the game itself. A group has its own keys and its units'.
std::vector<Setting> settings_of(Game& game, std::span<const Name> names, std::int64_t now);
/// "The values now: turn=1 phase=orders".
std::string present_values(std::span<const Setting> settings);

/// Makes each assignment in turn, on every unit named or in a group that is named. It tells what changed, which
/// is a secret if any field is.
Narrative set_fields(Game& game, std::span<const Name> names, std::span<const Assignment> assignments,
                     std::int64_t now);

}  // namespace volley
