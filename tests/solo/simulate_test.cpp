#include <doctest/doctest.h>

#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/solo/runs.hpp"
#include "volley/solo/summary.hpp"

using namespace volley;
using namespace volley::test;

TEST_SUITE_BEGIN("simulate");

TEST_CASE("intervals, against the textbook's arithmetic") {
  // Wilson's interval for 81 of 263 is Newcombe's (1998) first example.
  CHECK_EQ(share_of(81, 263).low, doctest::Approx(0.2553).epsilon(1e-4));
  CHECK_EQ(share_of(81, 263).high, doctest::Approx(0.3662).epsilon(1e-4));
  CHECK_EQ(share_of(0, 20).low, 0);
  // 2, 4, 4, 6: the variance is 8/3, so the standard error is the root of 2/3.
  const Sample sample = {{{2, 1}, {4, 2}, {6, 1}}};
  CHECK_EQ(sample.mean().value, 4);
  CHECK_EQ(sample.mean().high, doctest::Approx(4 + (1.96 * 0.8165)).epsilon(1e-4));
  CHECK_EQ(sample.percentile(0.05), 2);
  CHECK_EQ(sample.percentile(0.5), 4);
  CHECK_EQ(sample.percentile(0.95), 6);
}

TEST_CASE("a seed gives the same output on any number of threads") {
  for (const char* rules : {"retreat", "brigade", "skirmish"}) {
    const std::string line = formatted("-r {} simulate -n 100 --seed 9 --format csv --threads ", rules);
    const std::string rows = run(line + "1").out;
    CHECK_EQ(std::ranges::count(rows, '\n'), 101);
    CHECK_EQ(run(line + "3").out, rows);
    std::int64_t won = 0;
    for (const std::string_view row : split(trim(rows), '\n')) {
      won += split(row, ',')[2] == "true" ? 1 : 0;
    }
    const Tree summed = json(formatted("-r {} simulate -n 100 --seed 9", rules));
    CHECK_EQ(summed.at("result").at("runs").number, 100);
    CHECK_EQ(summed.at("result").at("won").number, won);
  }
}

TEST_CASE("a comparison plays both with the same dice, so a file that changes nothing makes no difference") {
  const Folder folder;
  const Tree same = json("simulate -n 40 --compare " + folder.write("none.toml", ""));
  CHECK_EQ(to_json(same.at("result").at("difference").at("turns")), R"({"mean":0,"low":0,"high":0})");
  const std::string line = "simulate -n 40 --seed 1 ";
  const std::string house = folder.write("brave.toml", "morale.base.peasants = 30");
  CHECK_EQ(to_json(json(line + "--compare " + house).at("result").at("compared").at("turns")),
           to_json(json(line + "--house " + house).at("result").at("turns")));
}

TEST_CASE("simulating an open game leaves it unchanged") {
  const SavedGame game("--seed 1");
  const std::string before = read_file(game.file());
  CHECK_EQ(game.play("simulate -n 5 --seed 2").at("result").at("runs").number, 5);
  CHECK((read_file(game.file()) == before));
  CHECK_EQ(run("-r peninsula simulate").exit, 2);
}

TEST_SUITE_END();
