// What the engine says about a saved game, whatever its rule set.

#include <doctest/doctest.h>

#include "support/fake_console.hpp"
#include "support/paths.hpp"
#include "support/volley.hpp"

namespace volley::test {
namespace {

std::string summary_of(const SavedGame& game, std::string_view line) { return game.play(line).at("summary").text; }

}  // namespace

TEST_SUITE_BEGIN("saved games");

TEST_CASE("due lists apart those who could act if they were given a target") {
  const SavedGame game("-r skirmish --seed 1");
  // The two officers have only swords.
  CHECK(holds(summary_of(game, "due"), "any range that you measure:\n- fire: f2 to f8, b2 to b8\n"));
  game.play("fire f2 b2 8 -d 1 --roll-rest");
  CHECK(holds(summary_of(game, "due"), "- fire: f3 to f8"));
}

TEST_CASE("due says when there are too many units to try") {
  const SavedGame game("-r brigade",
                       "brigades = [{ name = 'blue', units = [{ count = 200 }] },"
                       "{ name = 'red', units = [{ count = 1 }] }]");
  CHECK(holds(summary_of(game, "due"), "With over 200 units"));
}

TEST_CASE("set tells the value that it came to") {
  const SavedGame game("-r peninsula --seed 1");
  game.play("dispatch cuesta wellesley delay=20");
  CHECK(holds(summary_of(game, "set m1 due=+5"), "due is now 0:25 (was 0:20)"));
  CHECK(holds(summary_of(game, "set m1 due=0:25"), "due is now 0:25 (as before)"));
}

TEST_CASE("half of an assignment is refused with the whole") {
  const SavedGame game("-r 1812 --seed 1");
  check_refusal(game.run("set b5 hard"), 2, "Type it as cover=hard.");
  check_refusal(game.run("set b5 shaman"), 2, "Type it as shaman=yes.");
  check_refusal(game.run("set b5 figures"), 2, "Type it as figures=VALUE.");
}

TEST_CASE("status gives values as they would be typed") {
  const SavedGame game("-r peninsula --seed 1");
  game.play("dispatch soult victor via=oporto,leon Hold on --dice 99,1");
  game.play("dispatch cuesta wellesley delay=20");
  CHECK(holds(game.run("status m1").out, R"(route=Oporto,Leon text="Hold on")"));
  CHECK(holds(game.run("status m2").out, "route=none"));
}

TEST_CASE("a word such as at is passed over before the only name") {
  const SavedGame game("-r peninsula --seed 1");
  CHECK_EQ(game.run("occupy at lisbon").exit, 0);
}

TEST_CASE("a unit that is removed in mid-battle stays in the order of battle") {
  const SavedGame game("-r powder --seed 1");
  game.script("remove f3\nnext\nnext\nremove f2\n");
  const std::string report = game.run("log --md").out;
  CHECK(holds(report, "| Ligne 2 | "));
  CHECK(holds(report, "taken out in turn 2"));
  CHECK_FALSE(holds(report, "| Ligne 3 | "));
}

TEST_CASE("a secret stand that is removed stays a secret") {
  const SavedGame game("-r 1812 --seed 1");
  game.script("set a10 place=reserve\nnext\nnext turn\nremove a10\n");
  CHECK(holds(game.run("log --md").out, "taken out in turn 2"));
  CHECK_FALSE(holds(game.run("log --md players").out, "Kentucky"));
  CHECK_FALSE(holds(game.run("status --json players").out, "Kentucky"));
}

TEST_CASE("a chart's key has only whose line it is") {
  const SavedGame game("-r 1812 --seed 1");
  game.script("next\nnext turn\n");
  CHECK(holds(game.run("log --md").out, "*Losses, by turn: Americans in blue and British in red.*"));
}

TEST_CASE("a roll that names nobody says what the turn still waits for") {
  const SavedGame game("-r powder --seed 1");
  game.play("charge f2 r1 6 -d 1,1");
  CHECK(holds(to_json(game.play("melee").at("notes")), "The turn still waits for"));
}

TEST_CASE("a bare verb in a game is asked for its names, and not for a range") {
  check_refusal(SavedGame("-r powder").run("fire"), 2, "Name who acts");
  check_refusal(SavedGame(formatted("-r {}", source_path("examples/games/hedgerow.toml"))).run("fire"), 2,
                "as in \"fire ");
}

TEST_CASE("where Enter has nothing to do, it says what the game waits for") {
  const SavedGame game("-r retreat --deck mine --seed 1");
  game.play("march -d 3,3");
  FakeConsole console;
  console.terminal = true;
  console.input = {""};
  CHECK(
      holds(console.run("play " + game.file()).err, "Enter does not choose for you. Type a command such as \"choose "));
}

TEST_CASE("a game of the user's own does not take its ranges for inches") {
  const SavedGame game(formatted("-r {} --seed 1", source_path("examples/games/hedgerow.toml")));
  CHECK_FALSE(holds(game.run("fire b1 r1").err, "inches"));
  CHECK_FALSE(holds(game.run("fire line vs line").err, "inches"));
  game.play("fire b1 r1 10 -d 1,1,1,1,1,1,1,1,1,1,1,1");
  CHECK(holds(game.run("status").out, "Ranges: b1 to r1 10."));
}

TEST_CASE("a result typed for dice without its quotes is refused with them") {
  check_refusal(run("fire 8 --dice 2 hits"), 2, R"(--dice "2 hits")");
}

TEST_CASE("a number that no word takes is offered the words that do") {
  check_refusal(run("-r 1812 melee 3"), 2, "supports=3");
}

TEST_SUITE_END();

}  // namespace volley::test
