// --odds, for one question or a sweep of them. What cannot be worked out exactly is estimated.

#include "volley/odds/odds.hpp"

#include <utility>

#include "cli/resolve.hpp"
#include "platform/terminal/interruption.hpp"
#include "volley/referee/what_if.hpp"
#include "volley/report/chances.hpp"
#include "volley/solo/summary.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

constexpr std::int64_t most_swept = 1'000;

/// A word such as `1..20` or `men=1..5`.
struct Swept {
  std::size_t place;
  /// "men=", or nothing for the range.
  std::string key;
  std::int64_t from;
  std::int64_t to;
};

std::optional<Swept> swept_in(const std::vector<std::string>& words) {
  std::optional<Swept> swept;
  for (std::size_t place = 0; place < words.size(); ++place) {
    const std::string word = fold(words[place]);
    const std::size_t dots = word.find("..");
    if (dots == std::string::npos) {
      continue;
    }
    if (swept) {
      refuse("\"{}\" is a second sweep. Sweep one number at a time.", words[place]);
    }
    const std::size_t start = word.rfind('=', dots) + 1;
    const std::size_t end = word.ends_with("in") ? word.size() - 2 : word.size() - (word.ends_with('"') ? 1 : 0);
    const auto from = whole_number(std::string_view(word).substr(start, dots - start));
    const auto to = whole_number(std::string_view(word).substr(dots + 2, end - dots - 2));
    if (!from || !to || *from > *to || *from < -limits::table_number || *to > limits::table_number ||
        (start == 0 && word[0] < '0')) {
      refuse("\"{}\" is not a sweep. Type whole numbers, the lower first: 1..20 or men=1..5.", words[place]);
    }
    if (*to - *from >= most_swept) {
      refuse("\"{}\" is past the limit of 1,000 rows in a sweep.", words[place]);
    }
    swept = {place, word.substr(0, start), *from, *to};
  }
  return swept;
}

bool has_text(const Verb& verb, std::span<const std::string> words, const Game* game) {
  return verb.message_start != nullptr && game != nullptr && verb.message_start(*game, words) < words.size();
}

/// What a command may spend on odds. A sweep's rows share it.
class Reckoner {
 public:
  explicit Reckoner(const Command& command) : command_(&command) {}

  Chances chances_of(const WhatIf& trial) {
    const Action& action = trial.action();
    Chances chances = {action.heading, action.remarks, action.stakes, {}};
    const std::vector<std::size_t> only = only_fields(*command_, action.blank);
    if (spread_fields(action.blank, only).empty()) {
      throw NoOdds(formatted("This \"{}\" has no result to give odds of. Leave out --odds.", command_->verb));
    }
    if (const std::string* faces = command_->value(Option::dice)) {
      chances.remarks.push_back(formatted("Taken as thrown: {}.", *faces));
    }
    // Dice that are taken as thrown may leave a much smaller question.
    const bool too_costly = action.past_budget && !command_->has(Option::dice);
    if (!trial.is_exact() || too_costly || !work_out(action, only, chances)) {
      estimate(trial, only, chances);
    } else if (command_->typed(Option::seed)) {
      chances.remarks.emplace_back("--seed changes nothing here.");
    }
    return chances;
  }

 private:
  static constexpr std::int64_t usual_trials = 10'000;
  static constexpr std::int64_t fewest_trials = 400;
  /// Work is counted in dice and not timed, so that a question has the same answer everywhere. A trial costs something
  /// beside its dice, and far more if it is played on a copy of the game.
  static constexpr std::int64_t usual_work = 30'000'000;
  static constexpr std::int64_t most_work = 300'000'000;
  static constexpr std::int64_t work_of_trial = 20;
  static constexpr std::int64_t work_of_game = 4'000;
  static constexpr std::int64_t work_of_die_in_game = 100;

  bool work_out(const Action& action, std::span<const std::size_t> only, Chances& chances) {
    try {
      chances.spreads = exact_odds(action.chances, action.blank, only, typed_faces(*command_), budget_).spreads;
      return true;
    } catch (const OverBudget&) {
      return false;
    }
  }

  void estimate(const WhatIf& trial, std::span<const std::size_t> only, Chances& chances) {
    std::int64_t work = 0;
    const auto goes_on = [&](std::int64_t thrown) {
      Interruption::check();
      work = trial.plays_on_copies() ? (thrown * work_of_die_in_game) + (chances.times * work_of_game)
                                     : thrown + (chances.times * work_of_trial);
      if (spent_ + work > most_work) {
        refuse("These odds are past the limit even for an estimate. Ask about fewer dice, or sweep fewer values.");
      }
      const bool wanted = chances.times < fewest_trials || spent_ + work < usual_work;
      chances.times += wanted ? 1 : 0;
      return wanted;
    };
    // Never the game's own generator, which would show the dice to come.
    Generator generator = Generator::seeded(command_->seed().value_or(0));
    chances.spreads = trial.tally(spread_fields(trial.action().blank, only), usual_trials, generator,
                                  typed_faces(*command_), goes_on);
    spent_ += work;
    chances.is_estimate = true;
    const Estimate even = share_of(chances.times / 2, chances.times);
    chances.remarks.push_back(
        formatted("An estimate from {} trials, not exact odds: good to {:.1f} points either way, 19 times in 20.",
                  chances.times, 100 * (even.high - even.value)));
  }

  const Command* command_;
  Budget budget_;
  std::int64_t spent_ = 0;
};

}  // namespace

void print_odds(Session& session, const Command& command, const Context& context, const Verb& verb, const Game* game) {
  const Style style = session.style(command, result_formats);
  Referee& referee = context.referee.of(game);
  Reckoner reckoner(command);
  const auto chances_of = [&](const std::vector<std::string>& words) {
    return reckoner.chances_of(WhatIf(referee, verb, words, circumstances_of(command, session.console.now()), game));
  };

  std::vector<std::string> words;
  for (Token& token : tokens_of(command.words, referee.vocabulary(verb, referee.use_for(verb, command.words, game)))) {
    words.push_back(std::move(token.typed));
  }
  // A message may hold "..." as text.
  const std::optional<Swept> swept = has_text(verb, command.words, game) ? std::nullopt : swept_in(words);
  if (!swept) {
    const Origin origin = context.origin(verb.name);
    const Chances chances = chances_of(command.words);
    if (style.format != Format::line || !session.console.draw(origin, chances)) {
      append_chances(session.console.out, origin, chances, style);
    }
    return;
  }

  Sweep sweep = {.heading = formatted("{} {}", verb.name, join(words, " ")),
                 .word = swept->key.empty() ? "range" : swept->key.substr(0, swept->key.size() - 1)};
  bool any_allowed = false;
  for (std::int64_t value = swept->from; value <= swept->to; ++value) {
    words[swept->place] = swept->key + std::to_string(value);
    try {
      sweep.rows.push_back({.value = value, .chances = chances_of(words)});
      any_allowed = true;
    } catch (const Refusal& refusal) {
      if (refusal.code() != Exit::forbidden) {
        throw;
      }
      sweep.rows.push_back({.value = value, .forbidden = refusal.what()});
    }
  }
  if (!any_allowed) {
    forbid("{}", sweep.rows[0].forbidden);
  }
  append_sweep(session.console.out, context.origin(verb.name), sweep, style);
}

}  // namespace volley
