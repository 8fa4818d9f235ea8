// Plain text set out for a terminal.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/report/format.hpp"

namespace volley {

/// Wrapped to the terminal, and ended with a new line.
void append_paragraph(std::string& out, std::string_view text, const Style& style, std::size_t indent = 0);
void append_bold(std::string& out, std::string_view text, const Style& style);

/// Lines up the cells of some rows, wrapping the widest columns if they do not fit.
class Columns {
 public:
  /// Makes the rows' text printable.
  Columns(std::span<Document::Row> rows, const Style& style, std::size_t indent);

  /// Columns that hold only numbers, below their heading, go to the right.
  void align_numbers(std::span<const Document::Row> rows);
  void append(std::string& out, const Document::Row& row) const;

 private:
  struct Column {
    std::size_t width = 0;
    bool right = false;
  };

  /// Takes a line off each cell.
  void append_line(std::string& out, std::span<std::string_view> rest) const;

  std::vector<Column> columns_;
  std::size_t indent_;
};

}  // namespace volley
