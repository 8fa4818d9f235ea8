// Who has lost what, and whether that ends the game.
#pragma once

#include <optional>
#include <string>

#include "rulesets/own/game/battle.hpp"

namespace volley::own {

/// In units, or in what the file says that they are worth.
struct Losses {
  int lost = 0;
  /// So much breaks the side. Empty if it fights to the last unit.
  std::optional<int> limit{};
  int units_left = 0;

  [[nodiscard]] bool breaks() const { return units_left == 0 || (limit && lost >= *limit); }
};

Losses losses_of(const Battle& game, SideId side);

struct Ending {
  /// Empty while the game goes on.
  std::string text{};
  std::optional<SideId> winner{};

  explicit operator bool() const { return !text.empty(); }
};

Ending ending_of(const Battle& game);

}  // namespace volley::own
