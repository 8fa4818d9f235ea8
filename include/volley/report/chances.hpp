// Exact odds, tallies and sweeps.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "volley/odds/odds.hpp"
#include "volley/referee/action.hpp"
#include "volley/report/format.hpp"
#include "volley/report/result.hpp"

namespace volley {

/// How a question's results are spread.
struct Chances {
  std::string heading;
  std::vector<std::string> remarks;
  std::vector<Stake> stakes;
  std::vector<Spread> spreads;
  /// For a tally or an estimate, how many results were counted. 0 for exact odds.
  std::int64_t times = 0;
  /// The count stands in for odds, and is given with its intervals.
  bool is_estimate = false;
};

/// The odds for each value of one word.
struct Sweep {
  struct Row {
    std::int64_t value = 0;
    Chances chances{};
    /// Why the rules forbid this value, if they do.
    std::string forbidden{};
  };

  std::string heading;
  /// "range", "men".
  std::string word;
  std::vector<Row> rows;
};

void append_chances(std::string& out, const Origin& origin, const Chances& chances, const Style& style);
void append_sweep(std::string& out, const Origin& origin, const Sweep& sweep, const Style& style);

// The two halves of those: for people, and for programs.
void append_chart(std::string& out, const Origin& origin, const Chances& chances, const Style& style);
void append_sweep_table(std::string& out, const Origin& origin, const Sweep& sweep, const Style& style);

/// "80.2% chance of a hit, and 37.6% of a kill."
std::string in_a_sentence(const Chances& chances);

/// Never 0 for a part that is not.
double share(const mpz_class& part, const mpz_class& whole);

}  // namespace volley
