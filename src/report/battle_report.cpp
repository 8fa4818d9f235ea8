#include "volley/report/battle_report.hpp"

#include "report/markup.hpp"
#include "report/returns.hpp"
#include "volley/core/format.hpp"
#include "volley/core/tree.hpp"
#include "volley/game/status.hpp"
#include "volley/report/page.hpp"

namespace volley {
namespace {

std::string result_of(const Overview& now) {
  switch (now.outcome) {
    case GameOutcome::won:
      return "won by " + capitalised(now.winner.value_or(""));
    case GameOutcome::playing:
      return "in play";
    default:
      return std::string(name_of(now.outcome));
  }
}

std::string front_matter(const BattleReport& report) {
  std::string out = "---\n";
  // A JSON string is one in YAML too. Marks are spelled out, since some viewers take front matter for Markdown.
  const auto add = [&out](std::string_view key, std::string_view text) {
    std::string quoted;
    append_json(quoted, printable(text));
    out.append(key).append(": ");
    for (const char letter : quoted) {
      const bool is_mark = std::string_view("<>|*`[").find(letter) != std::string_view::npos;
      out += is_mark ? formatted("\\u{:04x}", int{letter}) : std::string(1, letter);
    }
    out += '\n';
  };
  add("title", report.title);
  if (report.game != nullptr && !report.game->masthead.date.empty()) {
    out += formatted("date: {}\n", report.game->masthead.date);
  }
  add("rules", report.rules);
  if (report.game != nullptr) {
    add("result", result_of(overview_of(*report.game)));
  }
  return out + "---\n\n";
}

void write_tables(std::string_view heading, const Document& tables, Markup& page) {
  if (!tables.blocks.empty()) {
    page.heading(heading, {});
    page.tables(tables);
  }
}

/// Who won and at what cost, and then who they were.
void write_head(const BattleReport& report, const Game& game, const Chronicle& chronicle, Markup& page) {
  const Overview now = overview_of(game);
  const Returns returns = returns_of(game, report.view);
  page.passage({.lead = now.ending.empty() ? formatted("Still in play, at turn {}.", now.turn) : now.ending});
  if (std::string cost = toll(returns); !cost.empty()) {
    page.passage({.text = std::move(cost)});
  }
  for (const LineChart& chart : chronicle.charts()) {
    page.chart(chart);
  }
  write_tables("Orders of battle", orders_of_battle(returns), page);
  write_tables("Losses", losses_by_unit(returns), page);
}

bool goes_on(const Game* game) { return game == nullptr || overview_of(*game).ending.empty(); }

void write_body(const BattleReport& report, const Chronicle& chronicle, Markup& page) {
  if (!report.appended && !report.warning.empty()) {
    page.passage({.text = report.warning});
  }
  if (!report.appended && report.game != nullptr) {
    write_head(report, *report.game, chronicle, page);
  }
  for (const Chapter& chapter : chronicle.chapters(goes_on(report.game))) {
    if (chapter.quiet) {
      page.aside(chapter.title);
    } else {
      page.heading(chapter.title, chapter.turn);
    }
    for (const Passage& passage : chapter.passages) {
      page.passage(passage);
    }
  }
}

}  // namespace

std::string BattleReport::written(const Chronicle& chronicle, Format format) const {
  if (format == Format::md) {
    MarkdownMarkup page;
    if (!appended) {
      page.out = formatted("{}# {}\n\n", front_matter(*this), markdown(title));
    }
    write_body(*this, chronicle, page);
    page.end_block();
    return std::move(page.out);
  }
  HtmlMarkup page;
  const std::string date = game != nullptr ? game->masthead.date : "";
  page.aside(formatted("{} rules{}{}", rules_title, date.empty() ? "" : ", ", date));
  write_body(*this, chronicle, page);
  if (game != nullptr && goes_on(game)) {
    const Document status = status_in_full(*game, view).without_hints();
    page.heading("How it stands", {});
    page.aside(status.title);
    page.out += html_blocks(status);
  }
  return html_page(title, "report", page.out);
}

}  // namespace volley
