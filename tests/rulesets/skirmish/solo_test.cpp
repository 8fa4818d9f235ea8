// `solo`. The house file takes the luck out of the referee's dice: every man responds, and no first wound kills.

#include "rulesets/skirmish/support.hpp"
#include "solo/strength.hpp"

namespace volley::test::skirmish::solo {
namespace {

constexpr std::string_view no_luck = "response.die = 1\nwounds.die = 1";

}  // namespace

TEST_SUITE_BEGIN("skirmish");

TEST_CASE("solo answers shot for shot, and fires the rest before the player moves") {
  const Table table(no_luck);
  CHECK_EQ(table.answer("solo blue 8"), "");
  CHECK_EQ(table.answer("fire r3 b1 8 --dice 1"), "fire b1 r1 8");
  CHECK_EQ(table.answer("fire r4 b1 8 --dice 1"), "fire b2 r2 8");
  CHECK_EQ(table.state().at("phase").text, "shooting");
  // At 8" and not at 6", so the shot came first.
  CHECK_EQ(table.answer("move r5 2 led"), "fire b3 r3 8 led");
  CHECK_EQ(table.of("r5", "deed"), "moved");
}

TEST_CASE("solo moves once the player has, and acts only when he has no more moves") {
  const Table table(no_luck);
  table.all({"set b3 loaded=no", "solo blue 20"});
  CHECK_EQ(table.answer("move r1 r2 r3 led 2"), "");
  CHECK_EQ(table.answer("move r4 r5 led 2"), "");
  CHECK_EQ(table.answer("move r6 led 2"), "move b1 6; move b2 8; reload b3");
  CHECK_EQ(table.state().at("turn").number, 1);
  CHECK_EQ(table.answer("next"), "");
  // From 10", and 12", they come up to 8".
  CHECK_EQ(table.answer("fix r3"), "move b2 2; move b1 4; move b3 6");
  CHECK_EQ(table.of("r3", "bayonet"), "true");
}

TEST_CASE("solo goes first if it has won the initiative, and still leaves the player his moves") {
  const Table table(no_luck);
  table.all({"set b2 weapon=rifle", "set b3 loaded=no", "solo blue 20"});
  CHECK_EQ(table.answer("initiative --dice 1,6"), "fire b2 r2 20");
  CHECK_EQ(table.answer("move r3 led 1"), "move b1 6");
  CHECK_EQ(table.answer("move r4 led 1"), "");
  CHECK_EQ(table.answer("next"), "reload b3");
  CHECK_EQ(table.state().at("turn").number, 2);
}

TEST_CASE("a charge holds up the player's next, so that he may fix bayonets") {
  const Table table(no_luck);
  table.all({"set b1 b2 lost-turn=cowering", "set b3 bayonet=yes", "solo blue 6 assault"});
  CHECK_EQ(table.answer("next"), "charge b3 6 vs r3");
  CHECK_EQ(table.state().at("turn").number, 1);
  CHECK_EQ(table.answer("fix r3"), "");
  // Now none of the player's men has anything left to do.
  CHECK_EQ(table.answer("draw r2 r4 r5 r6"), "");
  CHECK_EQ(table.answer("sheathe r1"), "melee b3 r3");
}

TEST_CASE("solo leaves the player's own attacks to him") {
  const Table table(no_luck);
  table.all({"solo blue 20 hold", "charge r6 b1"});
  CHECK_EQ(table.answer("move r1 r2 r3 r4 r5 led 1"), "fix b1");
  table.refuses("next", "Wild with Émile");
}

TEST_CASE("solo names its own officer's witnesses, and waits for the player to name his") {
  const Table own(no_luck);
  own.all({"set r1 wounds=2", "solo red 40 hold"});
  // The shot puts Émile 3" from them, and the sergeant answers it from where he has fallen back to.
  CHECK_EQ(own.answer("fire b1 r1 3 --dice 6"), "witness r2 r3 r4 r5 r6; fire r2 b1 9");

  const Table players("response.die = 1\nfire.musket.die = 6");
  players.all({"set r1 wounds=2", "set b2 b3 loaded=no", "solo blue 8"});
  CHECK_EQ(players.answer("next"), "fire b1 r1 8");
  CHECK_EQ(players.state().at("fallen").items.size(), 1);
  CHECK_EQ(players.answer("witness nobody"), "");
  CHECK_EQ(players.answer("next"), "reload b2 b3");
}

TEST_CASE("the cover typed with solo counts against the player's shots") {
  const Table table(no_luck);
  table.play("solo blue 8 hold soft-cover");
  // A musket needs 4+ at 8", and 6+ in soft cover.
  CHECK_EQ(table.result("fire r3 b1 8 --dice 5", "hit"), "false");
  table.play("set b2 cover=none");
  CHECK_EQ(table.result("fire r5 b2 8 --dice 5", "hit"), "true");
}

TEST_CASE("skirmish tactics: an unloaded man who will not reload walks on from his range, unless walk-on is off") {
  for (const bool walks : {true, false}) {
    const Table table(formatted("{}\ntactics.advance.reloads = false\ntactics.practices.walk-on = {}", no_luck, walks));
    table.all({"set b1 loaded=no"});
    // His range is 8", and he walks 6". A man who has moved takes no action.
    CHECK_EQ(table.answer("auto b1 8"), walks ? "move b1 6" : "");
  }
}

TEST_CASE("skirmish tactics: what wounds and a lost turn take from six men") {
  const Table wounded;
  wounded.all({"set r3 wounds=1"});
  // The third wound kills.
  CHECK_EQ(strength_in(wounded, "skirmish"), 1 - (0.5 / 3 / 6));
  CHECK_EQ(strength_in(wounded, "skirmish", "tactics.worth.wounds = 90"), 1 - (0.9 / 3 / 6));
  const Table cowed;
  cowed.all({"set r3 lost-next=cowering"});
  CHECK_EQ(strength_in(cowed, "skirmish"), 1 - (0.15 / 6));
  CHECK_EQ(strength_in(cowed, "skirmish", "tactics.worth.lost-turn = 60"), 1 - (0.6 / 6));
}

TEST_SUITE_END();

}  // namespace volley::test::skirmish::solo
