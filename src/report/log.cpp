#include "volley/report/log.hpp"

#include <algorithm>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/game/state.hpp"
#include "volley/game/status.hpp"
#include "volley/report/layout.hpp"
#include "volley/report/page.hpp"

namespace volley {
namespace {

std::string turn_name(int turn) { return turn == 0 ? "The start" : formatted("Turn {}", turn); }

std::string in_one_line(const Account& account) { return join(split(account.narrative.text(), '\n'), " "); }

/// " (total given)", where the player gave something in place of faces.
std::string what_was_given(const Working& working) {
  std::vector<std::string_view> kinds;
  for (const Step::Given kind : {Step::Given::total, Step::Given::result}) {
    if (std::ranges::count(working.steps, kind, &Step::given) > 0) {
      kinds.push_back(name_of(kind));
    }
  }
  return kinds.empty() ? "" : formatted(" ({} given)", listed(kinds));
}

/// With its number, which the players' view has none of: the gaps would show where the secrets are.
std::string numbered(const Entry& entry) {
  const std::string command = entry.command + what_was_given(entry.account.working);
  return entry.number == 0 ? command : formatted("#{} {}", entry.number, entry.is_note() ? "note" : command);
}

std::string lead(const Entry& entry) {
  return entry.account.heading.empty() ? ""
                                       : capitalised(entry.account.heading) + (entry.forced ? " (forced)" : "") + ':';
}

}  // namespace

std::string safe_view(std::string_view verb) {
  return formatted("This holds secrets. \"{} players\" has only what both sides know.", verb);
}

bool shows_secrets(const Game& game, std::int64_t now) {
  return listed_state(game, {.players = false, .now = now}) != listed_state(game, {.players = true, .now = now});
}

bool LogWriter::cut_to_players_view(Entry& entry) const {
  Account& account = entry.account;
  // The umpire's notes may say anything.
  if (entry.is_note()) {
    return false;
  }
  if (account.of_format_1 && std::ranges::count(wishes_.unsafe_in_format_1, account.verb) > 0) {
    return false;
  }
  entry.number = 0;
  if (!account.narrative.has_secrets()) {
    return true;
  }
  entry.command = account.verb;
  entry.result = "{}";
  entry.forced = false;
  account = {.verb = entry.command,
             .narrative = account.narrative.for_players(wishes_.viewer.value_or(Viewer()).eyes),
             .tells_itself = account.tells_itself};
  return !account.narrative.empty();
}

bool LogWriter::shows(Entry entry) const {
  entry.account.narrative = entry.account.narrative.without_hints();
  return !wishes_.players || cut_to_players_view(entry);
}

void LogWriter::add(Entry& entry) {
  entry.account.narrative = entry.account.narrative.without_hints();
  if (wishes_.players && !cut_to_players_view(entry)) {
    return;
  }
  has_secrets_ = has_secrets_ || entry.account.narrative.has_secrets();
  // A note that came back after an undo was written at a later turn than it now stands in.
  if (entry.is_note() && turn_ && !wishes_.undone) {
    entry.turn = *turn_;
    entry.lines.clear();
  }
  const bool new_turn = std::exchange(turn_, entry.turn) != entry.turn;
  switch (style_.format) {
    case Format::text:
      add_text(entry, new_turn);
      break;
    case Format::line:
      out_.append(printable(formatted("{} | {}", numbered(entry), in_one_line(entry.account)))) += '\n';
      break;
    case Format::md:
      add_markdown(entry, new_turn);
      break;
    case Format::json:
      add_json(entry);
      break;
    case Format::csv:
      out_ += formatted("{},{},{},{}\n", entry.number, entry.turn, csv(entry.command), csv(in_one_line(entry.account)));
      break;
    case Format::html:
      add_html(entry, new_turn);
      plot(entry);
  }
}

std::vector<std::string> LogWriter::working_of(const Account& account) const {
  std::vector<std::string> lines;
  if (wishes_.working || style_.format == Format::html) {
    lines = account.remarks;
    for (const Step& step : account.working.steps) {
      lines.push_back(step_line(step));
    }
  }
  return lines;
}

void LogWriter::add_text(const Entry& entry, bool new_turn) {
  if (new_turn) {
    append_bold(out_, turn_name(entry.turn), style_);
  }
  const Account& account = entry.account;
  if (!wishes_.working) {
    append_paragraph(out_, formatted("{}: {}", numbered(entry), in_one_line(account)), style_, 2);
    return;
  }
  append_paragraph(out_, numbered(entry), style_);
  Account whole = account;
  whole.brief = false;
  append_result(out_, {}, whole, {}, {}, {.columns = style_.columns});
}

void LogWriter::add_markdown(const Entry& entry, bool new_turn) {
  const auto begin_block = [&] { out_ += out_.ends_with("\n\n") || out_.empty() ? "" : "\n"; };
  if (new_turn) {
    begin_block();
    out_ += formatted("## {}\n\n", turn_name(entry.turn));
  }
  const std::string summary = markdown(in_one_line(entry.account));
  if (entry.is_note()) {
    begin_block();
    out_ += formatted("> {}\n\n", summary);
    return;
  }
  const std::string heading = markdown(lead(entry));
  out_ += heading.empty() ? formatted("- {}\n", summary) : formatted("- **{}** {}\n", heading, summary);
  for (const std::string& line : working_of(entry.account)) {
    out_ += formatted("    - {}\n", markdown(line));
  }
}

void LogWriter::add_html(const Entry& entry, bool new_turn) {
  out_ += new_turn ? formatted("<h2>{}</h2>\n", turn_name(entry.turn)) : "";
  const std::string summary = html(in_one_line(entry.account));
  const std::vector<std::string> working = working_of(entry.account);
  if (entry.is_note()) {
    out_ += formatted("<blockquote>{}</blockquote>\n", summary);
  } else if (working.empty()) {
    out_ += formatted("<p><b>{}</b> {}</p>\n", html(lead(entry)), summary);
  } else {
    out_ += formatted("<details{}><summary><b>{}</b> {}</summary><ul>", wishes_.working ? " open" : "",
                      html(lead(entry)), summary);
    for (const std::string& line : working) {
      out_ += formatted("<li>{}</li>", html(line));
    }
    out_ += "</ul></details>\n";
  }
}

void LogWriter::add_json(const Entry& entry) {
  Origin origin = origin_;
  origin.verb = entry.account.verb;
  origin.entry = entry.number;
  if (wishes_.players) {
    // With the seed, every secret throw could be made again.
    origin.seed.reset();
  }
  origin.append_json_start(out_);
  out_ += formatted(R"(,"turn":{},"forced":{},"command":)", entry.turn, entry.forced);
  append_json(out_, entry.command);
  append_json_account(out_, entry.account, entry.result);
  out_ += "}\n";
}

void LogWriter::plot(const Entry& entry) {
  chart_.along = entry.along.name;
  for (const Measure& measure : entry.lines) {
    auto line = std::ranges::find(chart_.lines, measure.name, &LineChart::Line::name);
    if (line == chart_.lines.end()) {
      line = chart_.lines.insert(line, {measure.name, {}});
    }
    const LineChart::Point point = {entry.along.value, measure.value};
    if (line->points.empty() || line->points.back() != point) {
      line->points.push_back(point);
    }
  }
}

std::string LogWriter::finish(const Game* game, std::int64_t now) {
  const bool secret = !wishes_.players && (has_secrets_ || (game != nullptr && shows_secrets(*game, now)));
  const std::string title =
      origin_.headed(wishes_.undone ? "taken back" : "battle report").append(secret ? with_secrets : "");
  switch (style_.format) {
    case Format::md: {
      out_ += out_.empty() || out_.ends_with("\n\n") ? "" : "\n";
      const std::string warning = secret ? safe_view("log") + "\n\n" : "";
      return wishes_.appended ? out_ : formatted("# {}\n\n{}{}", markdown(title), warning, out_);
    }
    case Format::csv:
      return wishes_.appended ? out_ : "entry,turn,command,summary\n" + out_;
    case Format::html: {
      const Document status =
          game != nullptr ? status_in_full(*game, {wishes_.players, now}).without_hints() : Document();
      const std::string warning = secret ? formatted("<p>{}</p>\n", safe_view("log")) : "";
      return html_page(title, "report",
                       formatted("{}<p>{}</p>\n{}{}<h2>How it stands</h2>\n{}", warning, html(status.title),
                                 chart_.lines.empty() ? "" : draw(chart_), out_, html_blocks(status)));
    }
    case Format::text:
      return wishes_.undone && out_.empty() ? "Nothing has been taken back.\n" : out_;
    default:
      return out_;
  }
}

}  // namespace volley
