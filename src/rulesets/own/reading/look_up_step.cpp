#include <algorithm>
#include <map>
#include <memory>

#include "rulesets/own/reading/axis.hpp"
#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/grid.hpp"
#include "rulesets/own/reading/handful.hpp"
#include "rulesets/own/reading/step_draft.hpp"
#include "volley/core/format.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

/// Reads what a look-up gives: all numbers, all yes and no, or else words.
class Readings {
 public:
  Readings(StepDraft& step, const std::vector<Scribble>& all, const Reader& place) : step_(&step), place_(&place) {
    const auto all_are = [&](const auto& fits) {
      const auto counts = [](const Scribble& each) { return !is_blank(each.text) && !is_forbidden(each.text); };
      return std::ranges::any_of(all, counts) &&
             std::ranges::all_of(all, [&](const Scribble& each) { return !counts(each) || fits(each.text); });
    };
    info_ = {step.name, Sort::choice, {"none"}};
    if (all_are([](const std::string& text) { return fold(text) == "yes" || fold(text) == "no"; })) {
      info_ = {step.name, Sort::flag};
    } else if (all_are([&](const std::string& text) {
                 return whole_in_cell(text) || step.phrases.is_amount(text, place);
               })) {
      info_ = {.name = step.name, .bounds = {most::number, -most::number}};
    } else if (all_are([](const std::string& text) { return inches_in_cell(text) || text.starts_with("½"); })) {
      place.reject(
          "these must be whole numbers, up to 10,000. For halves, double them all, and divide by 2 in a number step.");
    }
  }

  Reading read(const Scribble& entry) {
    Reading reading = {.forbids = is_forbidden(entry.text), .written = is_blank(entry.text) ? "none" : entry.text};
    forbids_ = forbids_ || reading.forbids;
    if (reading.forbids) {
      return reading;
    }
    if (info_.sort == Sort::number) {
      reading.value = number_in(entry.text);
    } else {
      reading.value = constant_amount(info_.sort == Sort::flag ? static_cast<int>(fold(entry.text) == "yes")
                                                               : option_of(reading.written));
    }
    return reading;
  }

  /// Adds the instruction that gives them, and returns its cell.
  Cell add(Instruction::Deed deed) && {
    const Cell cell = step_->add_cell(std::move(info_));
    const std::vector<std::string>& options = step_->cell(cell).options;
    for (int option = 0; option < std::ssize(options); ++option) {
      step_->given.push_back({join(words_of(options[option], *place_), "-"), cell, option, option > 0});
      // A result such as "the" has no name that a condition could use.
      if (step_->given.back().name.empty()) {
        step_->given.pop_back();
      }
    }
    step_->add(std::move(deed), cell);
    if (forbids_) {
      step_->may_forbid(*place_);
    }
    if (step_->cell(cell).sort == Sort::number) {
      read_otherwise(*step_, cell);
    } else if (const std::optional<Reader> otherwise = step_->table.find("otherwise")) {
      otherwise->note(R"(a look-up of words gives "none" when it is not made. Take this out.)");
    }
    return cell;
  }

 private:
  static bool is_forbidden(std::string_view text) { return fold(text) == "forbidden"; }

  Amount number_in(const std::string& text) {
    const std::optional<int> number = is_blank(text) ? 0 : whole_in_cell(text);
    info_.has_nought = info_.has_nought || number == 0;
    Amount amount = number ? constant_amount(*number) : step_->phrases.amount(words_of(text, *place_), *place_);
    const Bounds bounds = step_->phrases.bounds_of(amount);
    info_.bounds = {std::min(info_.bounds.low, bounds.low), std::max(info_.bounds.high, bounds.high)};
    return amount;
  }

  int option_of(const std::string& word) {
    const auto [known, is_new] = places_.try_emplace(fold(word), std::ssize(info_.options));
    if (is_new) {
      info_.options.push_back(word);
    }
    // The first is "none", which every look-up has.
    if (info_.options.size() - 1 > most::options) {
      place_->reject(formatted("this is past the limit of {} different results.", most::options));
    }
    return known->second;
  }

  StepDraft* step_;
  const Reader* place_;
  CellInfo info_;
  std::map<std::string, int> places_ = {{"none", 0}};
  bool forbids_ = false;
};

Scribble scribble_of(const std::string& text, const Reader& place) {
  if (text.size() > most::text_bytes || printable(text) != text) {
    place.reject(formatted("this must be one line, of at most {} letters.", most::text_bytes));
  }
  return {std::string(trim(text)), [place](std::string_view cause) { place.note(cause); }};
}

/// A look-up's headings and entries, whether they were a grid or keys and values.
struct Layout {
  std::vector<Scribble> rows;
  std::vector<Scribble> columns;
  /// Row by row.
  std::vector<Scribble> entries;
};

Layout layout_of_rows(const Reader& rows) {
  Layout layout;
  for (const auto& [key, value] : entries_of(rows, most::options, "rows")) {
    layout.rows.push_back(scribble_of(key, value));
    layout.entries.push_back(scribble_of(value.as_cell(), value));
  }
  if (layout.rows.empty()) {
    rows.reject("there must be at least one row.");
  }
  return layout;
}

