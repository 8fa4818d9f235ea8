#include "volley/report/page.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "volley/core/archive.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/report/layout.hpp"

namespace volley {
namespace {

using Kind = Document::Block::Kind;

std::vector<std::string> card_lines(const Document::Block& card, std::size_t inside) {
  std::vector<std::string> lines = wrap(printable(card.text), inside);
  std::size_t widest_key = 0;
  for (const Document::Row& row : card.rows) {
    widest_key = std::max(widest_key, width(row.front()));
  }
  for (const Document::Row& row : card.rows) {
    std::string key = row.front();
    for (const std::string& line : wrap(printable(row.back()), inside - std::min(inside, widest_key + 2))) {
      lines.push_back(formatted(" {:{}} {}", std::exchange(key, ""), widest_key, line));
    }
  }
  return lines;
}

/// Cards side by side, as many as fit, with lines to cut along.
void append_cards(std::string& out, std::span<const Document::Block> cards, const Style& style) {
  std::size_t inside = 23;
  for (const Document::Block& card : cards) {
    for (const std::string& line : card_lines(card, inside)) {
      inside = std::max(inside, width(line));
    }
  }
  const std::size_t abreast = std::max<std::size_t>(1, (style.columns - 1) / (inside + 3));
  const auto append_edge = [&](std::size_t count) {
    for (std::size_t card = 0; card < count; ++card) {
      out.append("+").append(inside + 2, '-');
    }
    out += "+\n";
  };
  append_edge(std::min(abreast, cards.size()));
  for (std::size_t first = 0; first < cards.size(); first += abreast) {
    std::vector<std::vector<std::string>> strip;
    std::size_t height = 0;
    for (const Document::Block& card : cards.subspan(first, std::min(abreast, cards.size() - first))) {
      height = std::max(height, strip.emplace_back(card_lines(card, inside)).size());
    }
    for (std::size_t line = 0; line < height; ++line) {
      for (const std::vector<std::string>& card : strip) {
        const std::string text = line < card.size() ? card[line] : "";
        out.append("| ").append(text).append(inside + 1 - std::min(inside, width(text)), ' ');
      }
      out += "|\n";
    }
    append_edge(strip.size());
  }
}

void append_text(std::string& out, const Document& document, const Style& style) {
  const std::size_t start = out.size();
  if (!document.title.empty()) {
    append_bold(out, document.title, style);
  }
  Kind last = Kind::heading;
  for (const Document::Block& block : document.blocks) {
    if (out.size() > start && (block.kind == Kind::heading || (block.kind == Kind::table && last == Kind::table))) {
      out += '\n';
    }
    if (block.kind == Kind::heading) {
      append_bold(out, block.text, style);
    } else if (block.kind == Kind::paragraph) {
      append_paragraph(out, block.text, style);
    } else if (block.kind == Kind::card) {
      if (last != Kind::card) {
        const auto rest = std::span(document.blocks).subspan(&block - document.blocks.data());
        const auto end =
            std::ranges::find_if(rest, [](const Document::Block& each) { return each.kind != Kind::card; });
        append_cards(out, {rest.begin(), end}, style);
      }
    } else {
      std::vector<Document::Row> rows = block.rows;
      Columns columns(rows, style, 2);
      columns.align_numbers(rows);
      for (const Document::Row& row : rows) {
        if (!join(row, "").empty()) {
          columns.append(out, row);
        }
      }
    }
    last = block.kind;
  }
}

void append_markdown_table(std::string& out, const std::vector<Document::Row>& rows) {
  const std::size_t columns = rows[0].size();
  for (const Document::Row& row : rows) {
    for (std::size_t column = 0; column < columns; ++column) {
      out.append("| ").append(column < row.size() ? markdown(row[column]) : "") += ' ';
    }
    out += "|\n";
    for (std::size_t column = 0; &row == rows.data() && column < columns; ++column) {
      out += column + 1 < columns ? "|---" : "|---|\n";
    }
  }
  out += '\n';
}

void append_markdown(std::string& out, const Document& document) {
  if (!document.title.empty()) {
    out += formatted("## {}\n\n", markdown(document.title));
  }
  for (const Document::Block& block : document.blocks) {
    if (block.kind == Kind::table) {
      append_markdown_table(out, block.rows);
    } else if (block.kind == Kind::card) {
      std::vector<Document::Row> rows = {{block.text, ""}};
      rows.insert(rows.end(), block.rows.begin(), block.rows.end());
      append_markdown_table(out, rows);
    } else {
      out += formatted("{}{}\n\n", block.kind == Kind::heading ? "### " : "", markdown(block.text));
    }
  }
}

void append_json_document(std::string& out, const Document& document) {
  std::vector<Tree> blocks(document.blocks.size());
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const Document::Block& block = document.blocks[index];
    if (block.kind == Kind::table) {
      Archive::put(blocks[index], "table", block.rows);
    } else if (block.kind == Kind::card) {
      Archive::put(blocks[index], "card", block.text);
      Archive::put(blocks[index], "rows", block.rows);
    } else {
      Archive::put(blocks[index], block.kind == Kind::heading ? "heading" : "paragraph", block.text);
    }
  }
  Tree page;
  Archive::put(page, "title", document.title);
  Archive::put(page, "blocks", std::move(blocks));
  out.append(to_json(page)) += '\n';
}

}  // namespace

void append_csv(std::string& out, const std::vector<Document::Row>& rows) {
  for (const Document::Row& row : rows) {
    std::vector<std::string> cells;
    cells.reserve(row.size());
    for (const std::string& cell : row) {
      cells.push_back(whole_number(cell) && !cell.starts_with('+') ? cell : csv(cell));
    }
    out.append(join(cells, ",")) += '\n';
  }
}

void append_document(std::string& out, const Document& document, const Style& style) {
  switch (style.format) {
    case Format::md:
      append_markdown(out, document);
      break;
    case Format::json:
      append_json_document(out, document);
      break;
    case Format::html:
      out += html_page(document.title, "sheet", html_blocks(document));
      break;
    default:
      append_text(out, document, style);
  }
}

}  // namespace volley
