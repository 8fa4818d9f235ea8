// The verbs that every saved game has.

#include <algorithm>
#include <deque>
#include <utility>

#include "cli/commands.hpp"
#include "cli/resolve.hpp"
#include "volley/game/state.hpp"
#include "volley/game/status.hpp"
#include "volley/game/unit_lists.hpp"
#include "volley/platform/system.hpp"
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

/// Whose view `status` or `log` is to give.
struct Audience {
  bool players = false;
  /// From `for NAME`.
  std::optional<Viewer> viewer;

  [[nodiscard]] View view(std::int64_t now) const {
    return {players, now, viewer ? viewer->eyes : std::span<const std::string>()};
  }
};

/// Takes the word `players` out, or `for` and the name after it. For `log`, a count may end the line.
Audience take_audience(std::vector<std::string>& words, const Context& context, bool may_end_in_count) {
  Audience audience;
  if (const auto lead = std::ranges::find(words, "for", fold); lead != words.end()) {
    const bool has_count = may_end_in_count && words.end() - lead > 2 && whole_number(words.back());
    const auto end = words.end() - (has_count ? 1 : 0);
    if (lead + 1 == end) {
      refuse("Name a side or a commander after \"for\".");
    }
    audience = {true, context.load()->viewer(join(std::span(lead + 1, end), " "))};
    words.erase(lead, end);
  }
  if (const auto found = std::ranges::find(words, "players", fold); found != words.end()) {
    if (audience.viewer) {
      refuse("\"players\" and \"for {}\" are two views. Choose one.", audience.viewer->name);
    }
    audience.players = true;
    words.erase(found);
  }
  return audience;
}

/// The N of `log N`.
std::optional<std::int64_t> entries_wanted(const Command& rest) {
  const std::optional<std::int64_t> count = rest.words.empty() ? std::nullopt : whole_number(rest.words[0]);
  check_word_count(rest, count ? 1 : 0);
  if (count && (*count < 1 || rest.has(Option::undone))) {
    refuse("\"log N\" shows the last N entries that stand, so N is 1 or more and does not go with --undone.");
  }
  return count;
}

std::vector<Document::Row> status_rows(const Game& game, const View& view, const RosterShape& shape,
                                       std::span<const std::string> words) {
  if (words.empty() || (words.size() == 1 && fold(words[0]) == "all")) {
    return unit_rows(game, view, shape, {});
  }
  Vocabulary troops(Use::in_game);
  Arguments args(troops.unit("the troops"), words, {}, names_in_view(game, view));
  return unit_rows(game, view, shape, args.own.names());
}

Document status_page(const Game& game, const View& view, std::span<const std::string> words) {
  if (words.empty()) {
    // A side's or a commander's page is handed to him, so he cannot ask for what was folded away.
    return view.eyes.empty() ? status_in_brief(game, view) : status_in_full(game, view);
  }
  if (words.size() == 1 && fold(words[0]) == "all") {
    return status_in_full(game, view);
  }
  if (std::optional<Document> page = view.players ? std::nullopt : game.dossier(join(words, " "), view.now)) {
    return std::move(*page);
  }
  Vocabulary troops(Use::in_game);
  Arguments args(troops.unit("the troops"), words, {}, names_in_view(game, view));
  return status_of(game, view, args.directory(), args.own.names());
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

/// Empty if none is given.
std::string title_in(const Command& command) {
  constexpr std::size_t most_bytes = 400;
  const std::string* typed = command.value(Option::title);
  const std::string_view title = typed != nullptr ? trim(*typed) : "";
  if (typed != nullptr && (title.empty() || title.size() > most_bytes || printable(title) != title)) {
    refuse("--title takes one line of text, of up to {} bytes.", most_bytes);
  }
  return std::string(title);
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
                       .own_deck = deck != nullptr,
                       .masthead = {title_in(command), local_date(session.console.now())}};
  with_players_dice(session, command, [&](DiceCup& cup) {
    const NewGame game = new_game(referee, start, &cup);
    GameFile::create(path, game);
    session.game_started = path;
    print_result(session, {rules.name, rules.title, "new", start.seed, path, 1}, {game.entry.account}, {}, style);
  });
}

