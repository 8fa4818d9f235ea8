#include "volley/report/log.hpp"

#include <algorithm>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/game/state.hpp"
#include "volley/report/battle_report.hpp"
#include "volley/report/layout.hpp"

namespace volley {
namespace {

std::string turn_name(int turn) { return turn == 0 ? "The start" : formatted("Turn {}", turn); }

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
  }
  const bool new_turn = std::exchange(turn_, entry.turn) != entry.turn;
  switch (style_.format) {
    case Format::text:
      add_text(entry, new_turn);
      break;
    case Format::line:
      out_.append(printable(formatted("{} | {}", numbered(entry), in_one_line(entry.account)))) += '\n';
      break;
    case Format::json:
      add_json(entry);
      break;
    case Format::csv:
      out_ += formatted("{},{},{},{}\n", entry.number, entry.turn, csv(entry.command), csv(in_one_line(entry.account)));
      break;
    case Format::md:
    case Format::html:
      chronicle_.add(entry);
  }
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

std::string LogWriter::report(const Game* game, std::int64_t now) const {
  BattleReport report = {.title = wishes_.title,
                         .rules = origin_.rules,
                         .rules_title = origin_.title,
                         .appended = wishes_.appended,
                         .game = wishes_.undone ? nullptr : game,
                         .view = {wishes_.players, now}};
  if (report.title.empty() && report.game != nullptr) {
    report.title = game->masthead.title;
  }
  if (report.title.empty()) {
    report.title = origin_.headed(wishes_.undone ? "taken back" : "battle report");
  }
  if (wishes_.viewer) {
    report.title += formatted(" (for {})", wishes_.viewer->name);
    report.view.eyes = wishes_.viewer->eyes;
  }
  if (!wishes_.players && (has_secrets_ || (game != nullptr && shows_secrets(*game, now)))) {
    report.title += with_secrets;
    report.warning = safe_view("log");
  }
  return report.written(chronicle_, style_.format);
}

std::string LogWriter::finish(const Game* game, std::int64_t now) {
  switch (style_.format) {
    case Format::md:
    case Format::html:
      return report(game, now);
    case Format::csv:
      return wishes_.appended ? out_ : "entry,turn,command,summary\n" + out_;
    case Format::text:
      return wishes_.undone && out_.empty() ? "Nothing has been taken back.\n" : out_;
    default:
      return out_;
  }
}

}  // namespace volley
