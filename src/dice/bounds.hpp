#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "volley/dice/term.hpp"

namespace volley {

/// The least and the most that part of an expression can come to.
struct Bounds {
  std::int64_t lowest = 0;
  std::int64_t highest = 0;

  [[nodiscard]] bool covers(std::int64_t value) const { return lowest <= value && value <= highest; }
};

Bounds bounds_of(const Pool& pool);
/// With a rolled count, which is from 0 to the pool's own.
Bounds bounds_of(const Pool& pool, Bounds count);

/// Of `left` and `right` joined by the operator. Empty if the result, or its negative, might not fit 64 bits.
std::optional<Bounds> bounds_of(const Term& sign, Bounds left, Bounds right);

/// Of a whole expression. Refuses one that might overflow or divide by zero.
Bounds bounds_of(std::span<const Term> terms);

/// False only if listing the values of `terms` shows that none is zero. It gives up when `effort` runs out.
bool may_be_zero(std::span<const Term> terms, std::int64_t& effort);

}  // namespace volley
