// Answers to what the prompt has asked: faces, totals, results and ranges.

#include <doctest/doctest.h>

#include "support/child.hpp"
#include "support/fake_console.hpp"

namespace volley::test {
namespace {

Printed typed(std::deque<std::string> lines, std::string_view options, bool terminal = false) {
  FakeConsole console;
  console.terminal = terminal;
  console.input = std::move(lines);
  console.input.emplace_front("dice mine");
  return console.run(formatted("play {}", options));
}

Printed total_of(const std::string& dice, const std::string& answer) {
  return typed({"roll " + dice, answer}, "--only total");
}

}  // namespace

TEST_SUITE_BEGIN("prompt");

TEST_CASE("dice are answered as faces, run on or not, or as their total") {
  CHECK_EQ(total_of("2d6", "3 4").out, "7\n");
  CHECK_EQ(total_of("2d6", "34").out, "7\n");
  CHECK_EQ(total_of("2d6", "4").out, "4\n");
  CHECK_EQ(total_of("2d6", "10").out, "10\n");
  CHECK_EQ(total_of("2d6+1", "=11").out, "12\n");
  CHECK_EQ(total_of("2d6x2", "total 12").out, "24\n");
  CHECK_EQ(total_of("2d10", "47").out, "11\n");
  CHECK_EQ(total_of("2d10", "40").out, "14\n");
  CHECK_EQ(total_of("2d10", "10 10").out, "20\n");
  CHECK_EQ(total_of("2d20", "4 17").out, "21\n");
  CHECK_EQ(total_of("2d20", "17").out, "17\n");
  CHECK_EQ(total_of("d100", "70 3").out, "73\n");
}

TEST_CASE("an answer that could be two things, or cannot be, is refused with the cause") {
  check_refusal(total_of("2d6", "11"), 2, R"(Is 11 the faces or their total? Type "1 1" or "=11".)");
  check_refusal(total_of("2d10", "15"), 2, "the faces or their total");
  check_refusal(total_of("2d6", "=13"), 2, "Their total is from 2 to 12");
  check_refusal(total_of("2d6", "345"), 2, "That is 3 dice, and this throw takes 2");
  check_refusal(total_of("2d6", "=7 =7"), 2, "more than this throw takes");
  check_refusal(total_of("4d6kh3", "=12"), 2, "A total will not do");
  check_refusal(total_of("2d6", "2 hits"), 2, "A result will not do");
  check_refusal(typed({"fire 8", "5 hits"}, ""), 2, "That is 5, from only 4 throws");
}

TEST_CASE("a result stands for the faces of a test") {
  // Four dice to hit, and a 5 on the hit table kills.
  CHECK_EQ(typed({"fire 8", "2 hits", "5 5"}, "--only hits,killed").out, "2 2\n");
  for (const char* none : {"0 hits", "no hits", "miss", "none"}) {
    CHECK_EQ(typed({"fire 8", none}, "--only hits").out, "0\n");
  }
  CHECK_EQ(field(R"(fire 8 --dice "1 hit,5")", "killed"), "1");
}

TEST_CASE("several units' tests may be answered with a word each") {
  const SavedGame game("-r brigade --seed 1");
  const Printed printed = game.script("dice mine\norders r3 r4 advance --json\npass fail");
  CHECK_EQ(printed.exit, 0);
  CHECK(holds(printed.out, "r3 took the advance order. r4 failed"));
}

TEST_CASE("the log says which was given") {
  const SavedGame game("--seed 1");
  CHECK_EQ(game.script("dice mine\nroll 2d6\n7\nfire 8\n0 hits\nroll 2d6\n3 4").exit, 0);
  const std::string working = game.run("log --working").out;
  CHECK(holds(working, "2D6, total given as 7"));
  CHECK(holds(working, "need 5+, result given"));
  const std::string entries = game.run("log --json").out;
  CHECK(holds(entries, R"({"for":"roll","given":"total","faces":[])"));
  CHECK(holds(entries, R"({"for":"to hit","given":"result","faces":[])"));
  CHECK_EQ(game.run("log 3 --format line").out,
           "#2 roll 2d6 (total given) | 7\n#3 fire 8 (result given) | No hits.\n#4 roll 2d6 | 7\n");
}

TEST_CASE("a terminal asks again after an answer that will not do") {
  const Printed printed = typed({"roll 2d6", "=13", "11", "5 6"}, "--only total", true);
  CHECK_EQ(printed.out, "11\n");
  CHECK(holds(printed.err, "cannot come to 13"));
}

TEST_CASE("a script's next line answers only if it can, and is otherwise a command") {
  CHECK_EQ(typed({"roll 2d6", "", "# thrown by the enemy", "3 4  # lucky"}, "--only total").out, "7\n");
  const Printed stopped = typed({"roll 2d6", "roll 5"}, "--only total");
  check_refusal(stopped, 4, "line 2: More dice are needed");
  CHECK_EQ(stopped.out, "");
  const Printed kept = typed({"roll 2d6", "roll 5", "nonesuch"}, "--only total --keep-going");
  CHECK_EQ(kept.out, "5\n");
  CHECK_EQ(kept.exit, 4);
  CHECK(holds(kept.err, "line 4: Unknown verb"));
}

TEST_CASE("a program that waits on a pipe hears what is wanted, and may answer") {
  const Folder home;
  Child volley(home, "exec volley play --only total --keep-going", Child::Link::pipes);
  volley.type("roll 2d6 -d 3\n");
  CHECK(holds(volley.until("\n"), "line 1: More dice are needed: 1 D6"));
  volley.type("4\n");
  CHECK_EQ(volley.until("\n"), "7\n");
  CHECK_EQ(volley.finish().exit, 0);
}

TEST_CASE("a missing range is asked for") {
  // At 8 inches four dice need a 5, and at 18 two need a 6.
  CHECK_EQ(typed({"fire", "8", "5 1 1 1", "1"}, "--only hits").out, "1\n");
  CHECK_EQ(typed({"fire", "18in", "5 1"}, "--only hits").out, "0\n");
  CHECK(holds(typed({"fire", "near", "8"}, "", true).err, "Range, in inches: That is no answer to this."));
  check_refusal(typed({"fire", "roll 5"}, ""), 2, "line 2: The range is missing");
}

TEST_CASE("at a terminal, a command typed for a range takes the place of the one that asked") {
  const Printed printed = typed({"fire", "roll 7"}, "--only total", true);
  CHECK(holds(printed.err, R"(Dropped "fire".)"));
  CHECK_EQ(printed.out, "7\n");
}

TEST_CASE("a command typed for dice loses no throw, and is told how to leave") {
  const Printed printed = typed({"roll 3d6", "1 2", "fire b1 r1 8", "4"}, "--only total", true);
  CHECK(holds(printed.err, R"("fire" is not the face of a die. Type the dice like 4,5,2, or Ctrl-C)"));
  CHECK_EQ(printed.out, "7\n");
}

TEST_CASE("saves are not taken for hits") {
  check_refusal(typed({"fire 8", "2 saves"}, ""), 2, R"("to hit" is not a throw to save)");
}

TEST_CASE("help is an answer only while the game offers it") {
  const SavedGame game("--seed 1");
  CHECK(holds(game.script("help").out, "again"));
  REQUIRE_EQ(game.script("event AH --dice 3\nhelp").exit, 0);
  CHECK(holds(game.run("log 1 --format line").out, "choose help"));
}

TEST_SUITE_END();

}  // namespace volley::test
