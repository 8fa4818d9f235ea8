// Finding a roster's header among the rows of a spreadsheet, and sorting the cells below it by their keys.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "game/roster_columns.hpp"
#include "volley/tables/files.hpp"

namespace volley {

/// A row below the header.
struct RosterRow {
  struct Cell {
    RosterKey key;
    /// Never empty.
    std::string text;
    /// ", row 4, column E (Weapon)".
    std::string place;
  };

  std::size_t number = 0;
  std::vector<Cell> cells;
  /// The corps or the like that it is listed under. The game has no such thing, but two of them may each have a "1st
  /// Brigade".
  std::string under{};

  /// Null if its cell is empty.
  [[nodiscard]] const Cell* find(const RosterKey& key) const;
};

/// Leaves out titles, totals and repeated headers. See `outline_roster` for the last two arguments.
std::vector<RosterRow> read_roster_grid(const Source& sheet, const RosterShape& shape, const RosterHeadings& headings,
                                        Files& files, std::vector<std::string>& passed_over);

}  // namespace volley
