#include "game/unit_table.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/game/status.hpp"

namespace volley {
namespace {

using Block = Document::Block;
/// Places among a table's units.
using Picked = std::vector<std::size_t>;

constexpr std::size_t screen_columns = 80;
/// Of a terminal's 24, one is for the prompt, and one may say that the page holds secrets.
constexpr int screen_lines = 22;
constexpr int fewest_rows = 4;
constexpr std::size_t column_gap = 2;
constexpr std::size_t most_abreast = 3;

bool lists_units(const Block& block) { return !block.units.empty(); }

int lines_of(const std::string& text) { return static_cast<int>(wrap(text, screen_columns).size()); }

/// All but the rows of units. A table that follows another has a blank line before it, and so has a heading.
int other_lines(const Document& page) {
  int lines = lines_of(page.title);
  bool after_table = false;
  for (const Block& block : page.blocks) {
    const bool is_table = block.kind == Block::Kind::table;
    if (is_table) {
      lines += static_cast<int>(block.rows.size() - block.units.size()) + (after_table ? 1 : 0);
    } else {
      lines += lines_of(block.text) + (block.kind == Block::Kind::heading ? 1 : 0);
    }
    after_table = is_table;
  }
  return lines;
}

std::vector<std::size_t> column_widths(const std::vector<Document::Row>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const Document::Row& row : rows) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      widths[column] = std::max(widths[column], width(row[column]));
    }
  }
  return widths;
}

std::size_t total_width(std::span<const std::size_t> widths) {
  std::size_t total = 0;
  for (const std::size_t each : widths) {
    total += each > 0 ? each + column_gap : 0;
  }
  return total;
}

/// The lines below the heading. In a table that is too wide, the widest columns are narrowed and their cells wrap.
int height_of(const std::vector<Document::Row>& rows) {
  std::vector<std::size_t> widths = column_widths(rows);
  while (total_width(widths) > screen_columns && std::ranges::max(widths) > 1) {
    --*std::ranges::max_element(widths);
  }
  std::size_t lines = 0;
  for (const Document::Row& row : rows) {
    std::size_t tallest = 1;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      tallest = std::max(tallest, wrap(row[column], widths[column]).size());
    }
    lines += tallest;
  }
  return static_cast<int>(lines) - 1;
}

std::vector<Document::Row> side_by_side(const Block& table, const std::vector<Picked>& columns) {
  const std::size_t cells = table.rows[0].size();
  std::vector<Document::Row> rows(1 + std::ranges::max(columns, {}, &Picked::size).size());
  for (const Picked& column : columns) {
    rows[0].insert(rows[0].end(), table.rows[0].begin(), table.rows[0].end());
    for (std::size_t line = 0; line + 1 < rows.size(); ++line) {
      Document::Row row = line < column.size() ? table.rows[column[line] + 1] : Document::Row();
      row.resize(cells);
      if (table.grouped && line > 0 && line < column.size() && row[0] == table.rows[column[line - 1] + 1][0]) {
        row[0].clear();
      }
      rows[line + 1].insert(rows[line + 1].end(), row.begin(), row.end());
    }
  }
  return rows;
}

/// The ways to deal units into columns, the plainest first.
std::vector<std::vector<Picked>> deals_of(const Block& table, const Picked& picked, const Directory& names) {
  std::vector<std::vector<Picked>> deals = {{picked}};
  std::map<std::optional<SideId>, Picked> sides;
  for (const std::size_t place : picked) {
    sides[names.side_of(names[table.units[place].unit])].push_back(place);
  }
  if (sides.size() == 2) {
    deals.push_back({sides.begin()->second, sides.rbegin()->second});
  }
  for (std::size_t abreast = 2; abreast <= std::min(most_abreast, picked.size()); ++abreast) {
    const std::size_t depth = (picked.size() + abreast - 1) / abreast;
    std::vector<Picked>& columns = deals.emplace_back((picked.size() + depth - 1) / depth);
    for (std::size_t place = 0; place < picked.size(); ++place) {
      columns[place / depth].push_back(picked[place]);
    }
  }
  return deals;
}

