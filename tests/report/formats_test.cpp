#include <doctest/doctest.h>

#include "support/fake_console.hpp"
#include "support/volley.hpp"
#include "volley/report/figures.hpp"

using namespace volley;
using namespace volley::test;

namespace {}  // namespace

TEST_SUITE_BEGIN("report");

TEST_CASE("text is escaped for each format") {
  CHECK_EQ(markdown("a|b *c* `d` <i> [e](f) ==g== men=4"), R"(a\|b \*c\* \`d\` &lt;i&gt; \[e\](f) \=\=g\=\= men=4)");
  CHECK_EQ(markdown("1. one"), "1\\. one");
  CHECK_EQ(markdown("- one"), "\\- one");
  CHECK_EQ(html(R"(<a href="x">&)"), "&lt;a href=&quot;x&quot;&gt;&amp;");
  CHECK_EQ(csv("=SUM(1,2)"), "\"'=SUM(1,2)\"");
  CHECK_EQ(csv("7\""), "\"7\"\"\"");
  CHECK_EQ(csv_value(-3), "-3");
  CHECK_EQ(csv_value(-2.5), "-2.5");
  CHECK_EQ(printable("a\x1b[2Jé\n"), "a\\x1b[2Jé\\x0a");
}

TEST_CASE("a note stays plain text in every format") {
  const SavedGame game("-r brigade");
  const std::string note = "=1|<script>`x`*y* \x1b[31m # not a comment --odds \"";
  REQUIRE_EQ(game.run("note " + note).exit, 0);
  for (const std::string format : {"text", "line", "md", "json", "csv", "html"}) {
    CAPTURE(format);
    const std::string log = game.run("log --format " + format).out;
    CHECK(holds(log, "not a comment --odds"));
    CHECK_FALSE(holds(log, "\x1b"));
    CHECK_FALSE(((format == "md" || format == "html") && holds(log, "<script")));
  }
  CHECK(holds(game.run("log --md").out, R"(> =1\|&lt;script&gt;\`x\`\*y\*)"));
  CHECK_FALSE(holds(game.run("log players").out, "not a comment"));
  CHECK(holds(game.run("log --format csv").out, ",\"'=1|"));
  CHECK_EQ(from_json(game.run("log --json --since 1").out).at("summary").text, note);
}

TEST_CASE("a battle report tells what happened, and not what to type") {
  const SavedGame game("");
  REQUIRE(holds(game.run("event AC").out, "\"choose"));
  game.play("note It is late. We \"march\" on.");
  for (const std::string format : {"md", "html"}) {
    const std::string report = game.run("log --format " + format).out;
    CHECK(holds(report.substr(0, report.find("How it stands")), "Six stripped corpses"));
    CHECK_FALSE(holds(report.substr(0, report.find("How it stands")), "choose"));
    CHECK(holds(report, " on."));
  }
}

TEST_CASE("only the impossible is 0% and only the certain 100%") {
  CHECK_EQ(percent(0), "0%");
  CHECK_EQ(percent(1e-300), "<0.01%");
  CHECK_EQ(percent(5.0 / 12), "41.7%");
  CHECK_EQ(percent(0.99999), ">99.9%");
  CHECK_EQ(percent(1), "100%");
  CHECK_FALSE(holds(run("roll 500d6 --odds").out, " 0%"));
  CHECK_GT(json("roll 500d6 --odds").at("odds").at("total").items[0].at("p").decimal, 0);
}

TEST_CASE("odds as JSON and CSV, apart and together") {
  CHECK(holds(
      run("-r brigade fire --odds --json").out,
      R"("hit":[{"value":false,"chance":"5/12","p":0.4166666666666667},{"value":true,"chance":"7/12","p":0.5833333333333334}])"));
  CHECK(holds(run("fire 3 men=1 --odds --json --only hits,killed").out,
              R"({"hits,killed":[{"value":[0,0],"chance":"1/2")"));
  CHECK_EQ(run("roll d2 --odds --format csv").out,
           "field,value,numerator,denominator,p\ntotal,1,1,2,0.5\ntotal,2,1,2,0.5\n");
  CHECK_EQ(chance("fire 8 --dice 6,5", "hits", "2"), "4/9");
}

TEST_CASE("a sweep has a row for each value, and marks those that are forbidden") {
  CHECK_EQ(run("fire 20..21 men=1 --odds --only hits --format csv").out,
           "range,field,value,numerator,denominator,p\n20,hits,0,5,6,0.8333333333333334\n20,hits,1,1,6,0."
           "16666666666666666\n");
  CHECK_EQ(std::ranges::count(run("fire 8 men=1..5 --odds --json").out, '\n'), 5);
  CHECK(holds(run("fire 20..21 --odds").out, "out of range"));
  CHECK_EQ(run("fire 21..22 --odds").exit, 3);
  CHECK_EQ(run("fire 1..2 men=1..2 --odds").exit, 2);
  CHECK_EQ(run("fire 5..1 --odds").exit, 2);
}

TEST_CASE("repeats and tallies") {
  CHECK_EQ(run("roll 7 -n 3 --format csv").out, "total\n7\n7\n7\n");
  CHECK_EQ(std::ranges::count(run("fire 8 -n 5 --format line").out, '\n'), 5);
  const std::string totals = run("roll d2 -n 100 --seed 3 --only total").out;
  const Tree tally = json("roll d2 -n 100 --seed 3 --tally");
  CHECK_EQ(tally.at("tally").at("total").items[0].at("count").number, std::ranges::count(totals, '1'));
}

TEST_CASE("colour is for terminals alone") {
  FakeConsole console;
  CHECK_FALSE(holds(console.run("fire 8").out, "\x1b"));
  console.colour = true;
  CHECK(holds(console.run("fire 8").out, "\x1b[1m"));
  CHECK_FALSE(holds(console.run("fire 8 --md").out, "\x1b"));
}

TEST_SUITE_END();
