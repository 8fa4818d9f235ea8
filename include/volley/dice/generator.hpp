#pragma once

#include <cstdint>

namespace volley {

/// PCG32. Its whole state is one number, which a saved game keeps.
struct Generator {
  std::uint64_t state = 0;

  static Generator seeded(std::uint64_t seed);
  /// From 0 to `bound - 1`, the same on every platform.
  int below(int bound);
};

/// Every seed that we choose is under this, since a spreadsheet keeps only 15 digits.
inline constexpr std::uint64_t seed_bound = 1'000'000'000'000'000;

}  // namespace volley
