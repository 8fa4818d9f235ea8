// Gathering the rows of a spreadsheet into sides and groups, in the shape that the rule set's TOML has.

#include "volley/game/roster_sheet.hpp"

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include "game/roster_grid.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/status.hpp"
#include "volley/tables/cells.hpp"
#include "volley/tables/spreadsheet.hpp"

namespace volley {
namespace {

Outline* item_of(Outline& table, std::string_view key) {
  const auto found = std::ranges::find(table.items, key, &Outline::key);
  return found == table.items.end() ? nullptr : &*found;
}

/// The list or table of this key, which is added if it is new.
Outline& inner_of(Outline& table, std::string_view key, Outline::Kind kind) {
  if (Outline* known = item_of(table, key)) {
    return *known;
  }
  return table.items.emplace_back(
      Outline{.kind = kind, .key = std::string(key), .place = table.place, .row = table.row});
}

Outline table_for(const RosterRow& row) {
  return {.kind = Outline::Kind::table, .place = formatted(", row {}", row.number), .row = row.number};
}

Outline outline_of(const RosterRow::Cell& cell, std::string_view key, const RosterRow& row) {
  return {
      .kind = Outline::Kind::cell, .key = std::string(key), .text = cell.text, .place = cell.place, .row = row.number};
}

class RosterOutliner {
 public:
  RosterOutliner(const Source& sheet, const RosterShape& shape, const RosterHeadings& headings, Files& files)
      : sheet_(&sheet), shape_(&shape), headings_(&headings), files_(&files) {}

  void add(const RosterRow& row) {
    if (const RosterRow::Cell* name = row.find(side_name_key)) {
      enter_side(*name, row);
    }
    if (const RosterRow::Cell* name = row.find(group_name_key)) {
      enter_group(outline_of(*name, "name", row), row);
    }
    const bool has_unit = std::ranges::any_of(row.cells, [&](const auto& cell) { return makes_a_unit(cell.key); });
    Outline unit = table_for(row);
    for (const RosterRow::Cell& cell : row.cells) {
      if (cell.key == side_name_key || cell.key == group_name_key) {
        continue;
      }
      if (cell.key.of != Of::unit) {
        give(cell.key.of, cell, row);
      } else if (has_unit) {
        unit.items.push_back(outline_of(cell, cell.key.key, row));
      } else if (headings_->has({Of::group, cell.key.key})) {
        give(Of::group, cell, row);
      }
    }
    // A row with no unit may still have an empty tick box in each column.
    const auto is_unticked = [](const Outline& cell) {
      return cell.key != "name" && cell.key != "count" && flag_in_cell(cell.text) == false;
    };
    if (Holder* holder = std::ranges::all_of(unit.items, is_unticked) ? nullptr : holder_of(Of::unit, row)) {
      const bool is_other = item_of(unit, shape_->key_of_others) != nullptr;
      inner_of(holder->table, is_other ? shape_->others : shape_->units, Outline::Kind::list)
          .items.push_back(std::move(unit));
    }
  }

  Outline finish(std::vector<std::string>& passed_over) && {
    tell_keys_of_game(passed_over);
    std::vector<std::string> empty;
    const auto move_into = [&](Holder& outer, std::string_view list, Holder& inner) {
      if (inner.has_only_a_name()) {
        empty.push_back(inner.table.items[0].text);
      } else {
        inner_of(outer.table, list, Outline::Kind::list).items.push_back(std::move(inner.table));
      }
    };
    for (Holder& group : groups_) {
      const bool names_its_side = group.side != nullptr && shape_->sides.empty();
      if (names_its_side && !group.has_only_a_name()) {
        group.table.items.push_back(group.side->table.items[0]);
        group.table.items.back().key = "side";
      }
      move_into(shape_->sides.empty() ? game_ : *group.side, shape_->groups, group);
    }
    for (Holder& side : sides_) {
      if (!shape_->sides.empty()) {
        move_into(game_, shape_->sides, side);
      } else if (std::ranges::count(groups_, &side, &Holder::side) == 0) {
        empty.push_back(side.table.items[0].text);
      }
    }
    if (!empty.empty()) {
      passed_over.push_back(formatted("Left out, with no {}: {}.", shape_->units_word, listed_briefly(empty)));
    }
    if (!has_units_) {
      files_->refuse_mistakes();
      refuse("{} has no {} below its header. Give each a row.", sheet_->name, shape_->units_word);
    }
    return std::move(game_.table);
  }

 private:
  using Of = RosterKey::Of;

  /// The game, a side or a group. The name of a side or group is its first item.
  struct Holder {
    Outline table = {.kind = Outline::Kind::table};
    /// Of a group.
    Holder* side = nullptr;

    [[nodiscard]] bool has_only_a_name() const { return table.items.size() == 1; }
  };

  /// A key that both units and groups have is the group's, on a row with nothing else of a unit.
  [[nodiscard]] bool makes_a_unit(const RosterKey& key) const {
    return key == unit_name_key || (key.of == Of::unit && !headings_->has({Of::group, key.key}));
  }

  void enter_side(const RosterRow::Cell& name, const RosterRow& row) {
    Holder*& side = sides_by_name_[fold(name.text)];
    if (side == nullptr) {
      side = &sides_.emplace_back(Holder{table_for(row)});
      side->table.items.push_back(outline_of(name, "name", row));
    }
    if (std::exchange(side_, side) != side) {
      group_ = nullptr;
    }
  }

  void enter_group(Outline name, const RosterRow& row) {
    if (side_ == nullptr && !shape_->sides.empty()) {
      return;
    }
    Holder*& group = groups_by_name_[{side_, row.under, fold(name.text)}];
    if (group == nullptr) {
      group = &groups_.emplace_back(Holder{table_for(row), side_});
      group->table.items.push_back(std::move(name));
    }
    group_ = group;
  }

