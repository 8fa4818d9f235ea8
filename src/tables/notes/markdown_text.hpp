#pragma once

#include <cmark-gfm.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace volley::notes {

struct MarkdownTree {
  std::unique_ptr<cmark_node, decltype(&cmark_node_free)> top = {nullptr, cmark_node_free};
  /// The number in the file of each line that the parser was given, and then of the line after the last.
  std::vector<std::size_t> numbers;

  [[nodiscard]] std::size_t line_of(cmark_node* node) const;
  /// The line after the plain rows that follow a row of a table.
  [[nodiscard]] std::size_t line_after(cmark_node* row) const;
};

/// With tables, and with Obsidian's front matter and comments left blank. A table's rows after its first are kept from
/// the parser if they have no markup, since it would spend more on those than all the rest of a command takes.
MarkdownTree parse_markdown(std::span<const std::string_view> lines);

/// What a block says, without its markup. Lines are parted by \n, a link is [[target|label]], and code that throws
/// dice keeps its backticks.
std::string text_of(cmark_node* block);

/// The cells in a line of a table. The parser drops those past the header's without a word.
std::size_t cells_in(std::string_view line);

}  // namespace volley::notes
