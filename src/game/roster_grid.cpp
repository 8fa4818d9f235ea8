#include "game/roster_grid.hpp"

#include <algorithm>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/game/status.hpp"
#include "volley/tables/cells.hpp"
#include "volley/tables/spreadsheet.hpp"

namespace volley {
namespace {

/// Room for a title, a side and a group above every unit.
constexpr std::size_t most_sheet_rows = 10 * limits::units;
constexpr std::size_t most_sheet_columns = 256;

constexpr auto marks_for_nothing = named("", "-", "--", "n/a");
constexpr auto ditto_marks = named("\"", "''", "〃", "ditto");
constexpr auto words_for_total = named("total", "totals", "subtotal", "sub-total", "grand-total", "sum");
constexpr auto higher_formations = named("wing", "corps", "division");

/// With one space wherever it has a line break or a gap, and without the mark that keeps a formula from running.
std::string tidied(std::string_view cell) {
  std::string text;
  for (const char letter : cell) {
    const bool is_gap = letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    if (!is_gap || !text.ends_with(' ')) {
      text += is_gap ? ' ' : letter;
    }
  }
  return text.starts_with('\'') && text.find_first_of("=+-@0123456789") == 1 ? text.substr(1) : text;
}

/// "2" for "x2" or "2 x".
std::string without_times(std::string_view count) {
  for (const std::string_view times : named("x", "X", "×")) {
    if (count.size() > times.size() && count.starts_with(times)) {
      return std::string(trim(count.substr(times.size())));
    }
    if (count.size() > times.size() && count.ends_with(times)) {
      return std::string(trim(count.substr(0, count.size() - times.size())));
    }
  }
  return std::string(count);
}

std::size_t cells_filled(const SheetRow& row) { return row.cells.size() - std::ranges::count(row.cells, ""); }

class GridReader {
 public:
  GridReader(const Source& sheet, const RosterShape& shape, const RosterHeadings& headings, Files& files)
      : sheet_(&sheet), shape_(&shape), headings_(&headings), files_(&files), rows_(read_spreadsheet(sheet)) {
    const auto is_too_wide = [](const SheetRow& row) { return row.cells.size() > most_sheet_columns; };
    if (rows_.size() > most_sheet_rows || std::ranges::any_of(rows_, is_too_wide)) {
      refuse("{} is past the limit of {} rows and {} columns in a roster.", sheet.name, most_sheet_rows,
             most_sheet_columns);
    }
  }

  std::vector<RosterRow> read() {
    std::vector<RosterRow> read;
    const std::size_t first = first_header();
    for (std::size_t place = 0; place < first; ++place) {
      // A lone cell is plainly a title, but more might have been meant to count.
      if (cells_filled(rows_[place]) > 1) {
        rows_skipped_.push_back(std::to_string(rows_[place].number));
      }
    }
    for (std::size_t place = first; place < rows_.size(); ++place) {
      const SheetRow& row = rows_[place];
      if (place == first || is_header(row)) {
        read_header(row);
      } else if (is_title(place) || is_total(row)) {
        rows_skipped_.push_back(std::to_string(row.number));
      } else {
        read.push_back(read_row(row));
      }
    }
    return read;
  }

  void tell_passed_over(std::vector<std::string>& told) const {
    if (!unused_.empty()) {
      told.push_back(formatted("Columns not used: {}.", join(unused_)));
    }
    if (!rows_skipped_.empty()) {
      told.push_back(formatted("Rows taken for titles or totals: {}.", listed_briefly(rows_skipped_)));
    }
  }

 private:
  struct Column {
    std::string heading;
    std::optional<RosterKey> key;
    bool is_higher_formation = false;
    /// Its last cell that was not empty.
    std::string above{};
  };

  [[nodiscard]] std::optional<RosterKey> meaning_or_miss(std::string_view heading) const {
    const std::optional<RosterKey> key = headings_->meaning(heading);
    return key || !columns_.empty() ? key : headings_->meaning(headings_->near_miss(heading));
  }

  /// How many different keys its cells would be the headings of. None unless one of them makes a unit.
  [[nodiscard]] std::size_t keys_headed(const SheetRow& row) const {
    std::vector<RosterKey> keys;
    for (const std::string& cell : row.cells) {
      const std::optional<RosterKey> key = cell.empty() ? std::nullopt : meaning_or_miss(cell);
      if (key && std::ranges::count(keys, *key) == 0) {
        keys.push_back(*key);
      }
    }
    const bool has_units = std::ranges::count(keys, unit_name_key) + std::ranges::count(keys, count_key) > 0;
    return has_units ? keys.size() : 0;
  }

