#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "volley/dice/expression.hpp"

namespace volley {

/// The totals that one row of a table covers.
struct Span {
  /// Stands for the open end of "7+" or, negated, of "4 or less".
  static constexpr int no_end = 1'000'000'000;

  int from = 0;
  int to = 0;

  /// "4", "2-3", "-2..0".
  [[nodiscard]] std::string text() const;
};

/// Dice, and rows that cover every total in order. A total off either end reads the end row.
template <class Result>
struct RollTable {
  struct Row {
    Span span;
    Result result;
  };

  Expression dice;
  std::vector<Row> rows;

  [[nodiscard]] std::size_t row_of(int total) const {
    const auto below = [&](const Row& row) { return row.span.to < total; };
    return std::partition_point(rows.begin(), rows.end() - 1, below) - rows.begin();
  }

  [[nodiscard]] const Result& at(int total) const { return rows[row_of(total)].result; }
};

}  // namespace volley
