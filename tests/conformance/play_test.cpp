// Whole games played at random, with legal and illegal commands.

#include "conformance/examples.hpp"
#include "support/player.hpp"
#include "support/volley.hpp"
#include "volley/dice/roller.hpp"
#include "volley/game/state.hpp"
#include "volley/referee/match.hpp"
#include "volley/referee/what_if.hpp"
#include "volley/store/game_file.hpp"

using namespace volley;
using namespace volley::test;

namespace {

// A debug build, as for the sanitizers, takes many times as long over each game.
#ifdef NDEBUG
constexpr int whole_games = 1000;
#else
constexpr int whole_games = 20;
#endif

constexpr int most_commands_to_an_end = 20'000;

const Player& player_for(const RuleSet& rules) {
  const Player* player = player_of(rules.name);
  REQUIRE_NE(player, nullptr);
  return *player;
}

/// A game in memory, which takes commands as a saved one does.
struct Tabletop {
  std::unique_ptr<Game> game;
  Generator generator;

  /// The table after the command, or nothing if it is refused.
  [[nodiscard]] std::optional<Tabletop> after(Referee& referee, const Command& command, std::int64_t now) const {
    Tabletop next = {game->copy(), generator};
    const Verb* verb = referee.verb(command.verb);
    if (verb == nullptr || command.has(Option::odds)) {
      return std::nullopt;
    }
    try {
      const Circumstances circumstances = {
          .finish = command.has(Option::finish), .force = command.has(Option::force), .now = now};
      const Action action = referee.prepare(*verb, command.words, circumstances, next.game.get());
      Roller dice(next.generator);
      Verdict verdict;
      action.resolve(dice, verdict);
      if (action.looks) {
        return Tabletop{game->copy(), generator};
      }
    } catch (const Refusal& refusal) {
      CHECK_NE(refusal.code(), Exit::system_failed);
      return std::nullopt;
    }
    return next;
  }

  [[nodiscard]] Tabletop reloaded(const Referee& referee) const {
    Tabletop again = {referee.rules().make_game(referee.book()), generator};
    load_state(from_json(saved()), *again.game);
    return again;
  }

  [[nodiscard]] std::string saved() const { return to_json(save_state(*game)); }
};

void play_in_memory(Referee& referee, const Game& mustered, int seed) {
  CAPTURE(seed);
  const Player& player = player_for(referee.rules());
  Tabletop table = {mustered.copy(), Generator::seeded(seed)};
  Roller dice(table.generator);
  table.game->begin(dice);
  Generator whims = Generator::seeded(~seed);
  for (int count = 0; table.game->overview().ending.empty(); ++count) {
    REQUIRE_LT(count, most_commands_to_an_end);
    const std::string line = player.command(*table.game, whims);
    CAPTURE(line);
    const Command command = parse_command(split_line(line, has_message), has_message);
    std::optional<Tabletop> next = table.after(referee, command, count * seconds_a_command);
    if (seed < 5) {
      // Whatever the state holds is saved: a game that was put away goes on the same.
      const std::optional<Tabletop> twin = table.reloaded(referee).after(referee, command, count * seconds_a_command);
      REQUIRE_EQ(twin ? twin->saved() : "refused", next ? next->saved() : "refused");
    }
    if (next) {
      player.audit(*table.game, *next->game);
      table = *std::move(next);
    }
  }
}

/// What a command threw and drew.
std::string chance_in(const Printed& printed) {
  const Tree result = from_json(printed.out);
  return to_json(result.at("rolls")) + to_json(result.at("draws"));
}

bool has_exact_odds(Referee& referee, const Game& game, const std::string& line) {
  try {
    const Command command = parse_command(split_line(line, has_message), has_message);
    const Verb* verb = referee.verb(command.verb);
    if (verb == nullptr) {
      return false;
    }
    const WhatIf trial(referee, *verb, command.words, circumstances_of(command, 0), &game);
    return trial.is_exact() && !trial.action().past_budget;
  } catch (const Refusal&) {
    return false;
  }
}

void play_on_disk(const RuleSet& rules, int seed, int commands) {
  const SavedGame saved(formatted("-r {} --seed {}", rules.chosen_by(), seed));
  Referee referee(rules);
  const auto stored = [&] {
    Position position = saved.position();
    return to_json(Archive::save(position));
  };
  const std::string start = stored();
  Generator whims = Generator::seeded(seed);
  int entries = 0;
  for (int count = 0; count < commands; ++count) {
    const std::unique_ptr<Game> game = saved.load(referee);
    if (!game->overview().ending.empty()) {
      break;
    }
    const std::string line = player_for(rules).command(*game, whims);
    CAPTURE(line);
    const std::string before = stored();
    // An estimate is a tally of thousands, which would show no more than one of two.
    CHECK_NE(saved.run((has_exact_odds(referee, *game, line) ? "--odds " : "-n 2 --tally ") + line).exit, 1);
    REQUIRE_EQ(stored(), before);
    const Printed printed = saved.run("--json " + line);
    if (printed.exit != 0 || line.find("--odds") != std::string::npos) {
      CHECK_NE(printed.exit, 1);
      REQUIRE_EQ(stored(), before);
      continue;
    }
    const Tree result = from_json(printed.out);
    if (result.find("entry") == nullptr) {
      // It only looked.
      CHECK(result.at("rolls").items.empty());
      REQUIRE_EQ(stored(), before);
      continue;
    }
    ++entries;
    for (const Tree& ruling : result.at("rulings").items) {
      CAPTURE(ruling.text);
      CHECK_EQ(std::ranges::count(referee.book().rulings(), ruling.text, &Ruling::name), 1);
    }
    const std::string status = saved.run("status").out;
    CHECK_LE(width(std::ranges::max(split(status, '\n'), {}, width)), 80);
    if (count % 4 == 0) {
      REQUIRE_EQ(saved.run("undo").exit, 0);
      REQUIRE_EQ(stored(), before);
      CHECK_EQ(chance_in(saved.run("--json " + line)), chance_in(printed));
    }
  }
  const std::string end = stored();
  CHECK_EQ(std::ranges::count(saved.run("log --json").out, '\n'), entries + 1);
  CHECK_EQ(saved.run(formatted("undo {}", entries)).exit, 0);
  CHECK_EQ(stored(), start);
  CHECK_EQ(saved.run("undo").exit, 3);
  CHECK_EQ(saved.run(formatted("redo {}", entries)).exit, 0);
  CHECK_EQ(stored(), end);
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("random games end, and every command leaves them sound") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    const std::unique_ptr<Game> mustered = referee.muster(std::nullopt, false);
    for (int seed = 0; seed < whole_games; ++seed) {
      play_in_memory(referee, *mustered, seed);
    }
  }
}

TEST_CASE("in a saved game, odds and refusals change nothing, undo restores all, and the same dice come again") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    for (int seed = 0; seed <= whole_games / 400; ++seed) {
      play_on_disk(*rules, seed, std::max(whole_games, 200));
    }
  }
}

TEST_SUITE_END();
