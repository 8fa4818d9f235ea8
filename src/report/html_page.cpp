// A document as HTML.

#include "volley/core/format.hpp"
#include "volley/report/figures.hpp"
#include "volley/report/page.hpp"

namespace volley {
namespace {

constexpr std::string_view style_sheet = R"(
body { font: 16px/1.45 Georgia, serif; color: #222; max-width: 52em; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word; }
h1 { font-size: 1.6em; margin: 0 0 .4em; }
h2 { font-size: 1.1em; margin: 1em 0 .3em; border-bottom: 1px solid #999; break-after: avoid; }
p, ul { margin: .3em 0; }
table { border-collapse: collapse; margin: .4em 0; }
th, td { text-align: left; vertical-align: top; padding: .05em .9em .05em .2em; }
tr, svg, blockquote { break-inside: avoid; }
tr:nth-child(even) { background: #f1eee8; }
blockquote { margin: .5em 0; padding-left: .8em; border-left: 3px solid #b08d57; font-style: italic; }
summary { cursor: pointer; }
details ul { font-size: .85em; color: #555; }
body > svg { width: 100%; height: auto; font: 12px sans-serif; }
.report p { margin: .6em 0; }
.report h2 { margin-top: 1.4em; }
.aside { color: #666; font-style: italic; }
.sides { display: flex; flex-wrap: wrap; gap: 0 2.5em; font-size: .9em; }
.sides h3 { margin: .5em 0 0; }
.card { display: inline-block; vertical-align: top; box-sizing: border-box; width: 60mm; min-height: 46mm; margin: 0 1mm 1mm 0; padding: 2mm 3mm; border: 1px dashed #777; font-size: 9pt; line-height: 1.25; break-inside: avoid; }
.card h2 { margin: 0; font-size: 11pt; }
.card table { width: 100%; }
.card th { width: 35%; font-weight: normal; color: #555; }
@media screen and (max-width: 560px) { body.report > svg { font-size: 17px; } }
@page { margin: 12mm; }
@media print {
  body { font-size: 10pt; max-width: none; margin: 0; padding: 0; }
  body.sheet { font-size: 9pt; line-height: 1.25; }
  body.sheet table { break-inside: avoid; }
  summary { list-style: none; }
}
)";

std::string html_cell(const std::string& cell) {
  const std::size_t length = eighths_in(cell);
  return length == 0
             ? html(cell)
             : formatted(R"(<svg width="{}" height="12"><rect width="100%" height="100%" fill="#1f4e9c"/></svg>)",
                         length * 3 / 2);
}

std::string html_card(const Document::Block& card) {
  std::string out = formatted("<section class=\"card\"><h2>{}</h2>\n<table>\n", html(card.text));
  for (const Document::Row& row : card.rows) {
    out += formatted("<tr><th>{}</th><td>{}</td></tr>\n", html(row.front()), html(row.back()));
  }
  return out + "</table></section>\n";
}

}  // namespace

std::string html_blocks(const Document& document) {
  std::string out;
  for (const Document::Block& block : document.blocks) {
    if (block.kind == Document::Block::Kind::card) {
      out += html_card(block);
      continue;
    }
    if (block.kind != Document::Block::Kind::table) {
      out += formatted("<{0}>{1}</{0}>\n", block.kind == Document::Block::Kind::heading ? "h2" : "p", html(block.text));
      continue;
    }
    out += "<table>\n";
    for (const Document::Row& row : block.rows) {
      out += "<tr>";
      for (const std::string& cell : row) {
        out += formatted("<{0}>{1}</{0}>", &row == block.rows.data() ? "th" : "td", html_cell(cell));
      }
      out += "</tr>\n";
    }
    out += "</table>\n";
  }
  return out;
}

std::string html_page(std::string_view title, std::string_view kind, std::string_view body) {
  return formatted(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
</head>
<body class="{2}">
<h1>{0}</h1>
{3}</body>
</html>
)",
                   html(title), style_sheet, kind, body);
}

}  // namespace volley
