#pragma once

#include <string>
#include <utility>
#include <vector>

#include "volley/core/ids.hpp"

namespace volley {

/// How much a unit wants to be seen, where a status cannot show them all.
enum class Notice {
  quiet,
  /// It is worse off than it began, or has done something this turn.
  marked,
  /// It is fighting, firing or under fire.
  engaged,
  /// The turn waits for it.
  due
};

/// Something to read (a status, a reference sheet), in plain text that each format escapes for itself.
struct Document {
  using Row = std::vector<std::string>;

  struct UnitRow {
    UnitId unit;
    Notice notice;
  };

  struct Block {
    /// A card is cut out: its `text` is its title, over rows with no header.
    enum class Kind { heading, paragraph, table, card };
    Kind kind = Kind::paragraph;
    std::string text;
    /// A table's first row names its columns.
    std::vector<Row> rows;
    /// It says what to type.
    bool hint = false;
    /// For a table of units, whose each row is, after the first.
    std::vector<UnitRow> units{};
    /// Its first column names a group, which is shown once for the rows that share it.
    bool grouped = false;
  };

  std::string title;
  std::vector<Block> blocks;

  void heading(std::string text) { blocks.push_back({Block::Kind::heading, std::move(text), {}}); }
  void paragraph(std::string text) { blocks.push_back({Block::Kind::paragraph, std::move(text), {}}); }
  void hint(std::string text) { blocks.push_back({.text = std::move(text), .hint = true}); }
  void table(Row columns) { blocks.push_back({Block::Kind::table, {}, {std::move(columns)}}); }
  void card(std::string name) { blocks.push_back({Block::Kind::card, std::move(name), {}}); }
  /// Adds to the table or card last begun.
  void row(Row cells) { blocks.back().rows.push_back(std::move(cells)); }
  /// For a status, a table with one unit in each row. `game/status.hpp` sets them side by side and folds them.
  void unit_row(UnitId unit, Notice notice, Row cells) {
    blocks.back().units.push_back({unit, notice});
    row(std::move(cells));
  }

  /// For a report.
  [[nodiscard]] Document without_hints() && {
    std::erase_if(blocks, [](const Block& block) { return block.hint; });
    return std::move(*this);
  }
};

}  // namespace volley
