// The verbs that every saved game has.

#include <utility>

#include "cli/commands.hpp"
#include "cli/resolve.hpp"
#include "volley/game/state.hpp"
#include "volley/platform/entropy.hpp"
#include "volley/report/layout.hpp"
#include "volley/report/log.hpp"
#include "volley/report/page.hpp"

namespace volley {
namespace {

Context game_context(Session& session, const Command& command) {
  if (session.game_path(command).empty()) {
    refuse("\"{}\" needs a saved game. Put -g FILE before it, or start one with \"volley new FILE\".", command.verb);
  }
  return session.context(command);
}

bool players_view(const Command& command) {
  const bool players = !command.words.empty() && fold(command.words[0]) == "players";
  check_word_count(command, players ? 1 : 0);
  return players;
}

/// The game for the end of a report, which is worth printing even if its present state is damaged.
std::unique_ptr<Game> game_if_sound(const Context& context, bool has_damage) {
  try {
    return context.load();
  } catch (const Refusal&) {
    if (!has_damage) {
      throw;
    }
    return nullptr;
  }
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
  const Start start = {.seed = command.seed().value_or(seed_from_system()),
                       .roster = roster != nullptr ? std::optional(read_source(*roster)) : std::nullopt,
                       .own_deck = deck != nullptr};
  with_players_dice(session, command, [&](DiceCup& cup) {
    const NewGame game = new_game(referee, start, &cup);
    GameFile::create(path, game);
    session.game_started = path;
    print_result(session, {rules.name, rules.title, "new", start.seed, path, 1}, {game.entry.account}, {}, style);
  });
}

void run_status(Session& session, const Command& command) {
  const View view = {players_view(command), session.console.now()};
  const Style style = session.style(command, {Format::text, Format::line, Format::md, Format::json});
  const std::unique_ptr<Game> game = game_context(session, command).load();
  std::string& out = session.console.out;
  if (style.format == Format::json) {
    out.append(R"({"state":)").append(to_json(listed_state(*game, view))).append("}\n");
  } else if (style.format == Format::line) {
    out.append(printable(game->overview().brief)) += '\n';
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
  const Context context = game_context(session, command);
  LogWriter::Wishes wishes = {.working = command.has(Option::working), .players = players, .appended = since > 0};
  wishes.unsafe_in_format_1 = context.referee.rules().unsafe_in_format_1;
  wishes.undone = command.has(Option::undone);
  // Written whole before any is sent, so that a slow reader does not hold the game locked.
  LogWriter log(context.origin("log"), style, wishes);
  std::vector<std::string> damaged;
  const auto add = [&](Entry& entry) {
    if (entry.damage != Entry::Damage::none) {
      damaged.push_back(formatted("#{}", entry.number));
    }
    if (entry.damage != Entry::Damage::whole) {
      log.add(entry);
    }
  };
  if (wishes.undone) {
    context.match().read_undone(since, add);
  } else {
    context.match().read_log(since, add);
  }
  session.console.out += log.finish(game_if_sound(context, !damaged.empty()).get(), session.console.now());
  if (!damaged.empty()) {
    fail("In the game {}, {} {} damaged. All the rest of the log is printed.", context.file->path(),
         damaged.size() == 1 ? "entry" : "entries", listed(damaged) + (damaged.size() == 1 ? " is" : " are"));
  }
}

void run_in_match(Session& session, const Command& command) {
  resolve_in_game(session, command, game_context(session, command));
}

}  // namespace volley
