// The battle report of a short game.

#include "rulesets/1812/field.hpp"

namespace volley::test::war1812 {

TEST_SUITE_BEGIN("1812");

TEST_CASE("1812: the report tells the ambush and the fights, and folds a turn of moves and misses") {
  // Four stands break at two losses.
  const SavedGame game("-r 1812 --seed 1", R"(attacker = "Blue"
weather = "fair"
[[army]]
name = "Blue"
stands = [{ name = "Line", count = 4 }]
[[army]]
name = "Red"
stands = [{ name = "Foot", count = 3 }, { name = "Lurker" }]
)");
  for (const char* line : {"hide b4", "next --dice 9,2,4", "move a1 a2", "next fire --dice 9,2",
                           "fire a1 b1 3 --dice 1,9", "next turn --dice 9,2,4", "next fire --dice 9,2",
                           // 14 against 5, then 10 against 8 less 1 for the ambush.
                           "fire a1 b1 3 --dice 10,1", "fire b4 a2 3 --dice 6,4", "next turn --dice 9,2,4",
                           "next melee", "melee a3 a4 vs b2 --dice 10,1", "next"}) {
    game.play(line);
  }
  const std::string report = game.run("log --md").out;
  INFO(report);
  for (
      const char* part :
      {"Losses: Blue, none of 4 stands; Red, 2 of 4 stands.", "Lurker lies in ambush.", "Turn 1 passes quietly.",
       "Turn 2: Foot-1 is destroyed. Lurker springs an ambush",
       R"(Line-1 fires on Foot-1 at 3". Foot-1 is destroyed. Lurker fires from ambush on Line-2 at 3", driving it back.)",
       "Turn 3: Foot-2 is destroyed. Breaking point for Red", "Line-3 (with Line-4) falls on Foot-2."}) {
    CAPTURE(std::string(part));
    CHECK(holds(report, part));
  }
  for (const char* bookkeeping : {"may move", "initiative", "No effect", "on the table."}) {
    CHECK_FALSE(holds(report, bookkeeping));
  }
  CHECK(holds(game.run("log for red --md").out, "Lurker lies in ambush."));
  CHECK_FALSE(holds(game.run("log for blue --md").out, "lies in ambush"));
}

TEST_SUITE_END();

}  // namespace volley::test::war1812
