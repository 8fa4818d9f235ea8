#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace volley {

/// Who looks at a game, and when.
struct View {
  /// Leave out the umpire's secrets.
  bool players = false;
  /// Seconds since 1970.
  std::int64_t now = 0;
  /// With `players`, the sides or commanders whose own secrets are shown after all. See `Viewer`.
  std::span<const std::string> eyes{};

  /// Whether it may show what only the umpire and this side or commander know.
  [[nodiscard]] bool sees(std::string_view whose) const { return !players || std::ranges::count(eyes, whose) > 0; }
};

/// The side or commander of `status for NAME` and `log for NAME`.
struct Viewer {
  std::string name;
  /// All whose knowledge is his: himself, or for a side each of its commanders too.
  std::vector<std::string> eyes;
};

}  // namespace volley
