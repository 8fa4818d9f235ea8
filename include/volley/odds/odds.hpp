#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/core/record.hpp"
#include "volley/dice/dice.hpp"
#include "volley/dice/typed_faces.hpp"
#include "volley/odds/budget.hpp"

namespace volley {

/// How often each value of a result field comes, or of several fields together. Exact odds and tallies both use it.
struct Spread {
  struct Row {
    std::vector<Value> values;
    mpz_class weight;
  };

  std::vector<std::string_view> fields;
  /// In order of value, with no weight of zero.
  std::vector<Row> rows;
  mpz_class total;
};

struct Odds {
  std::vector<Spread> spreads;
  /// How many times a rule, or a step of it, was run to its end.
  std::int64_t paths = 0;
};

/// The fields that each spread is over: the `only` ones together, or else each that has odds. They are places in
/// `blank`.
std::vector<std::vector<std::size_t>> spread_fields(const Record& blank, std::span<const std::size_t> only);

/// Runs `rule` for every outcome of its dice, taking the `typed` ones as thrown.
Odds exact_odds(FunctionRef<void(Dice&, Record&)> rule, const Record& blank, std::span<const std::size_t> only,
                TypedFaces typed, Budget& budget);

}  // namespace volley