  /// A row of data may hold a heading or two by chance, as a brigade named "Army" would.
  [[nodiscard]] bool is_header(const SheetRow& row) const {
    // Many rows can be told at a glance, since no heading has a number in it.
    const auto names = std::ranges::find(columns_, unit_name_key, &Column::key);
    const std::string_view name = row.cell(names - columns_.begin());
    if (name.substr(0, name.find('(')).find_first_of("0123456789") != std::string_view::npos) {
      return false;
    }
    const std::size_t keys = keys_headed(row);
    const auto heading_of = [](const Column& column) { return fold(column.heading); };
    return keys > 2 || (keys > 0 && std::ranges::equal(row.cells, columns_, {}, fold, heading_of));
  }

  [[nodiscard]] std::size_t first_header() const {
    for (const std::size_t fewest : {2, 1}) {
      const auto found = std::ranges::find_if(rows_, [&](const SheetRow& row) { return keys_headed(row) >= fewest; });
      if (found != rows_.end()) {
        return found - rows_.begin();
      }
    }
    refuse(
        R"({} has no header: no row has a column "name" or "unit". "rules export roster --format csv" gives a template.)",
        sheet_->name);
  }

  void read_header(const SheetRow& row) {
    columns_.clear();
    for (const std::string& cell : row.cells) {
      columns_.push_back({tidied(cell)});
    }
    for (const bool stand_ins : {false, true}) {
      for (std::size_t place = 0; place < columns_.size(); ++place) {
        if (headings_->is_stand_in(columns_[place].heading) == stand_ins) {
          read_heading(row, place);
        }
      }
    }
    for (Column& column : columns_) {
      if (!column.key && !column.heading.empty()) {
        column.is_higher_formation = std::ranges::count(higher_formations, fold_heading(column.heading)) > 0;
        pass_over(column.heading);
      }
    }
  }

  void read_heading(const SheetRow& row, std::size_t place) {
    Column& column = columns_[place];
    std::optional<RosterKey> key = headings_->meaning(column.heading);
    if (const std::string meant = key ? "" : headings_->near_miss(column.heading); !meant.empty()) {
      note(row, place, formatted("unknown column. Did you mean {}? If not, give it a heading less like that.", meant));
      // Its cells may have mistakes of their own, and without them there would seem to be more.
      key = headings_->meaning(meant);
    } else if (key && heads(*key) && !headings_->is_stand_in(column.heading)) {
      const auto earlier = std::ranges::find(columns_, key, &Column::key);
      note(row, place,
           formatted("column {} ({}) holds the same thing. Rename one of them, or take it out.",
                     column_letters(earlier - columns_.begin()), earlier->heading));
    }
    if (key && !heads(*key)) {
      column.key = key;
    }
  }

  [[nodiscard]] bool heads(const RosterKey& key) const { return std::ranges::count(columns_, key, &Column::key) > 0; }

  /// A lone cell that is a ruled line or a comment, or stands between a gap and a header.
  [[nodiscard]] bool is_title(std::size_t place) const {
    const SheetRow& row = rows_[place];
    const bool heads_a_table =
        row.number > rows_[place - 1].number + 1 && place + 1 < rows_.size() && is_header(rows_[place + 1]);
    const bool names_a_side =
        row.cells.size() <= columns_.size() && columns_[row.cells.size() - 1].key == side_name_key;
    const bool is_a_comment = row.cells.back().starts_with("# ") && !whole_number(row.cells.back().substr(2));
    const bool is_a_line = row.cells.back().find_first_not_of("`~=_*-") == std::string::npos;
    return cells_filled(row) == 1 && (is_a_line || is_a_comment || (heads_a_table && !names_a_side));
  }

  /// A name such as "Total" or "French total", as under a column of counts.
  [[nodiscard]] bool is_total(const SheetRow& row) const {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
      const bool is_name = place < columns_.size() && columns_[place].key && columns_[place].key->key == "name";
      const std::string folded = is_name || &row.cells[place] == &*first ? fold(row.cells[place]) : "";
      if (folded.find("total") == std::string::npos && !folded.starts_with("sum")) {
        continue;
      }
      const std::string word = fold_heading(row.cells[place]);
      const bool is_qualified = is_name && (word.starts_with("total-") || word.ends_with("-total"));
      if (is_qualified || std::ranges::count(words_for_total, word) > 0) {
        return true;
      }
    }
    return false;
  }

