// --odds, for one question or a sweep of them.

#include "volley/odds/odds.hpp"

#include <utility>

#include "cli/resolve.hpp"
#include "volley/report/chances.hpp"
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

}  // namespace

void print_odds(Session& session, const Command& command, const Context& context, const Verb& verb, Game* game) {
  const Style style = session.style(command, result_formats);
  // A sweep's rows share it.
  Budget budget;
  const auto chances_of = [&](std::span<const std::string> words) {
    Action action = context.referee.prepare(verb, words, circumstances_of(command, session.console.now()), game);
    if (!action.no_odds.empty()) {
      refuse("{}", action.no_odds);
    }
    if (!action.chances) {
      refuse("This \"{}\" has no odds to give. Leave out --odds.", verb.name);
    }
    if (command.typed(Option::seed)) {
      action.remarks.emplace_back("--seed changes nothing here.");
    }
    if (const std::string* faces = command.value(Option::dice)) {
      action.remarks.push_back(formatted("Taken as thrown: {}.", *faces));
    }
    Odds odds =
        exact_odds(action.chances, action.blank, only_fields(command, action.blank), typed_faces(command), budget);
    if (odds.spreads.empty()) {
      refuse("This \"{}\" has no result to give odds of. Leave out --odds.", verb.name);
    }
    return Chances{std::move(action.heading), std::move(action.remarks), std::move(action.stakes),
                   std::move(odds.spreads)};
  };

  std::vector<std::string> words;
  for (Token& token : tokens_of(command.words, context.referee.vocabulary(verb, use_for(verb, command.words, game)))) {
    words.push_back(std::move(token.typed));
  }
  // A message may hold "..." as text.
  const std::optional<Swept> swept = has_text(verb, command.words, game) ? std::nullopt : swept_in(words);
  if (!swept) {
    append_chances(session.console.out, context.origin(verb.name), chances_of(command.words), style);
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
