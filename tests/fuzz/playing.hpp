#pragma once

#include <span>
#include <string>

#include "volley/dice/roller.hpp"
#include "volley/referee/referee.hpp"
#include "volley/report/result.hpp"

/// Resolves and prints a command. If it is refused, the game is left as it was.
inline void play(volley::Referee& referee, std::string_view name, std::span<const std::string> words,
                 const volley::Circumstances& circumstances, std::unique_ptr<volley::Game>& game,
                 volley::Generator& generator) {
  using namespace volley;
  std::unique_ptr<Game> next = game ? game->copy() : nullptr;
  const Verb* verb = referee.verb(name);
  if (verb == nullptr) {
    return;
  }
  try {
    const Action action = referee.prepare(*verb, words, circumstances, next.get());
    Account account = {.heading = action.heading, .remarks = action.remarks};
    Roller dice(generator, &account.working);
    Verdict verdict;
    action.resolve(dice, verdict);
    account.narrative = verdict.narrative;
    std::string out;
    append_result(out, {}, account, verdict.record, {}, {});
    game = std::move(next);
  } catch (const Refusal& refusal) {
    if (refusal.code() == Exit::system_failed) {
      throw;
    }
  }
}
