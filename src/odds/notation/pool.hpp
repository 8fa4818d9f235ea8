#pragma once

#include <span>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/odds/distribution.hpp"

namespace volley {

/// Dice of a pool that have the same odds, once rerolled and exploded.
struct Alike {
  Distribution die;
  int count = 0;
};

/// The dice of a pool, given the typed faces: one kind if none are typed.
std::vector<Alike> dice_of(const Pool& pool, TypedFaces& typed, Budget& budget);

Distribution sum_of(const Alike& dice, Budget& budget);

/// The sum of as many such dice as `counts` comes to.
Distribution sum_of_so_many(const Distribution& counts, const Distribution& die, Budget& budget);

/// For any other use of a rolled number of dice. `odds_with` gives the odds for one number.
Distribution over_counts(const Distribution& counts, FunctionRef<Distribution(int)> odds_with, Budget& budget);

/// The sum of the highest `kept` of these dice, or with `each` how many of them meet it.
Distribution highest_of(std::span<const Alike> dice, int kept, const std::optional<FaceTest>& each, Budget& budget);

}  // namespace volley
