// Tables in rows of cells: which row is the header, and which column holds the keys.

#include <algorithm>
#include <optional>

#include "tables/notes/draft.hpp"
#include "tables/row_keys.hpp"
#include "tables/table_names.hpp"
#include "volley/core/format.hpp"

namespace volley::notes {
namespace {

using GridRows = std::span<const SheetRow>;

constexpr auto roll_words = named("roll", "rolls", "die", "dice", "throw", "die-roll", "dice-roll", "dr", "d");
constexpr auto number_words = named("", "no", "nr", "n", "number", "result", "score", "total", "range", "key");
constexpr auto weight_words = named("weight", "weights", "weighting", "wt", "chance", "chances", "odds", "frequency",
                                    "freq", "probability", "likelihood", "percent");
constexpr auto least_words = named("min", "from", "low", "floor", "minimum", "roll-min", "min-roll");
constexpr auto most_words = named("max", "to", "high", "ceiling", "maximum", "roll-max", "max-roll");
constexpr auto result_words =
    named("result", "results", "text", "entry", "entries", "name", "item", "outcome", "description", "effect", "value");

bool is_one_of(NameList words, std::string_view cell) {
  constexpr std::size_t longest_word = 16;
  return cell.size() <= longest_word && std::ranges::count(words, slug(cell)) > 0;
}

bool is_key(std::string_view cell) { return !spans_in(cell).empty(); }
bool opens_with_digit(std::string_view cell) { return !cell.empty() && cell[0] >= '0' && cell[0] <= '9'; }

/// The dice that a header names. The whole of it may be notation such as "dice: 2d20kh|form".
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

/// What the header says of the column that decides the row.
struct KeyColumn {
  enum class Kind { totals, bounds, weights };

  Kind kind = Kind::totals;
  std::size_t column = 0;
};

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

/// Where a table's header and body are. Any rows before them are titles.
struct Layout {
  std::optional<std::size_t> header;
  std::size_t body = 0;
  KeyColumn key{};
  /// The header says what the keys are.
  bool labelled = false;
};

/// Looks for a header with a key just below it, or for the first row that opens with a key.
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
    if (!headed && key && rows[row].cells.size() > 1 && row + 1 < rows.size()) {
      const auto has_key = [&](const SheetRow& each) { return is_key(each.cell(key->column)); };
      const bool is_keyed = key->kind == KeyColumn::Kind::weights || (row < 3 && std::ranges::any_of(rows, has_key));
      headed = is_keyed ? std::optional(Layout{row, row + 1, *key, true}) : std::nullopt;
    }
    if (rows[row].cells.size() > 1 && is_key(rows[row].cell(0))) {
      if (headed) {
        return headed;
      }
      const bool has_header = row > 0 && rows[row - 1].cells.size() > 1;
      return Layout{has_header ? std::optional(row - 1) : std::nullopt, row};
    }
  }
  return headed;
}

/// The cells in some columns, but for the keys. With one heading or none, they are one text that held commas.
std::vector<std::string> results_in(const SheetRow& row, std::span<const std::size_t> columns, std::size_t rest_from) {
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const std::size_t column : columns) {
    cells.emplace_back(row.cell(column));
  }
  cells.resize(std::max<std::size_t>(cells.size(), 1));
  for (std::size_t column = rest_from; column < row.cells.size(); ++column) {
    if (!row.cells[column].empty()) {
      cells.back().append(cells.back().empty() ? "" : ", ").append(row.cells[column]);
    }
  }
  return cells;
}

/// Reads one table that has keys or weights.
class KeyedGrid {
 public:
  KeyedGrid(GridRows rows, const Layout& layout, std::span<const NearbyDice> nearby) : rows_(rows), layout_(layout) {
    if (layout.header) {
      header_ = rows[*layout.header];
    }
    std::size_t titles = layout.header.value_or(layout.body);
    // The dice may have a row to themselves, below the headings.
    if (header_.cells.size() == 1 && titles > 0 && rows[titles - 1].cells.size() > 1) {
      const std::vector<std::string>& above = rows[--titles].cells;
      header_.cells.insert(header_.cells.end(), above.begin() + 1, above.end());
    }
    for (const SheetRow& title : rows.first(titles)) {
      take_title(join(title.cells, " "), titles_, nearby_);
    }
    nearby_.insert(nearby_.end(), nearby.begin(), nearby.end());
    find_end();
  }

  /// How many of the rows are this table's.
  [[nodiscard]] std::size_t size() const { return end_; }

  void add_to(std::vector<Draft>& drafts) const {
    std::vector<std::size_t> starts = {layout_.key.column};
    for (std::size_t column = starts[0] + 2; column + 1 < header_.cells.size(); ++column) {
      const bool repeats = header_.cell(column) == header_.cell(starts[0]) || heads_rolls(header_, column);
      if (layout_.key.kind == KeyColumn::Kind::totals && repeats && is_key(rows_[layout_.body].cell(column))) {
        starts.push_back(column++);
      }
    }
    const std::size_t first = drafts.size();
    for (std::size_t part = 0; part < starts.size(); ++part) {
      Draft draft = read_part(starts[part], part == 0 ? 0 : starts[part],
                              part + 1 < starts.size() ? std::optional(starts[part + 1]) : std::nullopt);
      if (part > 0 && continues(drafts.back(), draft)) {
        std::ranges::move(draft.rows, std::back_inserter(drafts.back().rows));
      } else {
        drafts.push_back(std::move(draft));
      }
    }
    for (Draft& draft : std::span(drafts).subspan(first)) {
      if (layout_.key.kind == KeyColumn::Kind::weights) {
        settle_weighted(draft);
      } else {
        settle_keyed(draft, nearby_);
      }
    }
  }