Layout layout_of_grid(const Reader& text) {
  const auto grid = std::make_shared<const Grid>(text, most::options);
  const auto at = [&](std::size_t row, std::size_t column) {
    return Scribble{grid->cell(row, column), [=](std::string_view cause) { grid->note(row, column, cause); }};
  };
  Layout layout;
  for (std::size_t column = 1; column < grid->columns(); ++column) {
    layout.columns.push_back(at(0, column));
  }
  for (std::size_t row = 1; row < grid->rows(); ++row) {
    layout.rows.push_back(at(row, 0));
    for (std::size_t column = 1; column < grid->columns(); ++column) {
      layout.entries.push_back(at(row, column));
    }
  }
  return layout;
}

Layout read_layout(const Reader& table) {
  const std::optional<Reader> rows = table.find("rows");
  const std::optional<Reader> grid = table.find("grid");
  const bool has_columns = table.find("columns").has_value();
  if (rows.has_value() == grid.has_value() || (rows && has_columns)) {
    table.reject(
        R"(a look-up has rows = { "1-3" = "miss", "4+" = "hit" }, or a grid. With "columns" it needs a grid.)");
  }
  Layout layout = rows ? layout_of_rows(*rows) : layout_of_grid(*grid);
  if (grid && (layout.columns.empty() || (layout.columns.size() > 1 && !has_columns))) {
    grid->reject(
        R"(a grid has its rows' headings, and then one column of results. For more, say what picks one: columns = "range".)");
  }
  return layout;
}

void read_shifts(StepDraft& step, Axis& axis) {
  if (const std::optional<Reader> shifts = step.table.find("shifts")) {
    axis.shifts = step.phrases.modifiers(*shifts, false);
  }
  const std::optional<Reader> under = step.table.find("under-first");
  axis.forbids_under = under && under->one_of(named("first", "forbidden")) == 1;
}

Axis read_row_key(StepDraft& step, const Reader& key) {
  if (names_dice(step, key)) {
    const std::size_t given = step.given.size();
    const std::optional<Cell> total = add_throw(step, key);
    if (!total) {
      key.reject("this die has symbols, and no total. Throw it in a step above, and look up one of its symbols.");
    }
    step.given.resize(given);
    return {.key = amount_of(step.read_back(*total, "the throw")), .written = key.text()};
  }
  refuse_keys(step.table, named("modifiers", "round", "least", "most"),
              R"(this goes with a look-up of dice, such as "2d6". For a number, put it in that number's own step.)");
  return read_key(step, key);
}

}  // namespace

Cell add_look_up(StepDraft& step, const Reader& key) {
  const Layout layout = read_layout(step.table);
  Table table;
  if (const std::optional<Reader> columns = step.table.find("columns")) {
    Axis axis = read_key(step, *columns);
    axis.is_column = true;
    read_shifts(step, axis);
    axis.is_quiet =
        axis.by == Axis::By::word && axis.shifts.empty() && axis.key.parts[0].operand.kind == Operand::Kind::step;
    table.column = add_axis(step, std::move(axis), layout.columns, *columns);
  }
  Axis axis = read_row_key(step, key);
  if (!table.column) {
    read_shifts(step, axis);
  }
  axis.is_quiet = axis.by != Axis::By::ratio && axis.shifts.empty();
  table.key = axis.is_quiet ? axis.key : Amount();
  table.row = add_axis(step, std::move(axis), layout.rows, key);

  const Reader place = step.table[step.table.find("rows") ? "rows" : "grid"];
  Readings readings(step, layout.entries, place);
  const std::size_t width = layout.entries.size() / layout.rows.size();
  for (std::size_t entry = 0; entry < layout.entries.size(); ++entry) {
    table.readings.resize((entry / width) + 1);
    table.readings.back().push_back(readings.read(layout.entries[entry]));
  }
  return std::move(readings).add(std::move(table));
}

Cell add_first_fit(StepDraft& step, const Reader& lines) {
  Entries all = lines_of(lines);
  // A house file's lines come after the game's own.
  std::ranges::stable_partition(all, [](const auto& line) { return fold(line.first) != "otherwise"; });
  if (all.empty() || fold(all.back().first) != "otherwise") {
    lines.reject(R"(some line must always fit. End with otherwise = "...".)");
  }
  std::vector<Scribble> entries;
  for (const auto& [condition, value] : all) {
    entries.push_back(scribble_of(value.as_cell(), value));
  }
  Readings readings(step, entries, lines);
  FirstFit fit;
  for (std::size_t place = 0; place < all.size(); ++place) {
    FirstFit::Line& line = fit.lines.emplace_back(FirstFit::Line{{}, readings.read(entries[place])});
    const Reader& value = all[place].second;
    if (place + 1 < all.size()) {
      value.attempt([&] { line.when = step.phrases.condition(all[place].first, value); });
    }
  }
  return std::move(readings).add(std::move(fit));
}

}  // namespace volley::own
