// The referee as a player, in every game that it can play.

#include <doctest/doctest.h>

#include <cmath>

#include "support/player.hpp"
#include "volley/dice/roller.hpp"
#include "volley/game/due.hpp"
#include "volley/game/status.hpp"
#include "volley/referee/match.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/solo/runs.hpp"
#include "volley/solo/staff.hpp"
#include "volley/store/memory_store.hpp"
#include "volley/words/tokens.hpp"

using namespace volley;
using namespace volley::test;

namespace {

#ifdef NDEBUG
constexpr int seeds = 4;
constexpr int even_runs = 2000;
#else
constexpr int seeds = 1;
constexpr int even_runs = 50;
#endif

void for_each_playable(FunctionRef<void(const RuleSet&)> check) {
  for (const RuleSet* rules : rule_sets()) {
    if (rules->tactician != nullptr) {
      SUBCASE(std::string(rules->name).c_str()) { check(*rules); }
    }
  }
}

struct Table {
  Table(Referee& referee, int seed, std::optional<Source> roster = {})
      : store(new_game(referee, {.seed = static_cast<std::uint64_t>(seed), .roster = std::move(roster)})),
        match(referee, store) {}

  MemoryStore store;
  Match match;
};

Simulation simulation_of(const Referee& referee, const Game& game, std::string_view line) {
  referee.book().read_all();
  Vocabulary words;
  referee.rules().simulation_words(referee.book(), words);
  const std::vector<std::string> typed = split_line(line);
  Arguments args(words, typed, {}, game.directory());
  return referee.rules().simulation(game, args);
}

/// How the game stands, and what has become of each unit.
std::string end_of(const Game& game) {
  const Overview now = overview_of(game);
  std::string text = formatted("{} | {}", now.brief, now.ending);
  for (const Measure& line : now.lines) {
    text += formatted(" | {} {}", line.name, line.value);
  }
  for (const Returns::Line& line : game.returns({}).lines) {
    text += formatted(" | {} {} {}", line.name, line.lost, line.fate);
  }
  return text;
}

void check_replay(Referee& referee, int seed, std::string_view words) {
  INFO("seed ", seed, ": simulate ", std::string(words));
  Table table(referee, seed);
  const std::unique_ptr<Game> simulated = table.match.game();
  Generator generator = table.match.position().generator;
  Roller dice(generator);
  std::vector<std::string> commands;
  simulation_of(referee, *simulated, words).play(*simulated, dice, &commands);
  REQUIRE_FALSE(commands.empty());
  for (const std::string& command : commands) {
    CAPTURE(command);
    REQUIRE_NOTHROW(table.match.run(command));
  }
  CHECK_EQ(end_of(*table.match.game()), end_of(*simulated));
  CHECK_EQ(table.match.position().generator.state, generator.state);

  if (!simulated->is_solo()) {
    Table at_once(referee, seed);
    at_once.match.run("auto " + std::string(words));
    CHECK_EQ(end_of(*at_once.match.game()), end_of(*simulated));
  }
}

/// A house file that turns off each of the rule set's practices, and each of its avoidances.
std::string contrary_tactics(const RuleSet& rules) {
  Referee referee(rules);
  const Table table(referee, 0);
  const std::unique_ptr<Game> game = table.match.game();
  Generator generator;
  Roller dice(generator);
  Minutes minutes(dice);
  const Briefing briefing;
  const Doctrine doctrine = rules.tactician->staff({*game, dice, minutes, briefing})->doctrine();
  std::string house;
  for (const Practice practice : all_of<Practice>) {
    house += doctrine.practices[practice] ? formatted("tactics.practices.{} = false\n", name_of(practice)) : "";
  }
  for (const Avoided kind : all_of<Avoided>) {
    house += doctrine.avoided[kind] ? formatted("tactics.avoids.{} = false\n", name_of(kind)) : "";
  }
  REQUIRE_FALSE(house.empty());
  return house;
}

/// As a player who does only what he must, or what Enter would.
std::string idle_command(const Game& game) {
  const std::vector<Due> due = due_in_order(game, {});
  REQUIRE_FALSE(due.empty());
  auto found = std::ranges::find_if(due, [](const Due& each) { return each.compulsory || each.usual; });
  if (found == due.end()) {
    found = std::ranges::find(due, "next", &Due::command);
  }
  return found == due.end() ? due.back().command : found->command;
}

void check_solo(Referee& referee, int seed, bool idle) {
  CAPTURE(seed);
  constexpr int most_commands = 400;
  Table table(referee, seed);
  Generator whims = Generator::seeded(seed);
  table.match.run("solo enemy");
  int answered = 0;
  for (int count = 0; count < most_commands && overview_of(*table.match.game()).ending.empty(); ++count) {
    const std::unique_ptr<Game> game = table.match.game();
    const std::string line = idle ? idle_command(*game) : player_of(referee.rules().name)->command(*game, whims);
    CAPTURE(line);
    const Position before = table.match.position();
    Result result;
    try {
      result = table.match.run(line);
    } catch (const Refusal& refusal) {
      INFO(std::string(refusal.what()));
      REQUIRE_FALSE(idle);
      REQUIRE_NE(refusal.code(), Exit::system_failed);
      continue;
    }
    if (result.account.answer_steps == 0) {
      continue;
    }
    ++answered;
    const Position after = table.match.position();
    table.match.run("undo");
    CHECK((table.match.position().game == before.game));
    table.match.run("redo");
    // It has done all that it could, so another entry that changes nothing gets no answer.
    CHECK_EQ(table.match.add_house({formatted("{}.toml", count), ""}).account.answer_steps, 0);
    table.match.run("undo");
    CHECK((table.match.position().game == after.game));
  }
  CHECK((answered > 0 || !idle));
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("a simulated game replays command by command in a saved game, to the same end") {
  for_each_playable([](const RuleSet& rules) {
    Referee referee(rules);
    for (int seed = 0; seed < seeds; ++seed) {
      for (const char* words : {"", "charge vs hold", "bombard vs advance", "withdraw vs charge"}) {
        check_replay(referee, seed, words);
      }
    }
    check_replay(referee, seeds, "sharp");
  });
}

TEST_CASE("it replays as well with every practice of the referee's turned off, and nobody avoided") {
  for_each_playable([](const RuleSet& rules) {
    Referee referee(rules, {{"contrary.toml", contrary_tactics(rules)}});
    for (int seed = 0; seed < seeds; ++seed) {
      for (const char* words : {"", "charge vs hold", "advance vs charge"}) {
        check_replay(referee, seed, words);
      }
      check_solo(referee, seed, true);
    }
  });
}

TEST_CASE("equal forces win equally often when they take turns to start") {
  for_each_playable([](const RuleSet& rules) {
    const Player::EvenMatch& even = player_of(rules.name)->even_match;
    REQUIRE_FALSE(even.roster.empty());
    Referee referee(rules, {{"even.toml", std::string(even.house)}});
    double won = 0;
    double lost = 0;
    for (int run = 0; run < even_runs; ++run) {
      Table table(referee, run, Source{"even.toml", std::string(even.roster)});
      if (const std::string_view start = even.starts[run % 2]; !start.empty()) {
        table.match.run(start);
      }
      const std::unique_ptr<Game> game = table.match.game();
      const Simulation simulation = simulation_of(referee, *game, "");
      const Run played = play_run({game.get(), true, &simulation}, seed_of_run(1, run));
      won += played.won ? 1 : 0;
      lost += played.ending.starts_with("lost") ? 1 : 0;
    }
    // Each decided game adds 1 to the variance of the difference. Three deviations pass by chance 997 times in 1,000.
    CHECK_GT(won + lost, even_runs / 2);
    CHECK_LT(std::abs(won - lost), 3 * std::sqrt(won + lost));
  });
}

TEST_CASE("a solo side answers each command in full, and one undo takes back both") {
  for_each_playable([](const RuleSet& rules) {
    Referee referee(rules);
    for (int seed = 0; seed < seeds; ++seed) {
      check_solo(referee, seed, seed % 2 == 0);
    }
  });
}

TEST_SUITE_END();