/// The first layout that has no more than `room` rows, or else the shortest that is not too wide.
std::vector<Document::Row> laid_out(const Block& table, const Picked& picked, const Directory& names, int room) {
  std::vector<Document::Row> best;
  for (const std::vector<Picked>& deal : deals_of(table, picked, names)) {
    std::vector<Document::Row> rows = side_by_side(table, deal);
    if (best.empty() || (rows.size() < best.size() && total_width(column_widths(rows)) <= screen_columns)) {
      best = std::move(rows);
    }
    if (height_of(best) <= room) {
      break;
    }
  }
  return best;
}

/// "Not shown: France f3 to f40; Russia r1 to r42."
std::string folded_away(const Block& table, const Picked& shown, const Directory& names) {
  constexpr std::size_t most_runs = 6;
  std::map<std::optional<SideId>, std::vector<std::string>> sides;
  int wanting_notice = 0;
  for (std::size_t place = 0; place < table.units.size(); ++place) {
    if (!std::ranges::binary_search(shown, place)) {
      const Name& unit = names[table.units[place].unit];
      sides[names.side_of(unit)].push_back(unit.handle());
      wanting_notice += table.units[place].notice > Notice::marked ? 1 : 0;
    }
  }
  std::vector<std::string> parts;
  for (const auto& [side, handles] : sides) {
    const std::string list = listed_briefly(handles, std::max<std::size_t>(2, most_runs / sides.size()));
    parts.push_back(side ? formatted("{} {}", names.sides[*side], list) : list);
  }
  const std::string of_them = wanting_notice > 0 ? formatted(", {} of them engaged or due", wanting_notice) : "";
  return formatted("Not shown{}: {}. \"status NAME\" shows a unit, group or side.", of_them, join(parts, "; "));
}

/// Returns what to say of the units that are left out, if any are.
std::string fit_table(Block& table, const Directory& names, int room) {
  Picked all(table.units.size());
  std::iota(all.begin(), all.end(), 0);
  if (std::vector<Document::Row> rows = laid_out(table, all, names, room); height_of(rows) <= room) {
    table.rows = std::move(rows);
    return "";
  }
  const auto notice = [&](std::size_t place) { return table.units[place].notice; };
  std::ranges::stable_sort(all, std::greater(), notice);
  all.resize(std::min(all.size(), most_abreast * room));
  for (;; all.pop_back()) {
    Picked shown = all;
    std::ranges::sort(shown);
    std::string rest = folded_away(table, shown, names);
    const int left = std::max(room - lines_of(rest), 1);
    if (std::vector<Document::Row> rows = laid_out(table, shown, names, left);
        shown.empty() || height_of(rows) <= left) {
      table.rows = std::move(rows);
      return rest;
    }
  }
}

void drop_empty_tables(Document& page) {
  std::erase_if(page.blocks, [](const Block& block) { return lists_units(block) && block.rows.size() == 1; });
}

}  // namespace

void fit_to_screen(Document& page, const Directory& names) {
  int room = screen_lines - other_lines(page);
  auto tables_left = std::ranges::count_if(page.blocks, lists_units);
  for (auto table = page.blocks.begin(); table != page.blocks.end(); ++table) {
    if (!lists_units(*table)) {
      continue;
    }
    const int kept_back = static_cast<int>(--tables_left) * fewest_rows;
    std::string rest = fit_table(*table, names, std::max(room - kept_back, fewest_rows));
    room -= height_of(table->rows);
    if (!rest.empty()) {
      room -= lines_of(rest);
      table = page.blocks.insert(table + 1, {.text = std::move(rest)});
    }
  }
  drop_empty_tables(page);
}

void keep_units(Document& page, const Directory& names, FunctionRef<bool(UnitId)> wanted) {
  const int room = screen_lines - other_lines(page);
  for (Block& table : page.blocks) {
    Picked picked;
    for (std::size_t place = 0; place < table.units.size(); ++place) {
      if (wanted(table.units[place].unit)) {
        picked.push_back(place);
      }
    }
    if (lists_units(table)) {
      table.rows = laid_out(table, picked, names, room);
    }
  }
  drop_empty_tables(page);
}

}  // namespace volley