  /// Whose table a row's key of this kind goes into, or its unit. Null, and a mistake, if it has none.
  Holder* holder_of(Of of, const RosterRow& row) {
    if (of == Of::unit) {
      has_units_ = true;
      const Of outer = shape_->sides.empty() ? Of::game : Of::side;
      return holder_of(shape_->groups.empty() ? outer : Of::group, row);
    }
    if (of == Of::game) {
      return &game_;
    }
    // Units with no group above them make one, which is named for their side.
    if (of == Of::group && group_ == nullptr && side_ != nullptr) {
      enter_group(side_->table.items[0], row);
    }
    Holder* holder = of == Of::group ? group_ : side_;
    if (holder == nullptr && !std::exchange(told_of_no_side_, true)) {
      note(row, table_for(row).place,
           R"(this row has no side, and there is none above it. Name one, in a column "side".)");
    }
    return holder;
  }

  /// On a unit's row, such a key might be taken for the unit's own.
  void tell_keys_of_game(std::vector<std::string>& told) const {
    std::vector<std::string> values;
    for (const Outline& item : game_.table.items) {
      if (item.kind == Outline::Kind::cell) {
        values.push_back(formatted("{} {}", item.key, item.text));
      }
    }
    if (!values.empty()) {
      told.push_back(formatted("For the whole game, and not for each unit: {}.", join(values)));
    }
  }

  /// A key of the game, a side or a group, which may stand on any of its rows.
  void give(Of of, const RosterRow::Cell& cell, const RosterRow& row) {
    Holder* holder = holder_of(of, row);
    if (holder == nullptr) {
      return;
    }
    Outline* table = &holder->table;
    std::string_view key = cell.key.key;
    if (const std::size_t dot = key.find('.'); dot != std::string_view::npos) {
      table = &inner_of(*table, key.substr(0, dot), Outline::Kind::table);
      key.remove_prefix(dot + 1);
    }
    const Outline* earlier = item_of(*table, key);
    if (earlier == nullptr) {
      table->items.push_back(outline_of(cell, key, row));
    } else if (!cells_agree(earlier->text, cell.text)) {
      const std::string whose = of == Of::game ? "the game" : holder->table.items[0].text;
      const std::string cure = headings_->has({Of::unit, key})
                                   ? formatted(R"(A unit's own goes in a column "unit {}".)", key)
                                   : "Make them agree.";
      note(row, cell.place,
           formatted(R"({} has one {}, which is "{}" here but "{}" in row {}. {})", whose, key, cell.text,
                     earlier->text, earlier->row, cure));
    }
  }

  void note(const RosterRow& row, std::string_view place, std::string_view cause) {
    files_->note(row.number, formatted("{}{}: {}", sheet_->name, place, cause));
  }

  const Source* sheet_;
  const RosterShape* shape_;
  const RosterHeadings* headings_;
  Files* files_;
  Holder game_;
  /// In the order in which they are first named.
  std::deque<Holder> sides_;
  std::deque<Holder> groups_;
  std::map<std::string, Holder*> sides_by_name_;
  std::map<std::tuple<const Holder*, std::string, std::string>, Holder*> groups_by_name_;
  /// Those of the row above.
  Holder* side_ = nullptr;
  Holder* group_ = nullptr;
  bool has_units_ = false;
  bool told_of_no_side_ = false;
};

}  // namespace

bool is_roster_sheet(const Source& roster) {
  const auto is_its_ending = [name = fold(roster.name)](std::string_view ending) { return name.ends_with(ending); };
  if (std::ranges::any_of(named(".xlsx", ".xls", ".ods", ".numbers"), is_its_ending)) {
    refuse(R"({} is a workbook. Save its sheet as "CSV UTF-8", and give that file.)", roster.name);
  }
  const auto is_toml = [](std::string_view line) {
    const std::string_view key = trim(line.substr(0, line.find('=')));
    return line.find('=') != std::string_view::npos && !key.empty() &&
           key.find_first_of(",;\t") == std::string_view::npos;
  };
  return roster.form() == Source::Form::spreadsheet ||
         (roster.form() == Source::Form::text && std::ranges::none_of(split(roster.text, '\n'), is_toml));
}

Outline outline_roster(const Source& sheet, const RosterShape& shape, Files& files,
                       std::vector<std::string>& passed_over) {
  const RosterHeadings headings(shape);
  RosterOutliner outliner(sheet, shape, headings, files);
  for (const RosterRow& row : read_roster_grid(sheet, shape, headings, files, passed_over)) {
    outliner.add(row);
  }
  return std::move(outliner).finish(passed_over);
}

std::string rules_of_sheet(const Source& sheet) {
  std::optional<std::size_t> column;
  for (const SheetRow& row : read_spreadsheet(sheet)) {
    if (column && !row.cell(*column).empty()) {
      return std::string(row.cell(*column));
    }
    const auto heading = std::ranges::find(row.cells, rules_key.key, fold);
    const bool is_header =
        std::ranges::find_first_of(row.cells, named("name", "unit", "count"), {}, fold) != row.cells.end();
    if (is_header && heading != row.cells.end()) {
      column = heading - row.cells.begin();
    }
  }
  return "";
}

std::vector<std::string_view> keys_of(const RosterShape& shape) {
  std::vector<std::string_view> keys = {rules_key.key, "side", shape.sides, shape.groups, shape.units, shape.others};
  const RosterHeadings headings(shape);
  for (const RosterKey& each : headings.keys()) {
    std::ranges::copy(split(each.key, '.'), std::back_inserter(keys));
  }
  return keys;
}

}  // namespace volley