void run_status(Session& session, const Command& command) {
  std::vector<std::string> words = command.words;
  const Style style = session.style(command, {Format::text, Format::line, Format::md, Format::json, Format::csv});
  const Context context = game_context(session, command);
  const Audience audience = take_audience(words, context, false);
  const View view = audience.view(session.console.now());
  if (words.size() == 1 && fold(words[0]) == "cards" && context.referee.verb("cards") != nullptr) {
    resolve_in_game(session, {"cards", {}, command.options, command.inherited}, context);
    return;
  }
  const std::unique_ptr<Game> game = context.load();
  std::string& out = session.console.out;
  if (style.format == Format::json && words.empty()) {
    out.append(R"({"state":)").append(to_json(listed_state(*game, view))).append("}\n");
  } else if (style.format == Format::csv && (command.typed(Option::format) || context.referee.rules().has_units)) {
    append_csv(out, status_rows(*game, view, shape_of_units(context.referee.rules()), words));
  } else if (style.format == Format::line && words.empty()) {
    out.append(printable(overview_of(*game).brief)) += '\n';
  } else {
    Document page = status_page(*game, view, words);
    if (audience.viewer) {
      page.title += formatted(" (for {})", audience.viewer->name);
    } else if (!view.players && shows_secrets(*game, view.now)) {
      page.title += with_secrets;
      page.paragraph(safe_view("status"));
    }
    session.print(page, style);
  }
}

void run_log(Session& session, const Command& command) {
  const Style style = session.style(command, result_formats | SetOf<Format>{Format::html});
  Command rest = command;
  const Context context = game_context(session, command);
  const Audience audience = take_audience(rest.words, context, true);
  const bool players = audience.players;
  const std::optional<std::int64_t> last = entries_wanted(rest);
  const std::int64_t since = command.number(Option::since, 0, INT64_MAX).value_or(0);
  LogWriter::Wishes wishes = {.working = command.has(Option::working), .players = players, .appended = since > 0};
  wishes.unsafe_in_format_1 = context.referee.rules().unsafe_in_format_1;
  wishes.viewer = audience.viewer;
  wishes.title = title_in(command);
  if (!wishes.title.empty() && style.format != Format::html && (style.format != Format::md || wishes.appended)) {
    refuse("--title heads a whole battle report. Add --md or --format html, and leave out --since.");
  }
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
  } else if (last && players) {
    // Were the secret entries among the N, the players could count them.
    std::deque<Entry> kept;
    context.match().read_log(since, [&](Entry& entry) {
      if (entry.damage != Entry::Damage::none || log.shows(entry)) {
        kept.push_back(std::move(entry));
      }
      if (std::ssize(kept) > *last) {
        kept.pop_front();
      }
    });
    std::ranges::for_each(kept, add);
  } else {
    context.match().read_log(since, add, last);
  }
  session.console.out += log.finish(game_if_sound(context, !damaged.empty()).get(), session.console.now());
  if (!damaged.empty()) {
    fail("In the game {}, {} {} damaged. All the rest of the log is printed.", context.file->path(),
         damaged.size() == 1 ? "entry" : "entries", listed(damaged) + (damaged.size() == 1 ? " is" : " are"));
  }
}

void run_house(Session& session, const Command& command) {
  check_word_count(command, 1);
  if (command.words.empty()) {
    refuse("Name the file to add, such as: house frostbite.toml");
  }
  const Style style = session.style(command, result_formats);
  const Context context = game_context(session, command);
  const Result result = context.match().add_house(read_source(command.words[0]));
  Origin origin = context.origin(command.verb);
  origin.entry = result.entry;
  print_result(session, origin, result, {}, style);
}

void run_in_match(Session& session, const Command& command) {
  resolve_in_game(session, command, game_context(session, command));
}

}  // namespace volley
