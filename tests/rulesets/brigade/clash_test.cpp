// `auto` and the simulation.

#include <memory>
#include <vector>

#include "rulesets/brigade/table_top.hpp"
#include "volley/dice/roller.hpp"
#include "volley/game/state.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/tables/built_in.hpp"

namespace volley::test {
namespace {

constexpr std::string_view mixed = R"(
apart = 41.5
[[brigades]]
name = "blue"
side = "French"
units = [{ count = 3, formation = "column" }, { formation = "artillery" }]
[[brigades]]
name = "red"
units = [{ count = 3 }, { count = 2, formation = "column" }, { formation = "square" }, { formation = "artillery" }]
[[brigades]]
name = "white"
side = "French"
stage = "tired"
units = [{ count = 3, formation = "column" }]
)";

constexpr std::string_view thousand =
    "brigades = [{ name = 'blue', units = [{ count = 500 }] }, { name = 'red', units = [{ count = 500 }] }]";

bool past_limit(const TableTop& game, std::string_view line, std::string_view cause) {
  const Printed printed = game.run(line);
  return printed.exit == 2 && printed.err.find(cause) != std::string::npos;
}

/// A roster ready to be simulated.
class Trial {
 public:
  explicit Trial(std::string_view roster, std::string_view house = {}, const std::vector<std::string>& words = {})
      : book_("brigade", rules_->topics, {{"house", std::string(house)}}), start_(rules_->make_game(book_)) {
    Files files;
    start_->muster(files.top({files.add("roster", roster.empty() ? built_in_file("brigade", "roster").text : roster)}),
                   false);
    Vocabulary vocabulary;
    rules_->simulation_words(book_, vocabulary);
    Arguments args(vocabulary, words, {}, start_->directory());
    simulation_ = rules_->simulation(*start_, args);
  }

  Run play(int seed, std::vector<std::string>* commands = nullptr) {
    Generator generator = Generator::seeded(seed);
    Roller dice(generator);
    end_ = start_->copy();
    return simulation_.play(*end_, dice, commands);
  }

  [[nodiscard]] std::string end() const { return to_json(listed_state(*end_, {}).at("brigades")); }

 private:
  const RuleSet* rules_ = &rule_set_named("brigade");
  Rulebook book_;
  std::unique_ptr<Game> start_;
  std::unique_ptr<Game> end_;
  Simulation simulation_;
};

/// Returns the commands.
std::string check_replay(std::string_view roster, std::string_view house, const std::string& apart, int seed) {
  CAPTURE(seed);
  Trial trial(roster, house, {apart});
  std::vector<std::string> commands;
  const Run run = trial.play(seed, &commands);

  const TableTop typed(roster, house, seed);
  for (const std::string& command : commands) {
    typed.enter({command});
  }
  CHECK(to_json(typed.state().at("brigades")) == trial.end());
  CHECK(typed.state().at("turn").number == run.measures[0]);
  CHECK((typed.state().at("winner").text == typed.of("blue", "side")) == run.won);

  const TableTop handed_over(roster, house, seed);
  handed_over.enter({"auto " + apart});
  CHECK(handed_over.state() == typed.state());
  return join(commands, "\n");
}

}  // namespace

TEST_SUITE("brigade") {
  TEST_CASE("a simulated clash replays command by command, and under auto, to the same end") {
    const std::string played =
        check_replay({}, {}, "", 1) + check_replay(mixed, {}, "", 2) +
        check_replay(mixed, "switches = { standing-orders = 'each-turn', failure-count = 'runs-on' }", "24.25", 3);
    for (const char* act :
         {"deploy ", " advance", " open-fire", " enter-combat", "move ", "\nfire ", "melee ", "rally "}) {
      CHECK_MESSAGE(played.find(act) != std::string::npos, act);
    }
  }

  TEST_CASE("so does a clash of several brigades and all arms, whatever its orders") {
    for (int seed = 0; seed < 3; ++seed) {
      for (const char* word : {"hold", "bombard", "advance", "charge", "8"}) {
        check_replay(mixed, {}, word, seed);
      }
    }
  }

  TEST_CASE("equal brigades win equally often") {
    Trial trial({});
    int won = 0;
    int lost = 0;
    for (int seed = 0; seed < 400; ++seed) {
      const Run run = trial.play(seed);
      won += run.won ? 1 : 0;
      lost += run.ending == "lost: blue routed" ? 1 : 0;
    }
    // The difference has a standard deviation of at most 20.
    CHECK(std::abs(won - lost) < 70);
    CHECK(won + lost > 360);
  }

  TEST_CASE("a clash in which nobody closes ends at the tactics' last turn") {
    Trial trial({}, "tactics = { attack-until = 'entering', deploy-at = 100, turns = 7 }");
    const Run run = trial.play(1);
    CHECK(run.ending == "undecided after 7 turns");
    CHECK(run.measures[0] == 7);
    CHECK_FALSE(run.won);
  }

  TEST_CASE("one undo takes back a whole clash") {
    const TableTop game;
    const Tree before = game.state();
    const Tree result = game.play("auto").at("result");
    CHECK(game.of(result.at("winner").text == "blue" ? "red" : "blue", "stage") == "routed");
    game.enter({"undo"});
    CHECK(game.state() == before);
  }

  TEST_CASE("auto enemy plays the enemy's part of one turn, by the tactics in force") {
    const TableTop game({}, "tactics.line.fire-at = 19\nfresh = { orders.open-fire = 2, fire.line = 13 }");
    game.enter({"auto enemy 19"});
    CHECK(game.of("red", "stage") == "fresh");
    CHECK(game.of("r10", "firing") == "true");
    CHECK(game.of("blue", "stage") == "entering");
    CHECK(game.state().at("turn").number == 1);
    CHECK(game.play("auto red").at("rolls").items.empty());
  }

  TEST_CASE("a clash that nothing decides stops at the limit of throws, and is not simulated") {
    const TableTop game(thousand, "tactics.turns = 500\nfresh.save = 2");
    const Tree played = game.play("auto");
    CHECK(played.at("rolls").items.size() <= 40'000);
    CHECK(played.at("summary").text.find("stopped at the limit of throws") != std::string::npos);
    CHECK(past_limit(game, "simulate", "limit for a simulated battle is 100 turns"));
    TableTop(thousand).enter({"simulate -n 1"});
  }

  TEST_CASE("a command is refused if its dice, or the saving throws owed, could pass the limit") {
    const TableTop heavy(thousand, "dice = '1000d6kh2'");
    for (const char* line : {"orders blue advance", "auto", "auto red", "simulate"}) {
      CHECK_MESSAGE(past_limit(heavy, line, "limit for one command"), line);
    }
    heavy.enter({"orders b1 advance"});

    std::string roster;
    for (const char* name : {"red", "blue", "white", "green", "pink"}) {
      roster += formatted("[[brigades]]\nname = '{}'\nfailures = 10000\nunits = [{{}}]\n", name);
    }
    CHECK(past_limit(TableTop(roster), "deploy red blue white green pink", "could take 50000 throws"));
  }

  TEST_CASE("auto needs two sides") {
    const TableTop game("brigades = [{ name = 'blue', units = [{}] }]");
    CHECK(game.forbids("auto", "two sides"));
  }
}

}  // namespace volley::test
