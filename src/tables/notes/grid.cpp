// Tables in rows of cells, from a spreadsheet or from Markdown.

#include <algorithm>
#include <optional>

#include "tables/notes/draft.hpp"
#include "tables/notes/layout.hpp"
#include "tables/row_keys.hpp"
#include "tables/table_names.hpp"
#include "volley/core/format.hpp"

namespace volley::notes {
namespace {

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
      // After a column of weapons, one headed "D6" may only say what each needs.
      const bool leads = layout_.key.kind == KeyColumn::Kind::totals && layout_.key.column == 0;
      return leads && heads_rolls(header_, key) ? Intent::sure : Intent::likely;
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
      const bool only_counts =
          column == 0 && key > 0 && is_one_of(index_words, header_.cell(0)) && is_key(body[0].cell(0));
      if ((column < key || column >= keys_end) && !only_counts && std::ranges::any_of(body, is_filled)) {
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
  straighten(rows);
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
