// Stages, rolled numbers of dice, max and min, own faces and labels, as a player meets them.

#include <doctest/doctest.h>

#include "support/fake_console.hpp"
#include "support/volley.hpp"

namespace volley::test {
namespace {

Printed answered(std::deque<std::string> lines) {
  FakeConsole console;
  console.input = std::move(lines);
  console.input.emplace_front("dice mine");
  return console.run("play --only total");
}

}  // namespace

TEST_SUITE_BEGIN("notation");

TEST_CASE("each form is worked from typed faces") {
  CHECK_EQ(field("roll 4d6 each 3+ then 4+ then 4- --dice 3,2,6,5,4,1,6,5,2", "total"), "1");
  CHECK_EQ(field("roll 2d6r1 each 3+, then d8 7+ --dice 1,4,3,8,1", "total"), "1");
  CHECK_EQ(field("roll (d3)d6+1 --dice 2,5,6", "total"), "12");
  CHECK_EQ(field("roll (d3)d6dl1 --dice 1,5", "total"), "0");
  CHECK_EQ(field("roll max(d4, d6, d8, d10) --dice 3,5,7,2", "total"), "7");
  CHECK_EQ(field("roll min(d6-2,0) --dice 1", "total"), "-1");
  CHECK_EQ(field("roll 2d{-2,0,5} --dice -2,5", "total"), "3");
  CHECK_EQ(field("roll 4dF --dice +,-,0,-1", "total"), "-1");
  check_refusal(run("roll d{0,2} --dice 1"), 2, "has no 1");
}

TEST_CASE("each form has the odds that arithmetic gives") {
  CHECK_EQ(chance("roll 2d6 each 3+ then 4+ then 4-", "total", "2"), "4/81");  // (2/3 x 1/2 x 2/3) squared
  CHECK_EQ(chance("roll (d2)d6", "total", "2"), "7/72");                       // (1/6 + 1/36) / 2
  CHECK_EQ(chance("roll max(d8,d6)", "total", "6"), "11/48");
  CHECK_EQ(chance("roll max(d6-2,0)", "total", "0"), "1/3");
  CHECK_EQ(chance("roll 4dF", "total", "0"), "19/81");
  CHECK_EQ(chance("roll 10d{0,1000000}", "total", "0"), "1/1024");
}

TEST_CASE("each stage is asked for, and takes a total or a result") {
  CHECK_EQ(answered({"roll 12d6 each 3+ then 4+ then 4-", "3 hits", "461", "4 5"}).out, "1\n");
  CHECK_EQ(answered({"roll (2d6)d6", "7", "24"}).out, "24\n");
  CHECK_EQ(answered({"roll 4dF", "++-0"}).out, "1\n");
  CHECK_EQ(answered({"roll 4dF", "-2"}).out, "-2\n");
  check_refusal(answered({"roll 2d{0,5}", "=3"}), 2, "cannot come to 3");
  check_refusal(answered({"roll 3d6 each 3+", "4 hits"}), 2, "cannot score 4");
  check_refusal(answered({"roll 3d6 each 3+ then 4-", "2 hits", "1 save"}), 2, "Saves could be");
}

TEST_CASE("a label is text, and a saved game keeps it and own faces") {
  const SavedGame game("--seed 1");
  CHECK_EQ(game.script("roll d{-1,4}+1 for 'em, #3 vs max --dice -1").exit, 0);
  const std::string log = game.run("log --json").out;
  CHECK(holds(log, "for 'em, #3 vs max"));
  CHECK(holds(log, R"("die":"d{-1,4}","faces":[-1])"));
}

TEST_CASE("doubtful spellings, braces that a shell took apart, and what passes a limit are refused") {
  check_refusal(run("roll d0 d0 d1"), 2, "'d{0,0,1}'");
  check_refusal(run("roll 2d2+1 2d3+1"), 2, "'2d{2,3}+1'");
  check_refusal(run("roll 2d6 +d1 +d2"), 2, "'+d{1,2}'");
  CHECK_EQ(field("roll d20 +d4 +d6 --dice 1,2,3", "total"), "6");
  check_refusal(run("roll (2d6)d6 4+"), 2, "(2d6)d6 each 4+");
  check_refusal(run("roll 6d6 each 3+ then 4+ +1"), 2, "6d6 each 3+ then 3+");
  check_refusal(run("roll 6d6 3+ then 4+"), 2, "straight after a count");
  check_refusal(run("roll 6d6 for 4+"), 2, "6d6 each 4+");
  check_refusal(run("roll (d6-2)d6"), 2, "under zero");
  check_refusal(run("roll max(2d6)"), 2, "2d6kh");
  check_refusal(run("roll max(d6,1,000)"), 2, "thousands");
  check_refusal(run("roll (d100001)d6"), 2, "100,000 dice");
  check_refusal(run("roll 50001d6 each 2+ then 2+"), 2, "100,000 dice");
  check_refusal(run("roll d{1000001}"), 2, "1,000,000");
  check_refusal(run("roll 6/dF"), 2, "can be zero");
}

TEST_SUITE_END();

}  // namespace volley::test
