#pragma once

#include <string>
#include <utility>
#include <vector>

namespace volley {

/// Something to read (a status, a reference sheet), in plain text that each format escapes for itself.
struct Document {
  using Row = std::vector<std::string>;

  struct Block {
    enum class Kind { heading, paragraph, table };
    Kind kind = Kind::paragraph;
    std::string text;
    /// A table's first row names its columns.
    std::vector<Row> rows;
    /// It says what to type.
    bool hint = false;
  };

  std::string title;
  std::vector<Block> blocks;

  void heading(std::string text) { blocks.push_back({Block::Kind::heading, std::move(text), {}}); }
  void paragraph(std::string text) { blocks.push_back({Block::Kind::paragraph, std::move(text), {}}); }
  void hint(std::string text) { blocks.push_back({.text = std::move(text), .hint = true}); }
  void table(Row columns) { blocks.push_back({Block::Kind::table, {}, {std::move(columns)}}); }
  /// Adds to the table last begun.
  void row(Row cells) { blocks.back().rows.push_back(std::move(cells)); }

  /// For a report.
  [[nodiscard]] Document without_hints() && {
    std::erase_if(blocks, [](const Block& block) { return block.hint; });
    return std::move(*this);
  }
};

}  // namespace volley
