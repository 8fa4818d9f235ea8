#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "volley/tables/files.hpp"

namespace volley {

/// One row of a CSV or TSV file.
struct SheetRow {
  /// As the spreadsheet shows it, from 1.
  std::size_t number = 0;
  /// Trimmed, and without any empty ones at the end.
  std::vector<std::string> cells;

  /// Empty past the last.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
};

/// The rows that hold anything. Cells are parted by commas, semicolons or tabs, whichever lines the rows up best.
std::vector<SheetRow> read_spreadsheet(const Source& source);

/// "A" for the first column, and "AA" for the 27th.
std::string column_letters(std::size_t column);

}  // namespace volley
