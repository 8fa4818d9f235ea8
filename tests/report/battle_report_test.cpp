// The head of a battle report, alike for every rule set.

#include <doctest/doctest.h>

#include "report/returns.hpp"
#include "support/volley.hpp"

using namespace volley;
using namespace volley::test;

TEST_SUITE_BEGIN("report");

TEST_CASE("returns are summed by side, and like units share a row") {
  Returns returns;
  for (const char* name : {"b1", "b2", "b3", "b4"}) {
    returns.lines.push_back({.side = "blue", .group = "blue", .name = name, .kind = "foot"});
  }
  returns.lines.push_back(
      {.side = "blue", .group = "blue", .name = "gun", .kind = "artillery", .lost = 1, .fate = "taken"});
  returns.lines.push_back({.side = "Red", .group = "Left", .name = "Guard", .strength = 6});
  returns.lines.push_back({.side = "Green", .strength = 0, .lost = 2, .mustered = false});
  CHECK_EQ(toll(returns), "Losses: Blue, 1 of 5 units; Red, none of 6 units; Green, 2 units.");

  CHECK_EQ(toll({.lines = {{.side = "Grey", .strength = 0, .fate = "not recorded"}}}), "Losses: Grey, not recorded.");

  using Rows = std::vector<Document::Row>;
  const Document orders = orders_of_battle(returns);
  REQUIRE_EQ(orders.blocks.size(), 4);
  CHECK(orders.blocks[1].rows == Rows{{"Name", "Kind"}, {"b1 to b4", "foot"}, {"gun", "artillery"}});
  CHECK(orders.blocks[3].rows == Rows{{"Command", "Name", "Units"}, {"Left", "Guard", "6"}});
  const Document losses = losses_by_unit(returns);
  REQUIRE_EQ(losses.blocks.size(), 4);
  CHECK(losses.blocks[1].rows == Rows{{"Name", "Fate"}, {"gun", "taken"}});
}

TEST_CASE("front matter holds the title, date, rule set and result, and the title stays text") {
  const SavedGame game("-r brigade --title '<b>\"Ford\": #1'");
  CHECK(holds(game.run("log --md").out, "\nresult: \"in play\"\n---\n"));
  REQUIRE_EQ(game.run("concede blue").exit, 0);
  const std::string report = game.run("log --md").out;
  CHECK(report.starts_with("---\ntitle: \"\\u003cb\\u003e\\\"Ford\\\": #1\"\ndate: "));
  CHECK(holds(report, "\nrules: \"brigade\"\nresult: \"won by Red\"\n---\n\n# &lt;b&gt;\"Ford\": \\#1\n"));
  CHECK_LT(report.find("won by Red."), report.find("\n## "));
  CHECK(holds(game.run("log --format html").out, "<h1>&lt;b&gt;&quot;Ford&quot;: #1</h1>"));
  CHECK(holds(game.run("log --md --title Later").out, "\n# Later\n"));
}

TEST_CASE("the story says what the umpire overruled, in the turn where he did, and only if he had to") {
  const SavedGame game("-r brigade");
  REQUIRE_EQ(game.run("deploy all --force").exit, 0);
  CHECK_FALSE(holds(game.run("log --md").out, "umpire"));
  REQUIRE_EQ(game.run("set r2 level=running").exit, 0);
  REQUIRE_EQ(game.run("next --force").exit, 0);
  REQUIRE_EQ(game.run("concede blue").exit, 0);
  const std::string report = game.run("log --md").out;
  CHECK_LT(report.find("(Forced by the umpire: "), report.find("## Turn 2"));
}

TEST_CASE("what is appended has no head") {
  const SavedGame game("-r brigade");
  REQUIRE_EQ(game.run("note Dawn.").exit, 0);
  CHECK_EQ(game.run("log --md --since 1").out, "## Turn 1\n\n> Dawn.\n\n");
  CHECK_EQ(game.run("log --md --since 2").out, "");
  CHECK_EQ(game.run("log --md --since 1 --title Late").exit, 2);
  CHECK_EQ(game.run("log --title Late").exit, 2);
}

TEST_SUITE_END();
