#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <string>

#include "support/player.hpp"
#include "volley/core/refusal.hpp"
#include "volley/referee/match.hpp"
#include "volley/referee/what_if.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/store/memory_store.hpp"

namespace volley::test {

/// A game in memory, on which a line can be tried and taken back.
class Trial {
 public:
  Trial(Referee& referee, int seed)
      : referee_(&referee),
        store_(new_game(referee, {.seed = static_cast<std::uint64_t>(seed)})),
        match_(referee, store_) {}

  [[nodiscard]] std::unique_ptr<Game> game() const { return match_.game(); }

  void play(const std::string& line) {
    try {
      match_.run(line);
    } catch (const Refusal& refusal) {
      CHECK_NE(refusal.code(), Exit::system_failed);
    }
  }

  struct Tried {
    /// Empty if it was accepted.
    std::string refusal{};
    std::string state{};
    Account account{};
  };
  Tried attempt(const std::string& line) {
    try {
      const Result result = match_.run(line);
      Tried tried = {.state = to_json(match_.position().game), .account = result.account};
      if (result.entry != 0) {
        match_.run("undo");
      }
      return tried;
    } catch (const Refusal& refusal) {
      return {.refusal = refusal.what()};
    }
  }

  [[nodiscard]] WhatIf what_if(const std::string& line, const Game& game) const {
    const Command command = parse_command(split_line(line, has_message), has_message);
    return {*referee_, *referee_->verb(command.verb), command.words, circumstances_of(command, 0), &game};
  }

 private:
  Referee* referee_;
  MemoryStore store_;
  Match match_;
};

/// Plays random games of every rule set, and calls `look(trial, game, next_line)` before each command.
template <class Look>
void at_each_command(const Look& look) {
#ifdef NDEBUG
  constexpr int games = 8;
#else
  constexpr int games = 1;
#endif
  constexpr int most_commands = 300;
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    for (int seed = 0; seed < games; ++seed) {
      CAPTURE(seed);
      Trial trial(referee, seed);
      Generator whims = Generator::seeded(seed);
      for (int count = 0; count < most_commands; ++count) {
        CAPTURE(count);
        const std::unique_ptr<Game> game = trial.game();
        const bool over = !game->overview().ending.empty();
        const std::string line = over ? "" : player_of(rules->name)->command(*game, whims);
        look(trial, *game, line);
        if (over) {
          break;
        }
        trial.play(line);
      }
    }
  }
}

}  // namespace volley::test
