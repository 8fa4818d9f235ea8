// A table written as a table: lined up with spaces, pasted from a spreadsheet, or in Markdown.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/tables/reader.hpp"

namespace volley::own {

class Grid {
 public:
  /// Rejects one whose rows are not all as wide. The heading may lack its first cell.
  Grid(const Reader& text, std::size_t most_rows);

  /// Row 0 is the heading.
  [[nodiscard]] std::size_t rows() const { return rows_.size(); }
  [[nodiscard]] std::size_t columns() const { return rows_[0].cells.size(); }
  [[nodiscard]] const std::string& cell(std::size_t row, std::size_t column) const { return rows_[row].cells[column]; }
  /// A mistake, with its row and column.
  void note(std::size_t row, std::size_t column, std::string_view cause) const;

  struct Row {
    std::vector<std::string> cells;
    /// How many line ends follow it in the text.
    std::size_t lines_after = 0;
  };

 private:
  Reader text_;
  std::vector<Row> rows_;
};

/// An empty cell, or a dash.
bool is_blank(std::string_view cell);
/// Whether a word begins as dice do: `2d6`, `d%`, `dAv`.
bool is_dice(std::string_view word);
/// `4`, `+1`, a score such as `4+`, or inches such as `12"`.
std::optional<int> whole_in_cell(std::string_view cell);

}  // namespace volley::own
