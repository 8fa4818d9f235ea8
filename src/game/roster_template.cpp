// A TOML roster as the rows of a spreadsheet.

#include <algorithm>
#include <utility>

#include "game/roster_columns.hpp"
#include "volley/game/roster_sheet.hpp"

namespace volley {
namespace {

class RosterTemplate {
 public:
  explicit RosterTemplate(const RosterShape& shape) : shape_(&shape), headings_(shape), row_(headings_.keys().size()) {}

  std::vector<Document::Row> rows(const Reader& roster) && {
    put_keys(Of::game, roster);
    if (shape_->sides.empty()) {
      add_groups(roster);
    }
    for (const Reader& side : list_of(roster, shape_->sides)) {
      put_keys(Of::side, side);
      add_groups(side);
    }
    return with_header();
  }

 private:
  using Of = RosterKey::Of;

  static std::vector<Reader> list_of(const Reader& table, std::string_view key) {
    const std::optional<Reader> list = table.find(key);
    return list ? list->list() : std::vector<Reader>();
  }

  void put(const RosterKey& key, std::string text) {
    row_[std::ranges::find(headings_.keys(), key) - headings_.keys().begin()] = std::move(text);
  }

  void put_keys(Of of, const Reader& table) {
    for (const RosterKey& key : headings_.keys()) {
      std::optional<Reader> value = key.of == of && !is_leader(key) ? std::optional(table) : std::nullopt;
      for (const std::string_view part : split(key.key, '.')) {
        value = value ? value->find(part) : std::nullopt;
      }
      if (value) {
        put(key, value->as_cell());
      }
    }
  }

  [[nodiscard]] bool is_leader(const RosterKey& key) const { return std::ranges::count(shape_->leaders, key.key) > 0; }

  void add_groups(const Reader& holder) {
    if (shape_->groups.empty()) {
      add_units(holder);
    }
    for (const Reader& group : list_of(holder, shape_->groups)) {
      if (shape_->sides.empty()) {
        put(side_name_key, group.text_or("side", group["name"].text()));
      }
      put_keys(Of::group, group);
      add_units(group);
    }
  }

  void add_units(const Reader& holder) {
    for (const std::string_view rank : shape_->leaders) {
      if (const std::optional<Reader> leader = holder.find(rank)) {
        put(rank_key, std::string(rank));
        add_unit(*leader);
      }
    }
    for (const std::string_view list : {shape_->units, shape_->others}) {
      for (const Reader& unit : list_of(holder, list)) {
        add_unit(unit);
      }
    }
  }

  /// Ends the row. What the game, a side or a group has is written only on its first.
  void add_unit(const Reader& unit) {
    if (unit.is_table()) {
      put_keys(Of::unit, unit);
    } else {
      put(unit_name_key, unit.text());
    }
    rows_.push_back(std::exchange(row_, Document::Row(row_.size())));
  }

  /// A column that is empty is kept, to be filled in, unless it is one that few would want.
  [[nodiscard]] std::vector<Document::Row> with_header() const {
    std::vector<Document::Row> table(rows_.size() + 1);
    for (std::size_t column = 0; column < row_.size(); ++column) {
      const RosterKey& key = headings_.keys()[column];
      const std::string heading = headings_.heading(key);
      const bool is_usual = key.key == "name" || (heading == key.key && !is_leader(key));
      if (!is_usual && std::ranges::all_of(rows_, [&](const Document::Row& row) { return row[column].empty(); })) {
        continue;
      }
      table[0].push_back(heading);
      for (std::size_t row = 0; row < rows_.size(); ++row) {
        table[row + 1].push_back(rows_[row][column]);
      }
    }
    return table;
  }

  const RosterShape* shape_;
  RosterHeadings headings_;
  /// A cell for each key.
  Document::Row row_;
  std::vector<Document::Row> rows_;
};

}  // namespace

std::vector<Document::Row> roster_rows(const Reader& roster, const RosterShape& shape) {
  return RosterTemplate(shape).rows(roster);
}

}  // namespace volley
