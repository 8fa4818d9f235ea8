// Odds past the budget, and "what if" in a saved game.

#include <doctest/doctest.h>

#include <algorithm>

#include "support/volley.hpp"
#include "volley/core/text.hpp"

namespace volley::test {
namespace {

const Tree& row_of(const Tree& spread, std::string_view value) {
  const auto found = std::ranges::find(spread.items, value, [](const Tree& row) { return bare(row.at("value")); });
  REQUIRE(found != spread.items.end());
  return *found;
}

}  // namespace

TEST_SUITE_BEGIN("odds");

TEST_CASE("past the budget the odds are an estimate, labelled and with its interval") {
  // Nine like dice are spread evenly about 4,500,004.5, so this is an even chance.
  const std::string question = "roll 9d1000000 total 4500005+ --odds";
  const Tree answer = json(question);
  CHECK_EQ(answer.find("odds"), nullptr);
  CHECK_EQ(bare(answer.at("times")), "10000");
  const Tree& passes = row_of(answer.at("estimate").at("total"), "1");
  const double low = std::stod(bare(passes.at("low")));
  const double high = std::stod(bare(passes.at("high")));
  // 1.96 standard errors of 0.005 on each side.
  CHECK(high - low == doctest::Approx(0.0196).epsilon(0.001));
  CHECK((low - 0.01 < 0.5 && 0.5 < high + 0.01));

  for (const char* format : {"text", "line", "md"}) {
    CHECK(holds(run(formatted("{} --format {}", question, format)).out, "An estimate from 10000 trials"));
  }
  CHECK(run(question + " --format csv").out.starts_with("field,value,count,p,low,high\n"));
  CHECK_EQ(run(question).out, run(question).out);
  CHECK_NE(run(question).out, run(question + " --seed 7").out);
}

TEST_CASE("repeats in a game each start from the game as it stands, and change nothing") {
  const SavedGame game("-r powder --seed 1");
  const std::string before = read_file(game.file());
  // A unit has one order a turn, so these would be refused if they followed one another.
  const Printed repeats = game.run("orders f1 -n 5 --format csv");
  CHECK_EQ(repeats.exit, 0);
  CHECK_EQ(split(trim(repeats.out), '\n').size(), 6);
  CHECK(holds(game.run("orders f1 -n 1").out, "What if: the game is not changed."));

  // A column under a commander of 8 needs 9 or less on 2D6, and so fails 6 times in 36.
  const Tree tally = game.play("orders f1 -n 3600 --tally --seed 1").at("tally");
  const int failed = std::stoi(bare(row_of(tally.at("failed"), "true").at("count")));
  CHECK((failed > 530 && failed < 670));
  CHECK_EQ(read_file(game.file()), before);
}

TEST_CASE("a command that throws no dice has no odds") {
  const SavedGame game("-r powder --seed 1");
  check_refusal(game.run("set turn=2 --odds"), 2, "throws no dice");
  check_refusal(game.run("end -n 2"), 2, "throws no dice");
}

TEST_SUITE_END();

}  // namespace volley::test
