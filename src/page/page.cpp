#include "page/page.hpp"

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "page/offers.hpp"
#include "volley/game/due.hpp"
#include "volley/game/status.hpp"
#include "volley/referee/what_if.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::page {
namespace {

template <class T>
Tree saved(T value) {
  return Archive::save(value);
}

/// Those of the program's own that have no button, and a use on a page.
bool is_worth_a_key(std::string_view verb, const Context& context) {
  if (verb == "simulate") {
    return context.referee.rules().simulation != nullptr;
  }
  return verb == "sheet" || verb == "rules" || verb == "help" ||
         (context.file != nullptr && (verb == "status" || verb == "log" || verb == "redo"));
}

void add_game(Look& look, const Game& game, const View& view) {
  look.brief = overview_of(game).brief;
  for (const Due& due : due_in_order(game, view)) {
    look.due.push_back({due.command, due.compulsory, due.usual});
  }
  const Directory names = game.directory();
  for (const Name& unit : names.units()) {
    if (!unit.gone) {
      look.units.push_back({typed_name(unit.handle()), unit.full});
    }
  }
  look.status = tree_of(status_in_brief(game, view));
  if (std::optional<Game::Time> time = game.closing ? std::nullopt : game.time(view)) {
    look.clock = std::move(time->shown);
    look.alarms = std::move(time->alarms);
  }
}

}  // namespace

std::string Page::reply_to(std::string_view json) {
  Request request;
  Archive::load(from_json(json), request);
  console_.begin(request.answers);
  if (request.reread) {
    session_.forget_referees();
  }
  Tree reply;
  const auto nowhere = [] { return std::string(); };
  const auto work = [&] {
    open(request.setting);
    Archive::put(reply, "answer", answer(request));
  };
  if (reporting_failure(console_, nowhere, work) != Exit::resolved) {
    Archive::put(reply, "refusal", console_.finish().said);
  }
  Archive::put(reply, "setting", prompt_ ? setting() : request.setting);
  return to_json(reply);
}

Tree Page::answer(const Request& request) {
  switch (request.kind) {
    case Request::Kind::look:
      return saved(look());
    case Request::Kind::offers:
      return saved(offers_for(session_, *prompt_, request.line));
    case Request::Kind::odds:
      return saved(odds(request.line));
    default:
      return saved(run(request));
  }
}

void Page::open(const Setting& wanted) {
  if (prompt_ && !prompt_->ended() && setting() == wanted) {
    return;
  }
  Command play = {"play"};
  if (!wanted.game.empty()) {
    play.options.push_back({Option::game, wanted.game});
  }
  if (!wanted.rules.empty()) {
    play.options.push_back({Option::rules, wanted.rules});
  }
  for (const std::string& house : wanted.house) {
    play.options.push_back({Option::house, house});
  }
  prompt_.reset();
  prompt_.emplace(session_, play);
}

Setting Page::setting() const {
  const Command& options = prompt_->options();
  if (std::string game = session_.game_path(options); !game.empty()) {
    return {std::move(game)};
  }
  const std::string* rules = options.value(Option::rules);
  return {"", rules != nullptr ? *rules : "", options.values(Option::house)};
}

Look Page::look() {
  const Context context = session_.context({.inherited = &prompt_->options()});
  Look look = {.title = std::string(context.referee.rules().title)};
  for (const RuleSet* rules : rule_sets()) {
    look.rule_sets.push_back({std::string(rules->name), std::string(rules->about)});
  }
  for (Completions::Offer& verb : prompt_->complete("").offers) {
    if (context.referee.verb(verb.word) != nullptr || is_worth_a_key(verb.word, context)) {
      look.verbs.push_back({std::move(verb.word), std::move(verb.about)});
    }
  }
  if (const std::unique_ptr<Game> game = context.load()) {
    add_game(look, *game, {.now = console_.now()});
  }
  return look;
}

std::optional<ShownResult> Page::odds(const std::string& line) {
  Command command = parse_command(split_line(line, has_message), has_message);
  command.inherited = &prompt_->options();
  const bool only_forces = std::ranges::all_of(command.options, [](const Command::Given& given) {
    return given.option == Option::force || given.option == Option::finish;
  });
  if (!only_forces || session_.context(command).referee.verb(command.verb) == nullptr) {
    return std::nullopt;
  }
  command.options.push_back({Option::odds, ""});
  command.options.push_back({Option::format, "line"});
  try {
    session_.run(command);
  } catch (const NoOdds&) {
    return std::nullopt;
  }
  const Outcome outcome = console_.finish();
  return outcome.results.empty() ? std::nullopt : std::optional(outcome.results[0]);
}

Outcome Page::run(const Request& request) {
  if (request.line.size() > limits::line_bytes) {
    refuse("This is past the limit of 64 KB in a line.");
  }
  session_.own_dice = request.own_dice;
  std::optional<Asked> asked;
  try {
    prompt_->run(request.line);
  } catch (Unanswered& waiting) {
    asked = std::move(waiting.asked);
  }
  if (prompt_->ended()) {
    console_.say("Close the page to leave. A game is saved after every command.");
  }
  Outcome outcome = console_.finish();
  outcome.asked = std::move(asked);
  outcome.own_dice = session_.own_dice;
  return outcome;
}

}  // namespace volley::page
