// The battle report of short games, with dice chosen so that each result can be read off the tables.

#include "rulesets/brigade/table_top.hpp"

namespace volley::test::brigade_report {
namespace {

void check_told(const std::string& report, std::initializer_list<const char*> texts) {
  for (const std::string text : texts) {
    CHECK_MESSAGE(holds(report, text), text, " is not in ", report);
  }
}

}  // namespace

TEST_CASE("brigade report: a chapter for each turn that mattered") {
  const Deployed game;
  // A fresh line hits on 7+, and holds on 7+. The tenth failure brings a saving throw of 9+.
  game.enter({"set red failures=8", "orders b1 b2 open-fire --dice 6,6,6,6", "fire b1 r1 15 --dice 1,1", "next",
              "fire b1 --dice 6,6,6,6", "next", "next", "fire b1 b2 vs r1 15 --dice 6,6,1,1,6,6,1,1,1,1", "next",
              "set r1 level=mob", "orders b3 enter-combat --dice 6,6", "melee b3 r3 --force --dice 6,6,1,1,1,1"});
  const std::string report = game.run("log --md").out;
  check_told(report, {"Losses: Blue, none of 10 units; Red, 2 of 10 units.", "Turn 1: Blue and red deployed\n",
                      "b1 and b2 opened fire.", "Turns 2 to 3 pass quietly.", "Turn 4: r1 put to flight. Red tiring\n",
                      "Fire from blue put r1 to flight. Red began to tire.", "Turn 5: r3 broken up\n",
                      "Hand to hand, b3 broke r3 into a mob.", "| r1, r3 | a mob |"});
  for (const char* bookkeeping : {"missed", "saving throw", "To fire", "took the"}) {
    CHECK_FALSE_MESSAGE(holds(report, bookkeeping), bookkeeping);
  }
}

TEST_CASE("brigade report: auto is told turn by turn, and the screen keeps its summary") {
  const TableTop game;
  const Tree played = game.play("auto");
  CHECK_FALSE(holds(played.at("summary").text, "opened fire"));
  const std::string report = game.run("log --md").out;
  // The sides start 72" apart, and deploy only when they have closed.
  CHECK(holds(report, " quietly.*"));
  check_told(report, {"deployed for battle.", "opened fire.", "began to tire.", "lost heart.", "broke in rout."});
  const std::size_t last = report.rfind("\n## ");
  CHECK(last == report.find(formatted("\n## Turn {}: ", bare(played.at("result").at("turns")))));
  CHECK(holds(report.substr(last), " routed"));
  CHECK_FALSE(holds(report, "Decided after"));
}

}  // namespace volley::test::brigade_report
