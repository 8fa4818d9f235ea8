#pragma once

#include <cstdint>
#include <vector>

#include "volley/odds/distribution.hpp"

namespace volley {

Distribution certain(std::int64_t value);

/// From a weight, which may be zero, for each value from `lowest` up.
Distribution from_weights(std::int64_t lowest, std::vector<mpz_class> weights);

/// How many whole numbers lie from its least value to its greatest.
double extent(const Distribution& odds);

/// Whether its values follow one another, each with a weight of 1.
bool is_fair(const Distribution& die);

Distribution shifted(Distribution odds, std::int64_t by);
Distribution negated(Distribution odds);

/// Of two independent throws. If either has no entries, nor has the result.
Distribution sum_of(const Distribution& left, const Distribution& right, Budget& budget);
Distribution combined(const Term& sign, const Distribution& left, const Distribution& right, Budget& budget);

}  // namespace volley
