// A saved game's brigades: rosters, failures, saving throws and the rout.

#include <vector>

#include "rulesets/brigade/table_top.hpp"

namespace volley::test {
namespace {

constexpr std::string_view allies = R"(
[[brigades]]
name = "blue"
side = "French"
stage = "fresh"
units = [{ count = 3, formation = "line" }, { formation = "artillery" }]
[[brigades]]
name = "white"
side = "french"
units = [{}]
[[brigades]]
name = "red"
stage = "fresh"
units = [{ count = 2 }]
)";

/// The failures, up to the last, at which blue throws to save, passing each time.
std::vector<int> throws_of(const TableTop& game, int last) {
  std::vector<int> due;
  for (int failure = 1; failure <= last; ++failure) {
    if (game.run("morale b1 --dice 1,1").exit == 4) {
      due.push_back(failure);
      game.enter({"morale b1 --dice 1,1,6,6"});
    }
  }
  return due;
}

int exit_of_roster(std::string_view text) {
  const Folder folder;
  return run(formatted("-r brigade new {} --roster {}", folder.path("game.volley"), folder.write("roster.toml", text)))
      .exit;
}

}  // namespace

TEST_SUITE("brigade") {
  TEST_CASE("the ready force is blue and red, ten units each, entering") {
    const TableTop game;
    const Tree state = game.state();
    REQUIRE(state.at("brigades").items.size() == 2);
    for (const std::string name : {"blue", "red"}) {
      const Tree& brigade = state.at("brigades").items[name == "red" ? 1 : 0];
      CHECK(brigade.at("name").text == name);
      CHECK(brigade.at("stage").text == "entering");
      CHECK(bare(brigade.at("failures")) == "0");
      REQUIRE(brigade.at("units").items.size() == 10);
      CHECK(brigade.at("units").items[9].at("name").text == name.substr(0, 1) + "10");
    }
  }

  TEST_CASE("saving throws fall due at exactly the stated failures") {
    const TableTop game;
    game.enter({"deploy blue"});
    CHECK(throws_of(game, 22) == std::vector{10, 15, 20, 21, 22});
    game.enter({"set blue stage=tired failures=0"});
    CHECK(throws_of(game, 17) == std::vector{10, 15, 16, 17});
    game.enter({"set blue stage=cowed failures=0"});
    CHECK(throws_of(game, 12) == std::vector{5, 10, 11, 12});
    CHECK(game.of("blue", "stage") == "cowed");
  }

  TEST_CASE("failed orders, checks and rallies count, but misses and saving throws do not") {
    const TableTop game;
    game.enter({"deploy blue red", "orders b1 advance --dice 1,1", "morale b2 --dice 1,1", "rally b2 --dice 1,1",
                "orders b3 open-fire --dice 6,6", "fire b3 r1 --dice 1,1", "shift blue --force --dice 6,6"});
    CHECK(game.of("blue", "failures") == "3");
    CHECK(game.of("red", "failures") == "0");
    CHECK(game.forbids("shift blue", "at failure 10"));
  }

  TEST_CASE("the count starts again at each stage, unless the switch says that it runs on") {
    const TableTop restarts;
    const TableTop runs_on({}, "switches.failure-count = 'runs-on'");
    for (const TableTop* game : {&restarts, &runs_on}) {
      game->enter({"deploy blue", "set blue failures=9", "morale b1 --dice 1,1,4,4"});
      CHECK(game->of("blue", "stage") == "tired");
    }
    CHECK(restarts.of("blue", "failures") == "0");
    CHECK(restarts.of("blue", "next_throw") == "10");
    CHECK(throws_of(runs_on, 6) == std::vector{5, 6});
  }

  TEST_CASE("the saving-throw switch holds in a game") {
    const TableTop game({}, "switches.saving-throw = 'shifts'");
    game.enter({"deploy blue", "set blue failures=9", "morale b1 --dice 1,1,4,5"});
    CHECK(game.of("blue", "stage") == "tired");
  }

  TEST_CASE("failures taken while entering are thrown for on deploying") {
    const TableTop game;
    CHECK(throws_of(game, 16).empty());
    game.enter({"deploy blue --dice 6,6,6,6"});
    CHECK(game.of("blue", "failures") == "16");
    CHECK(game.of("blue", "next_throw") == "20");
    game.enter({"undo", "deploy blue --dice 1,1"});
    CHECK(game.of("blue", "stage") == "tired");
    CHECK(game.of("blue", "failures") == "0");
  }

  TEST_CASE("deploying gives each unit one free formation") {
    const TableTop game;
    CHECK(game.forbids("deploy b1 square", "still entering"));
    CHECK(game.forbids("orders b1 open-fire", "deploy blue"));
    game.enter({"deploy blue", "deploy b2 b3 square", "deploy red column"});
    CHECK(game.of("blue", "stage") == "fresh");
    CHECK(game.of("b1", "formation") == "line");
    CHECK(game.of("b3", "formation") == "square");
    CHECK(game.of("r10", "formation") == "column");
    CHECK(game.forbids("deploy blue", "deployed already"));
    CHECK(game.forbids("deploy b2 column", "has had its free formation. It needs an order: orders b2 column."));
    game.enter({"deploy r1 square"});
    game.enter({"next"});
    CHECK(game.forbids("deploy b1 square", "free formation"));
  }

  TEST_CASE("a shift in the middle of a brigade's order changes what the rest need") {
    const TableTop game(allies);
    game.enter({"set blue failures=9", "orders blue advance --dice 3,4,3,3,1,1,4,4,4,5"});
    CHECK(game.of("blue", "stage") == "tired");
    CHECK(game.of("b1", "order") == "advance");
    CHECK(game.of("b3", "order") != "advance");
    CHECK(game.of("b4", "order") == "advance");
    CHECK(game.of("blue", "failures") == "1");
    // Once cowed, the rest cannot be given this order at all.
    game.enter({"next", "set blue failures=9", "orders blue enter-combat --dice 1,1,1,1"});
    CHECK(game.of("blue", "stage") == "cowed");
  }

  TEST_CASE("a routed brigade only retreats, leaves its guns, and fires only what was firing") {
    const TableTop game(allies);
    game.enter({"orders b1 b2 b4 open-fire --dice 6,6,6,6,6,6", "orders b3 advance --dice 6,6", "next",
                "set blue stage=cowed failures=4", "orders b3 square --dice 1,1,1,1", "next"});
    REQUIRE(game.of("blue", "stage") == "routed");
    CHECK(bare(game.state().at("over")) == "false");
    CHECK(game.of("b4", "guns_left") == "true");
    CHECK(game.forbids("fire b4 r1", "no artillery fire when routed"));
    CHECK(game.forbids("fire b3 r1", "already firing"));
    CHECK(game.forbids("move b3", "no order to move"));
    CHECK(game.forbids("orders b3 advance", "routed"));
    game.enter({"fire b1 r1 --dice 5,6,6,6", "morale b1 --dice 1,1", "orders b2 b3 retreat --dice 1,2,1,2"});
    CHECK(game.of("b1", "firing") == "false");
    CHECK(game.of("b2", "firing") == "false");
    CHECK(game.forbids("move b2 from=15 to=12", "rear"));
    game.enter({"move b2 from=15 --dice 4"});
    CHECK(game.of("b2", "distance") == "19");
  }

  TEST_CASE("the game ends when one side is left, and the players may fight on") {
    const TableTop game;
    game.enter({"deploy blue", "set red stage=cowed failures=4"});
    CHECK(game.run("morale r1 --dice 1,1,1,1").out.find("victory to blue") != std::string::npos);
    CHECK(game.state().at("winner").text == "blue");
    for (const char* line : {"next", "orders b1 advance", "morale b1", "auto", "deploy b1 square"}) {
      CHECK(game.forbids(line, "battle is over"));
    }
    game.enter({"set play-on=yes", "next", "orders red retreat"});
  }

  TEST_CASE("units take any names, and short ones that never clash") {
    const TableTop game(R"(
[[brigades]]
name = "Légère"
units = [{ name = "Garde à pied", count = 2 }, { name = "l3" }, {}]
[[brigades]]
name = "Lifeguard"
units = [{ name = "Егеря" }]
)");
    CHECK(game.of("l2", "name") == "Garde à pied-2");
    CHECK(game.of("l4", "name") == "l4");
    game.enter({"orders ЕГЕРЯ advance --dice 6,6", "orders garde à pied 1 advance --dice 6,6", "deploy LÉGÈRE"});
    CHECK(game.of("i1", "order") == "advance");
    CHECK(game.of("l1", "order") == "advance");
  }

  TEST_CASE("a name keeps its spelling at the start of a sentence") {
    const TableTop game(
        "brigades = [{ name = 'von Bülow', units = [{ name = 'A' }, { name = 'Z' }, { name = 'K' }] }]");
    CHECK(game.run("log --md --working").out.find("von Bülow: A, Z and K, entering.") != std::string::npos);
    CHECK(game.summary("morale A --dice 1,1").find(" von Bülow: 1 failure") != std::string::npos);
  }

  TEST_CASE("a senseless roster is refused") {
    CHECK(exit_of_roster("brigades = [{ name = 'one', units = [{ count = 1000 }] }]") == 0);
    for (const char* brigades :
         {"", "{ name = 'one', units = [] }", "{ name = '', units = [{}] }",
          "{ name = 'one', short = 'line', units = [{}] }", "{ name = 'one', units = [{ count = 0 }] }",
          "{ name = 'one', units = [{ count = 1000 }, {}] }", "{ name = 'one', units = [{ formation = 'wedge' }] }"}) {
      CAPTURE(brigades);
      CHECK(exit_of_roster(formatted("brigades = [{}]", brigades)) == 2);
    }
  }
}

}  // namespace volley::test
