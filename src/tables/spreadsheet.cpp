#include "volley/tables/spreadsheet.hpp"

#include <csv.h>

#include <algorithm>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <utility>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

/// What comes of reading a file with one separator.
struct Sheet {
  std::vector<SheetRow> rows;
  /// How many rows have each number of cells, empty ones too.
  std::map<std::size_t, std::size_t> widths;
  SheetRow open_row = {.number = 1};
  int last_ending = 0;
  bool quote_left_open = false;

  void end_row(int ending) {
    const bool ends_crlf = std::exchange(last_ending, ending) == '\r' && ending == '\n' && open_row.cells.empty();
    if (ends_crlf) {
      return;
    }
    SheetRow row = std::exchange(open_row, {.number = open_row.number + 1});
    const std::size_t cells = row.cells.size();
    while (!row.cells.empty() && row.cells.back().empty()) {
      row.cells.pop_back();
    }
    if (!row.cells.empty()) {
      ++widths[cells];
      rows.push_back(std::move(row));
    }
  }

  /// The most rows that are split alike, and then their width.
  [[nodiscard]] std::pair<std::size_t, std::size_t> fit() const {
    std::pair<std::size_t, std::size_t> best;
    for (const auto& [cells, count] : widths) {
      if (cells > 1) {
        best = std::max(best, {count, cells});
      }
    }
    return best;
  }
};

/// A cell pasted from a web page has no-break spaces.
std::string with_plain_spaces(std::string_view cell) {
  constexpr std::string_view no_break_space = "\u00a0";
  std::string plain;
  for (std::size_t gap = cell.find(no_break_space); gap != std::string_view::npos; gap = cell.find(no_break_space)) {
    plain.append(cell.substr(0, gap)) += ' ';
    cell.remove_prefix(gap + no_break_space.size());
  }
  return plain.append(cell);
}

void take_cell(void* text, std::size_t size, void* sheet) {
  const std::string cell = with_plain_spaces({static_cast<const char*>(text), size});
  static_cast<Sheet*>(sheet)->open_row.cells.emplace_back(trim(cell));
}

void take_row(int ending, void* sheet) { static_cast<Sheet*>(sheet)->end_row(ending); }

Sheet parted_by(char separator, std::string_view text) {
  csv_parser parser;
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> freed(&parser, csv_free);
  csv_set_delim(&parser, separator);
  Sheet sheet;
  if (csv_parse(&parser, text.data(), text.size(), take_cell, take_row, &sheet) != text.size()) {
    throw std::bad_alloc();
  }
  // Strict only at the end, so that the mark in 12" is text but a quote that never closes is caught.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  sheet.quote_left_open = csv_fini(&parser, take_cell, take_row, &sheet) != 0;
  return sheet;
}

}  // namespace

std::vector<SheetRow> read_spreadsheet(const Source& source) {
  std::string_view text = source.checked_text();
  std::string_view separators = "\t;,";
  // Excel takes such a line as an order, and shows no row for it.
  if (const std::size_t end = text.find('\n');
      end != std::string_view::npos && text.starts_with("sep=") && end > 4 && trim(text.substr(5, end - 5)).empty()) {
    separators = text.substr(4, 1);
    text.remove_prefix(end + 1);
  }
  std::optional<Sheet> best;
  for (const char separator : separators) {
    if (text.find(separator) == std::string_view::npos && separator != separators.back()) {
      continue;
    }
    if (Sheet sheet = parted_by(separator, text); !best || sheet.fit() > best->fit()) {
      best = std::move(sheet);
    }
  }
  if (best->quote_left_open) {
    refuse("{}, row {}: a cell opens with a quote that never closes at its end. Put one there, or take the first out.",
           source.name, best->open_row.number);
  }
  return std::move(best->rows);
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t letters = 26;
  const auto last = static_cast<char>('A' + (column % letters));
  return (column < letters ? "" : column_letters((column / letters) - 1)) + last;
}

}  // namespace volley
