#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <vector>

#include "volley/dice/expression.hpp"
#include "volley/dice/typed_faces.hpp"
#include "volley/odds/budget.hpp"

namespace volley {

/// Whole-number weights over one denominator, not reduced.
struct Distribution {
  struct Entry {
    std::int64_t value;
    mpz_class weight;
  };

  /// In rising order of value, with no weight of zero.
  std::vector<Entry> entries;
  mpz_class total;
};

/// The exact distribution of an expression. It takes faces from `typed`, as `evaluate` would, until they run out.
Distribution distribution_of(const Expression& expression, TypedFaces& typed, Budget& budget);

}  // namespace volley
