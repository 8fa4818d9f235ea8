#include "report/markup.hpp"

#include "volley/core/format.hpp"
#include "volley/report/page.hpp"

namespace volley {

void MarkdownMarkup::end_block() { out += out.empty() || out.ends_with("\n\n") ? "" : "\n"; }

void MarkdownMarkup::heading(std::string_view text, std::optional<int> /*turn*/) {
  end_block();
  out += formatted("## {}\n\n", markdown(text));
}

void MarkdownMarkup::passage(const Passage& passage) {
  std::string text = markdown(passage.text);
  if (!passage.lead.empty()) {
    text = formatted("**{}**{}{}", markdown(passage.lead), text.empty() ? "" : " ", text);
  }
  if (passage.kind != Passage::Kind::command) {
    end_block();
    out += formatted("{}{}\n\n", passage.kind == Passage::Kind::note ? "> " : "", text);
    return;
  }
  out += formatted("- {}\n", text);
  for (const std::string& line : passage.working) {
    out += formatted("    - {}\n", markdown(line));
  }
}

void MarkdownMarkup::aside(std::string_view text) {
  end_block();
  out += formatted("*{}*\n\n", markdown(text));
}

void MarkdownMarkup::chart(const LineChart& chart) { out += draw_for_mermaid(chart); }

void MarkdownMarkup::tables(const Document& document) { append_document(out, document, {.format = Format::md}); }

void HtmlMarkup::heading(std::string_view text, std::optional<int> turn) {
  out += formatted("<h2{}>{}</h2>\n", turn ? formatted(R"( id="turn-{}")", *turn) : "", html(text));
}

void HtmlMarkup::passage(const Passage& passage) {
  const std::string text =
      (passage.lead.empty() ? "" : formatted("<b>{}</b> ", html(passage.lead))) + html(passage.text);
  if (passage.working.empty()) {
    out += formatted("<{0}>{1}</{0}>\n", passage.kind == Passage::Kind::note ? "blockquote" : "p", text);
    return;
  }
  out += formatted("<details open><summary>{}</summary><ul>", text);
  for (const std::string& line : passage.working) {
    out += formatted("<li>{}</li>", html(line));
  }
  out += "</ul></details>\n";
}

void HtmlMarkup::aside(std::string_view text) { out += formatted("<p class=\"aside\">{}</p>\n", html(text)); }

void HtmlMarkup::chart(const LineChart& chart) { out += draw(chart); }

void HtmlMarkup::tables(const Document& document) {
  out += "<div class=\"sides\">\n";
  for (std::size_t block = 0; block + 1 < document.blocks.size(); block += 2) {
    out += formatted("<section><h3>{}</h3>\n{}</section>\n", html(document.blocks[block].text),
                     html_blocks({.blocks = {document.blocks[block + 1]}}));
  }
  out += "</div>\n";
}

}  // namespace volley
