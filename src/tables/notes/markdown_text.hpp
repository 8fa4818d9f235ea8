#pragma once

#include <cmark-gfm.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace volley::notes {

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

/// With tables, and with Obsidian's front matter and comments left blank. Every line keeps its number.
MarkdownTree parse_markdown(std::span<const std::string_view> lines);

/// What a block says, without its markup. Lines are parted by \n, a link is [[target|label]], and code that throws
/// dice keeps its backticks.
std::string text_of(cmark_node* block);

/// The cells in a line of a table. The parser drops those past the header's without a word.
std::size_t cells_in(std::string_view line);

}  // namespace volley::notes
