#pragma once

#include <cstdint>

#include "volley/core/refusal.hpp"
#include "volley/dice/expression.hpp"

namespace volley::skirmish {

/// A house file may put thousands of dice in one throw, and the log keeps every face of every man's.
inline void check_dice(std::int64_t throws, const Expression& dice) {
  constexpr std::int64_t most_dice = 1'000'000;
  if (throws * dice.dice() > most_dice) {
    refuse(
        "This could throw {} as many as {} times, which is past the limit of 1,000,000 dice. Start from a house file "
        "with fewer dice in that throw.",
        dice.text(), throws);
  }
}

}  // namespace volley::skirmish
