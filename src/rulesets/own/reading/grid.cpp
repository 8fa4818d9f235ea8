#include "rulesets/own/reading/grid.hpp"

#include <algorithm>
#include <cmath>

#include "rulesets/own/rules/definition.hpp"
#include "volley/core/refusal.hpp"
#include "volley/tables/cells.hpp"
#include "volley/tables/spreadsheet.hpp"

namespace volley::own {
namespace {

using Rows = std::vector<Grid::Row>;

constexpr std::size_t longest_line = 4'000;
constexpr std::size_t longest_cell = 100;

struct TextLine {
  std::string text;
  std::size_t lines_after = 0;
};

/// Without comments, empty lines and rules such as `|---|---|`.
std::vector<TextLine> lines_with_cells(const std::string& text) {
  constexpr std::string_view no_break_space = "\u00a0";
  const std::vector<std::string_view> all = split(text, '\n');
  std::vector<TextLine> lines;
  for (std::size_t place = 0; place < all.size(); ++place) {
    std::string line(all[place].substr(0, std::min(all[place].find('#'), longest_line + 1)));
    for (std::size_t at = 0; (at = line.find(no_break_space, at)) != std::string::npos;) {
      line.replace(at, no_break_space.size(), " ");
    }
    if (line.find_first_not_of("-=+|:,; \t\r") != std::string::npos) {
      lines.push_back({std::move(line), all.size() - 1 - place});
    }
  }
  return lines;
}

std::vector<std::string> parted_by_marks(std::string_view line, char mark) {
  if (mark == '|') {
    line = trim(line);
    line.remove_prefix(line.starts_with('|') ? 1 : 0);
    line.remove_suffix(line.ends_with('|') ? 1 : 0);
  }
  std::vector<std::string> cells;
  for (const std::string_view cell : split(line, mark)) {
    cells.emplace_back(trim(cell));
  }
  return cells;
}

/// With `wide_gaps`, one space does not part two cells.
std::vector<std::string> parted_by_gaps(std::string_view line, bool wide_gaps) {
  std::vector<std::string> cells;
  for (line = trim(line); !line.empty(); line = trim(line)) {
    const std::size_t end = std::min({line.find(wide_gaps ? "  " : " "), line.find('\t'), line.size()});
    cells.emplace_back(trim(line.substr(0, end)));
    line.remove_prefix(end);
  }
  return cells;
}

Rows parted(const std::vector<TextLine>& lines, FunctionRef<std::vector<std::string>(std::string_view)> part) {
  Rows rows;
  rows.reserve(lines.size());
  for (const TextLine& line : lines) {
    rows.push_back({part(line.text), line.lines_after});
  }
  if (rows[0].cells.size() + 1 == rows[1].cells.size()) {
    rows[0].cells.emplace(rows[0].cells.begin());
  }
  return rows;
}

Rows from_csv(const std::vector<TextLine>& lines, const Reader& place) {
  Source sheet = {"the grid", ""};
  for (const TextLine& line : lines) {
    sheet.text.append(line.text) += '\n';
  }
  Rows rows;
  try {
    for (SheetRow& row : read_spreadsheet(sheet)) {
      rows.push_back({std::move(row.cells), lines[std::min(row.number, lines.size()) - 1].lines_after});
      // A spreadsheet's row has lost any empty cells at its end.
      rows.back().cells.resize(std::max(rows.back().cells.size(), rows[0].cells.size()));
    }
  } catch (const Refusal& refusal) {
    place.reject(refusal.what());
  }
  return rows;
}

std::size_t uneven_rows(const Rows& rows) {
  return std::ranges::count_if(rows, [&](const Grid::Row& row) { return row.cells.size() != rows[0].cells.size(); });
}

Rows rows_of(const std::vector<TextLine>& lines, const Reader& place) {
  const std::string& heading = lines[0].text;
  const auto has = [&](std::string_view marks) { return heading.find_first_of(marks) != std::string::npos; };
  if (has("|")) {
    return parted(lines, [](std::string_view line) { return parted_by_marks(line, '|'); });
  }
  if (has("\t")) {
    Rows pasted = parted(lines, [](std::string_view line) { return parted_by_marks(line, '\t'); });
    const auto is_empty = [](const std::string& cell) { return cell.empty(); };
    // Otherwise the tabs only line the columns up.
    if (uneven_rows(pasted) == 0 && std::none_of(pasted[0].cells.begin() + 1, pasted[0].cells.end(), is_empty)) {
      return pasted;
    }
  } else if (has(",;") && trim(heading).find("  ") == std::string_view::npos) {
    return from_csv(lines, place);
  }
  Rows wide = parted(lines, [](std::string_view line) { return parted_by_gaps(line, true); });
  Rows narrow = parted(lines, [](std::string_view line) { return parted_by_gaps(line, false); });
  // Headings that start at the margin have no empty corner, so single spaces must part some of them.
  const auto indent = [&](std::size_t line) { return lines[line].text.find_first_not_of(" \t"); };
  if (wide[0].cells[0].empty() && indent(0) <= indent(1) &&
      parted_by_gaps(heading, false).size() == wide[1].cells.size()) {
    wide[0].cells = parted_by_gaps(heading, false);
  }
  const bool is_one_column = wide[0].cells.size() == 1 && uneven_rows(narrow) == 0;
  if (is_one_column || uneven_rows(narrow) < uneven_rows(wide)) {
    return narrow;
  }
  return wide;
}

}  // namespace

Grid::Grid(const Reader& text, std::size_t most_rows) : text_(text) {
  if (!text.is_text()) {
    text.reject(R"(a grid is text, on its own lines between """ and """.)");
  }
  const std::vector<TextLine> lines = lines_with_cells(text.text());
  if (lines.size() > most_rows + 1) {
    text.reject(formatted("this is past the limit of {} rows.", most_rows));
  }
  if (std::ranges::any_of(lines, [](const TextLine& line) { return line.text.size() > longest_line; })) {
    text.reject(formatted("a row is past the limit of {} letters.", longest_line));
  }
  rows_ = lines.size() < 2 ? Rows() : rows_of(lines, text);
  if (rows_.size() < 2) {
    text.reject("a grid needs a line of headings, and at least one row under it.");
  }
  if (columns() > most::columns + 1) {
    text.reject(formatted("this is past the limit of {} columns.", most::columns));
  }
  bool is_sound = true;
  for (const Row& row : rows_) {
    const auto is_odd = [](const std::string& cell) { return cell.size() > longest_cell || printable(cell) != cell; };
    if (row.cells.size() != columns()) {
      is_sound = false;
      text.note_in_line(row.lines_after, formatted("this row has {}, and the heading has {}. Put a dash in an empty "
                                                   "cell, and two spaces or more between cells.",
                                                   counted(std::ssize(row.cells), "cell"), columns()));
    } else if (std::ranges::any_of(row.cells, is_odd)) {
      is_sound = false;
      text.note_in_line(
          row.lines_after,
          formatted("a cell holds a control character, or is past the limit of {} letters.", longest_cell));
    }
  }
  if (!is_sound) {
    text.abandon();
  }
}

void Grid::note(std::size_t row, std::size_t column, std::string_view cause) const {
  const auto named_by = [](const std::string& heading) { return heading.empty() ? "" : " (" + heading + ')'; };
  text_.note_in_line(rows_[row].lines_after, formatted("row {}{}, column {}{}: {}", row + 1,
                                                       named_by(row > 0 && column > 0 ? cell(row, 0) : ""), column + 1,
                                                       named_by(row > 0 ? cell(0, column) : ""), cause));
}

bool is_blank(std::string_view cell) {
  return fold(cell).find_first_not_of('-') == std::string::npos || fold(cell) == "n/a";
}

bool is_dice(std::string_view word) {
  const std::string folded = fold(word);
  const std::string_view die =
      std::string_view(folded).substr(std::min(folded.find_first_not_of("0123456789"), folded.size()));
  return die == "dav" || die == "df" || (die.starts_with('d') && die.find_first_of("0123456789%{") == 1);
}

std::optional<int> whole_in_cell(std::string_view cell) {
  cell.remove_suffix(cell.ends_with('+') ? 1 : 0);
  const std::optional<double> number = inches_in_cell(cell);
  const bool fits = number && std::abs(*number) <= limits::table_number && std::trunc(*number) == *number;
  return fits ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

}  // namespace volley::own
