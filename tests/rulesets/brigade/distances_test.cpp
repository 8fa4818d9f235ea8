// The distances that a saved game knows.

#include "rulesets/brigade/table_top.hpp"

namespace volley::test {
namespace {

std::size_t throws(const TableTop& game, std::string_view line) { return game.play(line).at("rolls").items.size(); }

}  // namespace

TEST_SUITE("brigade") {
  TEST_CASE("a move starts from the distance that the last one left") {
    const Deployed game;
    game.enter({"orders b1 advance -d 6,6", "move b1 from=22 -d 1", "next", "move b1 -d 6,3,3"});
    CHECK(game.of("b1", "distance") == "20");
    CHECK(game.of("blue", "failures") == "1");
    game.enter({"next", "move b1 to=14", "next", "move b1 -d 5,3,4"});
    CHECK(game.of("b1", "distance") == "9");
    CHECK(holds(game.run("status b1").out, "Away  Order\n  b1    line     9\"  advance"));
  }

  TEST_CASE("the umpire, a shot or the enemy's moves can give a distance") {
    for (const char* line : {"set b1 distance=12", "set distance=12", "set red distance=12", "fire r1 b1 12 -d 1,1"}) {
      CAPTURE(line);
      const Deployed game;
      game.enter({"set b1 order=advance", "set r1 firing=yes", line, "move b1 -d 4,1,1"});
      CHECK(game.of("b1", "distance") == "10");
    }
    const Deployed game;
    game.enter({"set distance=27", "set b1 order=advance", "set r1 order=advance", "move r1 -d 5", "move b1 -d 3,1,1"});
    CHECK(game.of("b1", "distance") == "20");
  }

  TEST_CASE("a roster's distance is known, and so is a unit's own among three sides") {
    const TableTop two("apart = 62\nbrigades = [{ name = 'blue', units = [{}] }, { name = 'red', units = [{}] }]");
    two.enter({"deploy blue", "set b1 order=advance", "move b1 -d 5,1,1"});
    CHECK(two.of("b1", "distance") == "60");

    const TableTop three(
        "brigades = [{ name = 'blue', units = [{}] }, { name = 'red', units = [{}] }, { name = 'white', units = [{}] "
        "}]");
    three.enter({"deploy blue", "set b1 order=advance distance=22", "set w1 distance=5", "move b1 -d 5,1,1"});
    CHECK(three.of("b1", "distance") == "20");
  }

  TEST_CASE("no check is thrown for a distance that nobody gave") {
    const Deployed game;
    game.enter({"set b1 order=advance"});
    // The referee's own guess is 72 inches, which three such moves would take past 60.
    for (int turn = 0; turn < 3; ++turn) {
      game.enter({"move b1 -d 6", "next"});
    }
    CHECK(game.run("move b1 to=50").err.find("needs the distance before the move") != std::string::npos);
    game.enter({"set distance=21", "set distance=none"});
    CHECK(throws(game, "move b1 -d 6") == 1);
  }

  TEST_CASE("a move from a known distance may be measured again, with no check thrown twice") {
    const Deployed game;
    game.enter({"set b1 order=advance distance=22", "move b1 -d 6,6,6"});
    CHECK(game.forbids("move b1 from=16", "has moved"));
    CHECK(game.forbids("move b1 to=15", "did not throw enough"));
    CHECK(throws(game, "move b1 from=23") == 0);
    CHECK(game.of("b1", "distance") == "17");
    game.enter({"undo", "move b1 from=14 -d 1,1"});
    CHECK(game.of("b1", "distance") == "10");
  }

  TEST_CASE("a measured move is no longer than the unit's best throw") {
    const Deployed game;
    game.enter({"set blue order=advance", "set b3 formation=column", "set b4 order=retreat", "set b5 level=running"});
    CHECK(game.forbids("move b2 from=25 to=5", "greatest move is 6\""));
    CHECK(game.forbids("move b2 from=40 to=33.5", "greatest move is 6\""));
    CHECK(game.forbids("move b4 from=30 to=37", "greatest move is 6\""));
    CHECK(game.forbids("move b5 from=30 to=43", "greatest move is 12\""));
    CHECK(game.forbids("move b5 from=30 to=30", "going to the rear"));
    game.enter({"move b2 from=40 to=34", "set blue stage=tired"});
    CHECK(game.forbids("move b3 from=40 to=30", "greatest move is 9\""));
    game.enter({"move b3 from=40 to=30 --force", "move b1 +3 -d 6", "move b1 from=40 to=32"});
  }

  TEST_CASE("a shot with no range is held to the known distances") {
    const Deployed game;
    game.enter({"set blue firing=yes", "set b2 formation=artillery", "set b1 distance=21"});
    CHECK(game.forbids("fire b1 r1", "out of range, at 21\""));
    game.enter({"set distance=40", "fire b2 r1 -d 1,1", "set r5 distance=50", "fire b1 r5 18 -d 1,1", "next"});
    game.enter({"fire b1 r5 -d 1,1"});
    CHECK(game.forbids("fire b3 r5", "out of range, at 40\""));
  }

  TEST_CASE("a brigade's fire lists those out of range together, and offers them the foremost enemy") {
    const Deployed game;
    // r1 is 10" in front of the rest, and b4 to b10 are 15" behind the first three.
    game.enter({"set distance=25", "set r1 distance=15", "set b4-b10 distance=30", "set blue firing=yes"});
    const std::string fired = game.run("fire blue red -d 1,1").out;
    CHECK(holds(fired, "Left out: b2 to b10 (each is out of range)."));
    CHECK(holds(fired, "b2 and b3 can still reach r1, such as: fire b2 r1"));
    game.enter({"fire b2 r1 -d 1,1"});
  }

  TEST_CASE("a unit that gets nowhere is not said to move") {
    const Deployed game;
    // A tired line moves D6-1.
    game.enter({"set blue stage=tired order=advance"});
    CHECK(game.summary("move b1 -d 1").starts_with("b1 did not move."));
    CHECK(game.summary("move b2 from=15 -d 1").starts_with("b2 stayed 15\" from the enemy."));
    game.enter({"set b3 order=enter-combat"});
    CHECK(game.summary("move b3 from=1 -d 6,1,1").starts_with("b3 halted 1\" from the enemy."));
  }

  TEST_CASE("the cure for a charge that is not in contact goes by what the game knows") {
    const Deployed game;
    game.enter({"set b1 order=enter-combat"});
    CHECK(game.forbids("melee b1 r1", "such as: move b1 from=4."));
    game.enter({"set distance=8"});
    CHECK(game.forbids("melee b1 r1", "Move it in first: move b1."));
    game.enter({"move b1 -d 5"});
    CHECK(game.forbids("melee b1 r1", "falling short"));
    game.enter({"move b1 from=5 -d 6,6", "melee b1 r1 -d 1,1,1,1"});
  }

  TEST_CASE("the state says whether a distance is known") {
    const Deployed game;
    CHECK_EQ(game.of("b1", "distance_known"), "false");
    CHECK(holds(game.summary("set distance=8"), "is now 8 (was none)"));
    CHECK_EQ(game.of("b1", "distance_known"), "true");
    CHECK(holds(game.summary("set distance=none"), "is now none (was 8)"));
    CHECK_EQ(game.of("b1", "distance_known"), "false");
  }

  TEST_CASE("a charge is left with no melee if its enemy has gone") {
    const TableTop game("apart = 3\nbrigades = [{ name = 'blue', units = [{}] }, { name = 'red', units = [{}] }]");
    game.enter(
        {"deploy blue red", "set b1 order=enter-combat", "set r1 order=retreat", "move b1 -d 3,6,6", "move r1 -d 4"});
    CHECK(game.forbids("melee b1 r1", "not in contact"));
    game.enter({"next"});
  }
}

}  // namespace volley::test
