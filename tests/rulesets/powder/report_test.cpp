// The battle report of short games, with dice chosen so that each result can be read off the tables.

#include "rulesets/powder/support.hpp"

namespace volley::test::powder::report {
namespace {

void check_told(const std::string& report, std::initializer_list<const char*> texts) {
  for (const std::string text : texts) {
    CHECK_MESSAGE(holds(report, text), text, " is not in ", report);
  }
}

}  // namespace

TEST_CASE("powder report: a chapter for each turn of both sides that mattered") {
  const SavedGame game("-r powder --seed 1");
  // Heavy guns throw one die at long range. A 6 hits and disorders, and a 1 is no save.
  for (const char* line :
       {"fire f4 r1 20 --dice 6,1", "next", "form r2 square --dice 1,1", "next", "orders f1 --dice 1,1",
        "fire f4 r1 20 --dice 1", "next", "next", "next", "next", "charge f6 r4 --dice 1,1",
        "melee f6 attacks=1 vs r4 attacks=1 --dice 6,1,1,1,1", "next", "next", "end"}) {
    game.play(line);
  }
  const std::string report = game.run("log --md").out;
  check_told(
      report,
      {"Losses: France, none of 8 units; Russia, 1 of 8 units.", "Turn 1: Musketeers 1 disordered by Foot guns\n",
       "Foot guns fired on Musketeers 1 at 20\", causing 1 hit. That left Musketeers 1 disordered.",
       "That left Musketeers 1 disordered.\n\nMusketeers 2 formed square.\n", "Turns 2 to 3 pass quietly.",
       "Turn 4: Battery destroyed by Cuirassiers\n",
       "Cuirassiers charged Battery. Cuirassiers beat Battery hand to hand, causing 1 hit and taking none.",
       "Turn 5: Victory to France\n", "| Musketeers 1 | 1 hit |", "| Battery | destroyed |"});
  for (const char* bookkeeping : {"segment", "No hits", "to move", "Points:"}) {
    CHECK_FALSE_MESSAGE(holds(report, bookkeeping), bookkeeping);
  }
}

}  // namespace volley::test::powder::report
