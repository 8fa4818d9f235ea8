#pragma once

#include <string>
#include <vector>

#include "volley/odds/odds.hpp"

namespace volley {

// Cutting a spread down to as many rows as a person would read.

struct ChartRow {
  std::string label;
  mpz_class weight;
  /// False for a row that gathers what is left over.
  bool has_bar = true;
};

std::string values_text(const Spread::Row& row);

/// For one count. A long chart has each far tail in one row, and the rest in bands of equal width.
std::vector<ChartRow> in_bands(const Spread& spread);
/// For anything else. A long chart has the likeliest rows, in their order, and one for all the others.
std::vector<ChartRow> likeliest_rows(const Spread& spread);

}  // namespace volley
