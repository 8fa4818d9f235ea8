// The keys of a roll table's rows: how they are spelled, and whether they cover what the dice can show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/tables/cells.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

struct KeyedRow {
  std::string key;
  Reader value;
  /// A row takes the place of those of a lower rank that it overlaps.
  std::size_t rank = 0;
};

/// What a key of 0 means on a D10 or D100, whose highest face is marked so.
enum class Zero {
  /// There is no such key, or the highest face has a row of its own.
  plain,
  /// 1 to 9, and then 0.
  highest,
  /// 00-49, and then 50-99.
  lowest
};

Zero meaning_of_zero(const Expression& dice, std::span<const KeyedRow> rows);

struct PlacedRow {
  Span span;
  /// Its place among the rows as they were written. A key such as "1,4" has two spans.
  std::size_t written = 0;
};

/// In order of their totals. Refuses a bad key, an overlap or a gap: that at `whole`, or if it is null at the row
/// beside the gap. `rows` must be in order of rank.
std::vector<PlacedRow> place_rows(const Expression& dice, std::span<const KeyedRow> rows, const Reader* whole);

/// A die for so many equal chances. D66 is two dice, so 66 chances take a D67, whose last face is thrown again.
int faces_for(int chances);

}  // namespace volley
