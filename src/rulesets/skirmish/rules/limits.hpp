#pragma once

#include <cstdint>

#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/dice/expression.hpp"

namespace volley::skirmish {

/// A house file may put thousands of dice in one throw. The engine counts only those of a working, and a simulation or
/// a tally has none, so what throws without a known end checks here.
inline void check_dice(std::int64_t throws, const Expression& dice) {
  if (throws * dice.dice() > std::int64_t{limits::dice_in_a_command}) {
    refuse(
        "This could throw {} as many as {} times, which is past the limit of 1,000,000 dice. Start from a house file "
        "with fewer dice in that throw.",
        dice.text(), throws);
  }
}

}  // namespace volley::skirmish
