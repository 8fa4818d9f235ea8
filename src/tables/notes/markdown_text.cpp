#include "tables/notes/markdown_text.hpp"

#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <charconv>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley::notes {
namespace {

/// Obsidian's links and rollers hold bars, which would part a cell unless they are escaped.
void append_with_bars_escaped(std::string& page, std::string_view line) {
  std::size_t inside_until = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at, 400);
    if (at >= inside_until && (rest.starts_with("[[") || rest.starts_with("`dice"))) {
      const std::size_t close = rest.find(rest[0] == '`' ? "`" : "]]", 1);
      inside_until = close == std::string_view::npos ? 0 : at + close;
    }
    if (line[at] == '|' && at < inside_until && line[at - 1] != '\\') {
      page += '\\';
    }
    page += line[at];
  }
}

void append_line(std::string& page, std::string_view line) {
  if (line.find("[[") == std::string_view::npos && line.find('`') == std::string_view::npos) {
    page += line;
  } else {
    append_with_bars_escaped(page, line);
  }
}

bool may_be_markup(char letter) {
  return letter == '*' || letter == '_' || letter == '`' || letter == '[' || letter == '<' || letter == '&' ||
         letter == '\\';
}

std::size_t front_matter_lines(std::span<const std::string_view> lines) {
  if (lines.empty() || trim(lines[0]) != "---") {
    return 0;
  }
  // A page may also open with a rule, and then no table is to be lost.
  const auto end = std::find_if(lines.begin() + 1, lines.end(),
                                [](std::string_view line) { return trim(line) == "---" || line.starts_with('|'); });
  return end == lines.end() || end->starts_with('|') ? 0 : end - lines.begin() + 1;
}

std::string percent_decoded(std::string_view url) {
  std::string text;
  for (std::size_t at = 0; at < url.size(); ++at) {
    unsigned byte = 0;
    const char* digits = url.data() + at + 1;
    if (url[at] == '%' && at + 2 < url.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      text += static_cast<char>(byte);
      at += 2;
    } else {
      text += url[at];
    }
  }
  return is_utf8(text) && printable(text) == text ? text : std::string(url);
}

/// A roller may hold a link in Markdown's form: `dice: [](note.md#^block)`.
std::string roller_text(std::string_view code) {
  const std::size_t open = code.find('[');
  const std::size_t middle = code.find("](", open);
  const std::size_t close = code.rfind(')');
  if (middle == std::string_view::npos || close == std::string_view::npos || close < middle) {
    return formatted("`{}`", code);
  }
  return formatted("`{}[[{}]]{}`", code.substr(0, open), percent_decoded(code.substr(middle + 2, close - middle - 2)),
                   code.substr(close + 1));
}

/// Tags that only style the text go. Others, such as <name>, are the user's words.
std::string_view html_text(std::string_view tag) {
  constexpr auto styles = named("b", "i", "u", "em", "strong", "span", "font", "small", "sup", "sub", "mark", "a",
                                "center", "div", "p", "img", "!--");
  const std::size_t start = std::min(tag.find_first_not_of("</"), tag.size());
  const std::string name = fold(tag.substr(start, tag.find_first_of(" />", start) - start));
  if (name == "br") {
    return " ";
  }
  return std::ranges::count(styles, name) > 0 ? "" : tag;
}

bool is_local_link(cmark_node* link) {
  const std::string_view url = cmark_node_get_url(link);
  return !url.empty() && url.find("://") == std::string_view::npos && !url.starts_with("mailto:");
}

/// Adds the text of one node on the way into it or out of it. `products` says which open emphases were no such thing.
void add_text(std::string& text, cmark_node* node, bool entering, std::vector<bool>& products) {
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
      text += cmark_node_get_literal(node);
      break;
    case CMARK_NODE_CODE: {
      const std::string_view code = cmark_node_get_literal(node);
      text += code.starts_with("dice") && code.find(':') != std::string_view::npos ? roller_text(code) : code;
      break;
    }
    case CMARK_NODE_HTML_INLINE:
      text += html_text(cmark_node_get_literal(node));
      break;
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
      text += '\n';
      break;
    case CMARK_NODE_LINK:
      if (is_local_link(node)) {
        text += entering ? formatted("[[{}|", percent_decoded(cmark_node_get_url(node))) : "]]";
      }
      break;
    case CMARK_NODE_EMPH:
      // The stars in "2d6*10 or d4*5" multiply.
      if (entering) {
        products.push_back(!text.empty() && text.back() >= '0' && text.back() <= '9');
      }
      text += products.back() ? "*" : "";
      if (!entering) {
        products.pop_back();
      }
      break;
    case CMARK_NODE_PARAGRAPH:
      text += entering && !text.empty() ? "\n" : "";
      break;
    default:
      break;
  }
}

}  // namespace

std::size_t MarkdownTree::line_of(cmark_node* node) const {
  return numbers[std::clamp<std::size_t>(cmark_node_get_start_line(node), 1, numbers.size()) - 1];
}

std::size_t MarkdownTree::line_after(cmark_node* row) const {
  return numbers[std::min<std::size_t>(cmark_node_get_start_line(row), numbers.size() - 1)];
}

MarkdownTree parse_markdown(std::span<const std::string_view> lines) {
  MarkdownTree tree;
  std::string page;
  bool in_comment = false;
  // The lines that open with a bar since a table's line of dashes, that one included.
  std::size_t in_table = 0;
  for (std::size_t index = front_matter_lines(lines); index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    const bool is_fence = line.starts_with("%%") && trim(line) == "%%";
    in_comment = in_comment != is_fence;
    if (!line.starts_with('|')) {
      in_table = 0;
    } else if (in_table > 0 ||
               (line.find_first_not_of("|-: ") == std::string_view::npos && line.find('-') != std::string_view::npos)) {
      ++in_table;
    }
    if (in_table > 2 && std::ranges::none_of(line, may_be_markup)) {
      continue;
    }
    if (!in_comment && !is_fence) {
      append_line(page, line);
    }
    page += '\n';
    tree.numbers.push_back(index + 1);
  }
  tree.numbers.push_back(lines.size() + 1);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                           cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), page.data(), page.size());
  tree.top.reset(cmark_parser_finish(parser.get()));
  return tree;
}

std::string text_of(cmark_node* block) {
  std::string text;
  std::vector<bool> products;
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(block), cmark_iter_free);
  for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    add_text(text, cmark_iter_get_node(walk.get()), event == CMARK_EVENT_ENTER, products);
  }
  // Outside a table, the parser leaves the escape in code.
  for (std::size_t at = 0; (at = text.find("\\|", at)) != std::string::npos;) {
    text.erase(at, 1);
  }
  return std::string(trim(text));
}

std::size_t cells_in(std::string_view line) {
  std::string row;
  append_line(row, line.substr(std::min(line.find_first_not_of("> \t"), line.size())));
  row.erase(row.find_last_not_of("| \t") + 1);
  std::size_t cells = 1;
  for (std::size_t at = 1; at < row.size(); ++at) {
    cells += row[at] == '|' && row[at - 1] != '\\' ? 1 : 0;
  }
  return cells;
}

}  // namespace volley::notes
