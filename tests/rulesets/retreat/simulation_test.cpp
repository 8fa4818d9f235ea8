#include <cmath>

#include "rulesets/retreat/table.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/solo/runs.hpp"

namespace volley::test {
namespace {

constexpr std::string_view no_fights = "[policies.careful]\nfights = false\ncarts = false\nsearch = 'pass'";

struct Trial {
  Trial(std::string word, std::string_view roster, std::string_view house)
      : referee(rule_set_named("retreat"),
                house.empty() ? std::vector<Source>() : std::vector<Source>{{"house", std::string(house)}}),
        game(referee.muster(roster.empty() ? std::nullopt : std::optional(Source{"roster", std::string(roster)}),
                            false)) {
    Vocabulary words;
    referee.rules().simulation_words(referee.book(), words);
    Arguments args(words, std::vector{std::move(word)});
    simulation = referee.rules().simulation(*game, args);
  }

  Run play(std::uint64_t seed, std::vector<std::string>* commands = nullptr) const {
    return play_run({game.get(), false, &simulation}, seed, commands);
  }

  Referee referee;
  std::unique_ptr<Game> game;
  Simulation simulation;
};

double as_number(const std::string& fraction) {
  return std::stod(fraction) / std::stod(fraction.substr(fraction.find('/') + 1));
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("a simulated Retreat replays command by command to the same end") {
    for (const auto& [policy, seed] : {std::pair{"careful", 1}, {"hasty", 2}}) {
      std::vector<std::string> commands;
      const Run run = Trial(policy, "", "").play(seed, &commands);
      const Table table({}, {}, formatted("--seed {}", seed));
      for (const std::string& command : commands) {
        table.play(command);
      }
      CHECK(table.show("outcome turn inches morale fit") == formatted("{} {} {} {} {}", run.won ? "won" : "lost",
                                                                      run.measures[0], run.measures[1], run.measures[2],
                                                                      run.measures[4]));
    }
  }

  TEST_CASE("one against one agrees with the odds of a melee to the finish") {
    const Trial trial("fight", R"(
      units = [{ name = "grenadier", weapon = "none", blade = "bayonet", elite = true }]
      morale = 100
      fight = { cossacks = 1, distance = 2, attacks = true })",
                      "morale.base.cossacks = 100\ntroops.cossacks.weapon = 'none'\n"
                      "[tactics.troops.cossacks]\nleaves-at = 100");
    constexpr int runs = 4000;
    int won = 0;
    for (int run = 0; run < runs; ++run) {
      won += trial.play(seed_of_run(1, run)).won ? 1 : 0;
    }
    const double exact =
        as_number(chance("melee charging mounted sword vs bayonet elite --finish", "loser", "attacker"));
    CHECK(std::abs((1.0 * won / runs) - exact) < 4 * std::sqrt(exact * (1 - exact) / runs));
  }

  TEST_CASE("a card comes on a third of turns") {
    const Trial trial("careful", "", formatted("march.morale = 100\nmarch.goal = 9999\n{}", no_fights));
    constexpr int runs = 200;
    double turns = 0;
    for (int run = 0; run < runs; ++run) {
      const Run played = trial.play(seed_of_run(2, run));
      REQUIRE(played.measures[6] == 54);
      turns += played.measures[0];
    }
    // The turns to 54 cards have a mean of 162 and a deviation of 18.
    CHECK(std::abs((turns / runs) - 162) < 4 * 18 / std::sqrt(runs));
  }

  TEST_CASE("a house file's policies have a limit") {
    std::string house;
    for (int policy = 0; policy < 1000; ++policy) {
      house += formatted("[policies.p{}]\n", policy);
    }
    const Folder folder;
    CHECK(run("rules check " + folder.write("house.toml", house)).err.find("1000 policies") != std::string::npos);
  }

  TEST_CASE("an open game is simulated from where it stands, and left as it was") {
    const Table table;
    CHECK(table.exit("simulate fight") == 3);
    table.type({"event 2H -d 4,10"});
    const std::string before = to_json(table.state());
    CHECK(table.run("simulate -n 20").out.find("one fight") != std::string::npos);
    CHECK(table.run("simulate campaign hasty -n 5").out.find("hasty") != std::string::npos);
    CHECK(to_json(table.state()) == before);
  }
}

}  // namespace volley::test
