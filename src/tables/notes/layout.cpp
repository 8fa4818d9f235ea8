#include "tables/notes/layout.hpp"

#include <algorithm>

#include "tables/row_keys.hpp"
#include "tables/table_names.hpp"
#include "volley/core/format.hpp"

namespace volley::notes {
namespace {

constexpr auto weight_words = named("weight", "weights", "weighting", "wt", "chance", "chances", "odds", "frequency",
                                    "freq", "probability", "likelihood", "percent");
constexpr auto least_words = named("min", "from", "low", "floor", "minimum", "roll-min", "min-roll");
constexpr auto most_words = named("max", "to", "high", "ceiling", "maximum", "roll-max", "max-roll");

/// A table with its totals along the top, as rulebooks often print them, is turned on its side.
void turn_if_sideways(std::vector<SheetRow>& rows) {
  const std::vector<std::string>& top = rows[0].cells;
  const auto opens_with_key = [](const SheetRow& row) { return is_key(row.cell(0)); };
  if (top.size() < 3 || rows.size() < 2 || !std::all_of(top.begin() + 1, top.end(), is_key) ||
      !heads_rolls(rows[0], 0) || std::ranges::any_of(rows, opens_with_key) ||
      top.size() * rows.size() > limits::faces) {
    return;
  }
  std::vector<SheetRow> turned(top.size(), {.number = rows[0].number});
  for (std::size_t column = 0; column < top.size(); ++column) {
    for (const SheetRow& row : rows) {
      turned[column].cells.emplace_back(row.cell(column));
    }
  }
  rows = std::move(turned);
}

/// A D66 table in six rows and six columns becomes one of 36 rows.
void unfold_if_d66(std::vector<SheetRow>& rows) {
  constexpr std::size_t faces = 6;
  if (rows.size() != faces + 1 || rows[0].cells.size() != faces + 1 ||
      fold(header_dice(rows[0].cell(0)).notation) != "d66") {
    return;
  }
  std::vector<SheetRow> unfolded = {{rows[0].number, {"d66", ""}}};
  for (std::size_t tens = 1; tens <= faces; ++tens) {
    if (rows[tens].cell(0) != std::to_string(tens) || rows[0].cell(tens) != std::to_string(tens)) {
      return;
    }
    for (std::size_t units = 1; units <= faces; ++units) {
      unfolded.push_back({rows[tens].number, {formatted("{}{}", tens, units), std::string(rows[tens].cell(units))}});
    }
  }
  rows = std::move(unfolded);
}

bool heads_later_keys(GridRows rows, std::size_t row, KeyColumn key) {
  if (rows[row].cells.size() < 2 || row + 1 == rows.size()) {
    return false;
  }
  const auto has_key = [&](const SheetRow& each) { return is_key(each.cell(key.column)); };
  return key.kind == KeyColumn::Kind::weights || (row < 3 && std::ranges::any_of(rows, has_key));
}

void drop_empty_margin(std::vector<SheetRow>& rows) {
  std::ptrdiff_t margin = std::ssize(rows[0].cells);
  for (const SheetRow& row : rows) {
    margin = std::min(margin, std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin());
  }
  for (SheetRow& row : rows) {
    row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
  }
}

}  // namespace

bool is_one_of(NameList words, std::string_view cell) {
  constexpr std::size_t longest_word = 16;
  return cell.size() <= longest_word && std::ranges::count(words, slug(cell)) > 0;
}

bool is_key(std::string_view cell) { return !spans_in(cell).empty(); }
bool opens_with_digit(std::string_view cell) { return !cell.empty() && cell[0] >= '0' && cell[0] <= '9'; }

DiceMention header_dice(std::string_view cell) {
  if (cell.find("[[") != std::string_view::npos) {
    return {.rest = std::string(cell)};
  }
  std::string_view formula = cell.substr(cell.find(':') + 1);
  formula = trim(formula.substr(0, formula.find_first_of("|`")));
  const bool is_one_word = formula.find_first_of(" /,") == std::string_view::npos;
  const bool is_roller = fold(cell).find("dice:") != std::string::npos;
  if ((is_roller || (is_one_word && formula == cell)) && fold(formula).find("d00") == std::string::npos &&
      is_dice(formula)) {
    return {.notation = std::string(formula)};
  }
  return dice_in(cell);
}

bool heads_rolls(const SheetRow& row, std::size_t column) {
  const DiceMention mention = header_dice(row.cell(column));
  if (mention.notation.empty() && !mention.several) {
    return is_one_of(roll_words, row.cell(column));
  }
  // Further along, "Damage (d6)" is more likely a result.
  return column == 0 || slug(mention.rest).empty() || is_one_of(roll_words, mention.rest);
}

std::optional<KeyColumn> key_column_of(const SheetRow& header) {
  if (is_key(header.cell(0))) {
    return std::nullopt;
  }
  std::optional<KeyColumn> weights;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (heads_rolls(header, column)) {
      return KeyColumn{KeyColumn::Kind::totals, column};
    }
    if (is_one_of(least_words, header.cell(column)) && is_one_of(most_words, header.cell(column + 1))) {
      return KeyColumn{KeyColumn::Kind::bounds, column};
    }
    if (!weights && (is_one_of(weight_words, header.cell(column)) || header.cell(column) == "%")) {
      weights = {KeyColumn::Kind::weights, column};
    }
  }
  return weights;
}

std::optional<Layout> layout_of(GridRows rows) {
  // Failing those, a header whose first key is a mistake.
  std::optional<Layout> headed;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::optional<KeyColumn> key = key_column_of(rows[row]);
    const std::string_view below = key && row + 1 < rows.size() ? rows[row + 1].cell(key->column) : "";
    const bool is_weight = key && key->kind == KeyColumn::Kind::weights && opens_with_digit(below);
    if (is_key(below) || is_weight || (opens_with_digit(below) && dice_in(below).notation.empty())) {
      // Ranges under "Chance" are totals.
      const bool is_range = is_weight && below.find_first_of("-\xE2") != std::string_view::npos;
      return Layout{row, row + 1, is_range ? KeyColumn{.column = key->column} : *key, true};
    }
    if (!headed && key && heads_later_keys(rows, row, *key)) {
      headed = Layout{row, row + 1, *key, true};
    }
    if (rows[row].cells.size() > 1 && is_key(rows[row].cell(0))) {
      const bool has_header = row > 0 && rows[row - 1].cells.size() > 1;
      return headed.value_or(Layout{has_header ? std::optional(row - 1) : std::nullopt, row});
    }
  }
  return headed;
}

void straighten(std::vector<SheetRow>& rows) {
  drop_empty_margin(rows);
  turn_if_sideways(rows);
  unfold_if_d66(rows);
}

}  // namespace volley::notes