 private:
  /// A long table is often folded into halves that stand side by side.
  static bool continues(const Draft& left, const Draft& right) {
    const std::vector<Span> first = left.rows.empty() ? std::vector<Span>() : spans_in(left.rows[0].key);
    return left.dice == right.dice && !first.empty() && spans_in(right.rows[0].key)[0].from > first[0].to;
  }

  /// The table ends where the titles or the header of another begin.
  void find_end() {
    const std::size_t column = layout_.key.column;
    end_ = layout_.body + 1;
    std::size_t last_key = layout_.body;
    for (std::size_t row = end_; row < rows_.size(); ++row) {
      const std::string_view key = rows_[row].cell(column);
      if (opens_with_digit(key) ? key.find_first_of("dD") == std::string_view::npos : is_key(key)) {
        last_key = row;
        end_ = row + 1;
      } else if (row + 1 < rows_.size() && key_column_of(rows_[row]) && !carries_on(last_key, row)) {
        return;
      }
    }
    end_ = rows_.size();
  }

  /// Whether a row is only the header again, as at the top of a second page.
  [[nodiscard]] bool carries_on(std::size_t last_key, std::size_t row) const {
    const std::vector<Span> before = spans_in(rows_[last_key].cell(layout_.key.column));
    const std::vector<Span> after = spans_in(rows_[row + 1].cell(layout_.key.column));
    const bool rises = !before.empty() && !after.empty() && after[0].from > before.back().to;
    const bool is_weighted = layout_.key.kind == KeyColumn::Kind::weights;
    return rows_[row].cells == header_.cells && (is_weighted ? row == last_key + 1 : rises);
  }

  [[nodiscard]] Intent intent_of(std::size_t key) const {
    if (layout_.labelled) {
      return layout_.key.kind == KeyColumn::Kind::totals && heads_rolls(header_, key) ? Intent::sure : Intent::likely;
    }
    // In a wargame, "Range" is in inches.
    const bool numbers = is_one_of(number_words, header_.cell(key)) && slug(header_.cell(key)) != "range";
    return numbers ? Intent::likely : Intent::doubtful;
  }

  /// The columns from `from` to just before `to`, or to the last.
  [[nodiscard]] Draft read_part(std::size_t key, std::size_t from, std::optional<std::size_t> to) const {
    const bool has_bounds = layout_.key.kind == KeyColumn::Kind::bounds;
    const std::size_t keys_end = key + (has_bounds ? 2 : 1);
    const std::size_t headed = std::max(to.value_or(header_.cells.size()), keys_end);
    Draft draft = {
        .line = rows_[layout_.header.value_or(layout_.body)].number, .intent = intent_of(key), .titles = titles_};
    const GridRows body = rows_.first(end_).subspan(layout_.body);
    std::vector<std::size_t> columns;
    for (std::size_t column = from; column < headed; ++column) {
      const auto is_filled = [&](const SheetRow& row) { return !row.cell(column).empty(); };
      if ((column < key || column >= keys_end) && std::ranges::any_of(body, is_filled)) {
        columns.push_back(column);
        draft.columns.emplace_back(header_.cell(column));
      }
    }
    read_header(draft, key);
    draft.rows.reserve(body.size());
    for (const SheetRow& row : body) {
      std::string totals(row.cell(key));
      if (has_bounds && !row.cell(key + 1).empty()) {
        totals.append("..").append(row.cell(key + 1));
      }
      std::vector<std::string> cells = results_in(row, columns, to ? row.cells.size() : headed);
      const bool is_blank = std::ranges::all_of(cells, &std::string::empty);
      if (row.cells == header_.cells || (is_blank && slug(totals).empty())) {
        continue;
      }
      if (is_result(totals, cells[0])) {
        draft.rows.push_back({row.number, std::move(totals), std::move(cells)});
      } else {
        draft.unused.push_back(row.number);
      }
    }
    return draft;
  }

  [[nodiscard]] bool is_result(std::string_view key, std::string_view text) const {
    if (layout_.key.kind == KeyColumn::Kind::weights) {
      return !text.empty() && slug(text) != "total" && slug(text) != "sum" && slug(key) != "total";
    }
    // One that opens with a digit and is no key is a mistake, and is kept to be refused.
    return opens_with_digit(key) || is_key(key);
  }

