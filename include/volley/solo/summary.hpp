#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "volley/solo/simulation.hpp"

namespace volley {

/// A figure and its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// A share, with Wilson's interval.
Estimate share_of(std::int64_t count, std::int64_t runs);

/// How often each value of a measure came.
struct Sample {
  std::map<int, std::int64_t> counts;
  /// No value can be farther from 0, and so no end of an interval is.
  double bound = std::numeric_limits<double>::infinity();

  /// With the normal interval.
  [[nodiscard]] Estimate mean() const;
  /// The least value that this share of the runs did not pass.
  [[nodiscard]] int percentile(double share) const;
};

/// What the runs under one set of rules came to.
struct Summary {
  std::int64_t runs = 0;
  std::int64_t won = 0;
  std::map<std::string, std::int64_t> endings;
  std::vector<Sample> measures;
};

/// One summary, or two and their difference run by run. Runs share seeds, so that narrows its interval.
struct Findings {
  std::vector<Summary> variants;
  Sample more_won = {.bound = 1};
  std::vector<Sample> more;

  Findings(std::size_t variant_count, std::size_t measures);
  void add(std::span<const Run> runs);
};

}  // namespace volley
