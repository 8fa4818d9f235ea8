// The verbs that every saved game has.

#include <utility>

#include "volley/cli/commands.hpp"
#include "volley/cli/resolve.hpp"
#include "volley/report/layout.hpp"
#include "volley/report/log.hpp"
#include "volley/report/page.hpp"

namespace volley {
namespace {

Desk game_desk(Session& session, const Command& command) {
  if (session.game_path(command).empty()) {
    refuse("\"{}\" needs a saved game. Put -g FILE before it, or start one with \"volley new FILE\".", command.verb);
  }
  return session.desk(command);
}

bool players_view(const Command& command) {
  const bool players = !command.words.empty() && fold(command.words[0]) == "players";
  check_word_count(command, players ? 1 : 0);
  return players;
}

void move_head(Session& session, const Command& command, std::vector<Entry> (GameFile::*move)(int),
               std::string_view done) {
  check_word_count(command, 1);
  const std::optional<std::int64_t> count = command.words.empty() ? 1 : whole_number(command.words[0]);
  if (!count || *count < 1 || *count > limits::repeats) {
    refuse("\"{}\" takes how many commands, from 1 up, not \"{}\".", command.verb, command.words[0]);
  }
  const Style style = session.style(command, result_formats);
  const Desk desk = game_desk(session, command);
  const std::vector<Entry> entries = (desk.file->*move)(static_cast<int>(*count));
  Resolved resolved = {.account = {.heading = command.verb}};
  for (const Entry& entry : entries) {
    resolved.account.narrative.fact("{} #{}: {}", done, entry.number, entry.command).line();
  }
  resolved.account.narrative.fact("Now: {}.", desk.load()->standing().brief);
  resolved.record.add("entries", entries.size());
  print_result(session, desk.origin(command.verb), resolved, {}, style);
  session.console.flush();
}

}  // namespace

void run_new(Session& session, const Command& command) {
  check_word_count(command, command.typed(Option::game) ? 0 : 1);
  if (command.words.empty() && !command.typed(Option::game)) {
    refuse("Name the file to make, such as: new moscow.volley");
  }
  const std::string path = command.words.empty() ? *command.value(Option::game) : command.words[0];
  const std::string* deck = command.value(Option::deck);
  if (deck != nullptr && fold(*deck) != "mine") {
    refuse("--deck takes \"mine\", for a real deck. Leave it out to have the cards drawn for you.");
  }
  const Style style = session.style(command, result_formats);
  Referee& referee = session.referee(command);
  const RuleSet& rules = referee.rules();
  const std::string* roster = command.value(Option::roster);
  const std::unique_ptr<Game> mustered =
      referee.muster(roster != nullptr ? std::optional(read_source(*roster)) : std::nullopt, deck != nullptr);
  const Setup setup = {std::string(rules.name), command.seed().value_or(seed_from_system()), referee.book().house()};

  with_players_dice(session, command, [&](Throw throw_dice) {
    const std::unique_ptr<Game> game = mustered->copy();
    Position position = {Generator::seeded(setup.seed), {}};
    const Resolved resolved =
        throw_dice({bookkeeping("a new game", [&](Dice& dice) { return game->begin(dice); }), {}}, position.generator);
    position.game = Archive::save(*game);
    Entry first = entry_for(command, resolved, *game);
    first.command = "new";
    GameFile::create(path, setup, std::move(first), std::move(position));
    session.game_started = path;
    print_result(session, {rules.name, rules.title, "new", setup.seed, path, 1}, resolved, {}, style);
  });
}

void run_status(Session& session, const Command& command) {
  const View view = {players_view(command), session.console.now()};
  const Style style = session.style(command, {Format::text, Format::line, Format::md, Format::json});
  const std::unique_ptr<Game> game = game_desk(session, command).load();
  std::string& out = session.console.out;
  if (style.format == Format::json) {
    out.append(R"({"state":)").append(to_json(game->state(view))).append("}\n");
  } else if (style.format == Format::line) {
    out.append(printable(game->standing().brief)) += '\n';
  } else {
    Document page = game->status(view);
    if (!view.players && shows_secrets(*game, view.now)) {
      page.title += with_secrets;
      page.paragraph(safe_view("status"));
    }
    append_document(out, page, style);
  }
}

void run_log(Session& session, const Command& command) {
  const Style style = session.style(command, result_formats | SetOf<Format>{Format::html});
  const bool players = players_view(command);
  const std::int64_t since = command.number(Option::since, 0, INT64_MAX).value_or(0);
  const Desk desk = game_desk(session, command);
  LogWriter::Wishes wishes = {.working = command.has(Option::working), .players = players, .appended = since > 0};
  wishes.unsafe_in_format_1 = desk.referee.rules().unsafe_in_format_1;
  // Written whole before any is sent: a slow reader must not hold the game locked, nor a damaged entry cut it short.
  LogWriter log(desk.origin("log"), style, std::move(wishes));
  desk.file->read_log(since, [&](Entry& entry) { log.add(entry); });
  session.console.out += log.finish(desk.load().get(), session.console.now());
}

void run_note(Session& session, const Command& command) {
  if (command.words.empty() || trim(command.words[0]).empty()) {
    refuse("The note is empty. Type its text after \"note\".");
  }
  resolve_in_game(session, command, game_desk(session, command), [&](Game& /*game*/) {
    return Hearing{bookkeeping("note", [&](Dice& /*dice*/) { return command.words[0]; }), {}};
  });
}

void run_undo(Session& session, const Command& command) { move_head(session, command, &GameFile::undo, "Undid"); }
void run_redo(Session& session, const Command& command) { move_head(session, command, &GameFile::redo, "Redid"); }

}  // namespace volley