  void read_header(Draft& draft, std::size_t key) const {
    const DiceMention mention = header_dice(header_.cell(key));
    draft.dice = mention.notation;
    if (mention.several) {
      draft.intent = Intent::likely;
      draft.fail(draft.line,
                 formatted("\"{}\" names several dice. Name one throw, such as d66 or d6+d8.", header_.cell(key)));
    }
    if (!draft.dice.empty() && !slug(mention.rest).empty() && !is_one_of(roll_words, mention.rest)) {
      draft.titles.push_back(mention.rest);
    }
    if (draft.columns.size() == 1) {
      if (!is_one_of(result_words, draft.columns[0]) && draft.columns[0].find("[[") == std::string::npos) {
        draft.titles.push_back(draft.columns[0]);
      }
      draft.columns.clear();
    }
  }

  GridRows rows_;
  Layout layout_;
  SheetRow header_;
  std::vector<std::string> titles_;
  std::vector<NearbyDice> nearby_;
  std::size_t end_ = 0;
};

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

void drop_empty_margin(std::vector<SheetRow>& rows) {
  std::ptrdiff_t margin = std::ssize(rows[0].cells);
  for (const SheetRow& row : rows) {
    margin = std::min(margin, std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin());
  }
  for (SheetRow& row : rows) {
    row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
  }
}

/// "Mud,3": a text and then a number, with no header that says what the number is.
std::optional<Draft> read_trailing_numbers(GridRows rows, std::span<const NearbyDice> nearby) {
  const auto is_such = [](const SheetRow& row) { return row.cells.size() == 2 && is_key(row.cells[1]); };
  const GridRows body(std::ranges::find_if(rows, is_such), rows.end());
  if (body.size() < 2 || !std::ranges::all_of(body, is_such)) {
    return std::nullopt;
  }
  Draft draft = {.line = body[0].number};
  bool are_totals = true;
  bool has_ranges = false;
  for (const SheetRow& row : body) {
    draft.rows.push_back({row.number, row.cells[1], {row.cells[0]}});
    are_totals = are_totals && whole_number(row.cells[1]) == std::ssize(draft.rows);
    has_ranges = has_ranges || !whole_number(row.cells[1]);
  }
  const bool has_header = body.size() < rows.size() && rows[rows.size() - body.size() - 1].cells.size() > 1;
  if (has_ranges) {
    settle_keyed(draft, nearby);
  } else if (are_totals || has_header) {
    draft.fail(draft.line,
               R"(the numbers may be totals, weights or neither. Head them with dice such as "d6", or "weight".)");
  } else {
    settle_weighted(draft);
  }
  return draft;
}

/// Rows with no keys, each as likely as another.
Draft read_unkeyed(GridRows rows, std::span<const NearbyDice> around, bool has_header) {
  Draft draft = {.line = rows[0].number};
  std::vector<NearbyDice> nearby;
  const SheetRow& top = rows[0];
  const DiceMention mention = header_dice(top.cell(0));
  const bool names_dice = !mention.notation.empty() && (has_header || slug(mention.rest).empty());
  const auto is_as_wide = [&](const SheetRow& row) { return row.cells.size() == top.cells.size(); };
  const bool has_columns = top.cells.size() > 1 && (has_header || std::ranges::all_of(rows, is_as_wide));
  std::vector<std::size_t> columns;
  if (has_header || names_dice || has_columns || is_one_of(result_words, top.cell(0))) {
    rows = rows.subspan(1);
    for (std::size_t column = 0; column < top.cells.size(); ++column) {
      if (std::ranges::any_of(rows, [&](const SheetRow& row) { return !row.cell(column).empty(); })) {
        columns.push_back(column);
        draft.columns.push_back(top.cells[column]);
      }
    }
  }
  if (has_header && columns.size() > 1) {
    draft.intent = Intent::unlikely;
  }
  if (names_dice) {
    nearby.push_back({mention.notation, true});
    draft.intent = columns.size() == 1 ? Intent::sure : draft.intent;
  }
  nearby.insert(nearby.end(), around.begin(), around.end());
  for (const SheetRow& row : rows) {
    draft.rows.push_back({row.number, "", results_in(row, columns, columns.empty() ? 0 : columns.back() + 1)});
  }
  if (draft.columns.size() == 1) {
    if (!is_one_of(result_words, draft.columns[0])) {
      draft.titles.push_back(dice_in(draft.columns[0]).rest);
    }
    draft.columns.clear();
  }
  settle_unkeyed(draft, nearby);
  return draft;
}

}  // namespace

std::vector<Draft> read_grid(std::vector<SheetRow> rows, std::span<const NearbyDice> nearby, bool has_header) {
  std::vector<Draft> drafts;
  if (rows.empty()) {
    return drafts;
  }
  drop_empty_margin(rows);
  turn_if_sideways(rows);
  for (GridRows left = rows; !left.empty();) {
    const std::optional<Layout> layout = layout_of(left);
    if (!layout) {
      std::optional<Draft> numbered = read_trailing_numbers(left, nearby);
      drafts.push_back(numbered ? std::move(*numbered) : read_unkeyed(left, nearby, has_header));
      break;
    }
    const KeyedGrid table(left, *layout, nearby);
    table.add_to(drafts);
    left = left.subspan(table.size());
  }
  return drafts;
}

}  // namespace volley::notes