  RosterRow read_row(const SheetRow& row) {
    RosterRow read = {.number = row.number};
    read.cells.reserve(row.cells.size());
    for (std::size_t place = 0; place < columns_.size(); ++place) {
      Column& column = columns_[place];
      const std::string text = text_of(row.cell(place), column);
      if (!text.empty() && column.key) {
        read_cell(row, place, text, read);
      } else if (!text.empty() && !column.above.empty() && fold(column.heading) == "side" &&
                 fold(text) != fold(column.above)) {
        note(row, place, "in these rules a roster has only the player's side. Take the other side's rows out.");
      }
      column.above = text.empty() ? column.above : text;
      if (column.is_higher_formation) {
        read.under += fold(column.above) + '\n';
      }
    }
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
      if (!row.cells[place].empty() && (place >= columns_.size() || columns_[place].heading.empty())) {
        pass_over(column_letters(place) + " (no heading)");
      }
    }
    return read;
  }

  static std::string text_of(std::string_view cell, const Column& column) {
    const std::string text = tidied(cell);
    const std::string word = fold(text);
    if (std::ranges::count(marks_for_nothing, word) > 0) {
      return "";
    }
    return std::ranges::count(ditto_marks, word) > 0 ? column.above : text;
  }

  void read_cell(const SheetRow& row, std::size_t place, std::string text, RosterRow& read) {
    const auto put = [&](const RosterKey& key, std::string_view value) {
      const RosterRow::Cell* earlier = read.find(key);
      if (earlier == nullptr) {
        read.cells.push_back({key, std::string(value), place_of(row, place)});
      } else if (!cells_agree(earlier->text, value)) {
        note(row, place, formatted(R"(another cell of this row says otherwise about "{}". Make them agree.)", key.key));
      }
    };
    const RosterKey key = *columns_[place].key;
    // "Sgt." is "Sgt".
    const std::string word = fold(std::string_view(text).substr(0, text.find_last_not_of('.') + 1));
    // "Elite" in the column of that name is a tick.
    if (word == key.key && key.key != "name" && key.key != "short") {
      text = "yes";
    }
    const auto is_meant = [&](const RosterShape::Synonym& each) { return each.key == key.key && each.word == word; };
    if (const auto synonym = std::ranges::find_if(shape_->synonyms, is_meant); synonym != shape_->synonyms.end()) {
      put(key, synonym->meaning);
      if (!synonym->flag.empty()) {
        put({RosterKey::Of::unit, synonym->flag}, "yes");
      }
    } else if (std::ranges::count(shape_->leaders, key.key) > 0 && flag_in_cell(text).has_value()) {
      // A tick under "Officer" is no officer's name.
      if (flag_in_cell(text) == true) {
        put(rank_key, key.key);
      }
    } else if (text.size() > 1 && text.ends_with('+') && std::ranges::count(shape_->score_keys, key.key) > 0) {
      put(key, trim(text.substr(0, text.size() - 1)));
    } else {
      put(key, key == count_key ? without_times(text) : text);
    }
  }

  [[nodiscard]] std::string place_of(const SheetRow& row, std::size_t column) const {
    return formatted(", row {}, column {} ({})", row.number, column_letters(column), columns_[column].heading);
  }

  void note(const SheetRow& row, std::size_t column, std::string_view cause) {
    files_->note(row.number, formatted("{}{}: {}", sheet_->name, place_of(row, column), cause));
  }

  void pass_over(const std::string& heading) {
    if (unused_.size() < most_sheet_columns && std::ranges::count(unused_, heading) == 0) {
      unused_.push_back(heading);
    }
  }

  const Source* sheet_;
  const RosterShape* shape_;
  const RosterHeadings* headings_;
  Files* files_;
  std::vector<SheetRow> rows_;
  /// Those of the last header.
  std::vector<Column> columns_;
  std::vector<std::string> unused_;
  std::vector<std::string> rows_skipped_;
};

}  // namespace

const RosterRow::Cell* RosterRow::find(const RosterKey& key) const {
  const auto found = std::ranges::find(cells, key, &Cell::key);
  return found == cells.end() ? nullptr : &*found;
}

std::vector<RosterRow> read_roster_grid(const Source& sheet, const RosterShape& shape, const RosterHeadings& headings,
                                        Files& files, std::vector<std::string>& passed_over) {
  GridReader reader(sheet, shape, headings, files);
  std::vector<RosterRow> rows = reader.read();
  reader.tell_passed_over(passed_over);
  return rows;
}

}  // namespace volley
