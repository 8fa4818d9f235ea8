// What a turn owes, what may be done only once in it, and how it is told.

#include "rulesets/1812/field.hpp"

namespace volley::test::war1812 {

TEST_SUITE_BEGIN("1812");

TEST_CASE("1812: the report says who attacks, who goes first and with how many actions, and not what to type") {
  const Field game;
  for (const char* line : {"next --dice 2,8,6", "next --dice 3", "next --dice 7,1", "next", "next"}) {
    game.play(line);
  }
  CHECK(game.says("melee a1 b6 --dice 10,1", "\"breakthrough a1\""));
  game.play("melee a2 b2 --dice 5,5");
  game.play("melee a3 vs b3 blocked --dice 6,5");
  game.play("choose last-stand");
  game.play("melee b3 a4 --dice 5,5");
  game.play("move a5 quick formation obstacle dismount --force");
  const std::string report = game.run("log --md --working").out;
  for (const char* fact : {"Americans to attack", "The initiative goes to British. British to move, with 6 actions.",
                           "Americans to move, with 3 actions.", "First fire goes to Americans.", "British to shoot.",
                           "York-Company is destroyed. Infantry-1 may go on", "They stay locked, with 1 tie",
                           "Foot-3 is making a last stand.", "British: 1 loss."}) {
    CHECK_MESSAGE(holds(report, fact), std::string(fact));
  }
  for (const char* advice : {"breakthrough", "NAME", "ENEMY", "Type", "type", "Leave"}) {
    CHECK_MESSAGE(!holds(report, advice), std::string(advice));
  }
}

TEST_CASE("1812: a roll that names no stand leaves its advice out of the report too") {
  const Field game;
  CHECK(game.says("fire 5 artillery --dice 1,9", "type canister"));
  CHECK(game.says("fire 9 rocket --dice 1,3,2,2,4", "\"stray\""));
  CHECK(game.says("melee --dice 5,5", "type ties=1"));
  CHECK(game.says("melee ties=1 --dice 9,5", "type the same ties=N"));
  const std::string report = game.run("log --md --working").out;
  CHECK(holds(report, "The gunners fire muskets."));
  CHECK(holds(report, "toward 3 o"));
  CHECK_FALSE(holds(report, "type"));
  CHECK_FALSE(holds(report, "fire at that one"));
}

TEST_CASE("1812: a stand keeps its cover through drill, and loses it by going anywhere") {
  const Field game;
  game.play("set americans cover=hard");
  game.play("set a7 place=reserve");
  game.moves(10);
  for (const char* line : {"a1 formation", "a11 limber", "a10 dismount", "a2", "a3 formation no-cover", "a4 obstacle",
                           "a5 formation quick", "a6 formation soft-cover", "a7 formation"}) {
    game.play(formatted("move {}", line));
  }
  for (const char* name : {"a1", "a11", "a10"}) {
    CHECK(game.of(name, "cover") == "hard");
  }
  for (const char* name : {"a2", "a3", "a4", "a5", "a7"}) {
    CHECK(game.of(name, "cover") == "open");
  }
  CHECK(game.of("a6", "cover") == "soft");
}

TEST_CASE("1812: a gun stays in its cover for its next crew") {
  const Field game;
  game.play("set b11 cover=hard");
  game.shooting();
  // 7 + 5 - 2 against 5 + 3.
  CHECK(game.result("fire a11 b11 10 --dice 7,5", "gun_abandoned") == "true");
  CHECK(game.of("b11", "cover") == "open");
  game.moves();
  game.play("next --dice 2");
  game.play("crew b11");
  CHECK(game.of("b11", "cover") == "hard");
}

TEST_CASE("1812: drill that would change nothing is refused with its cause") {
  const Field game;
  game.moves();
  CHECK(game.forbids("move a11 unlimber", "Battery has its gun unlimbered already"));
  CHECK(game.forbids("move a1 a10 mount", "Kentucky-Troop is mounted already"));
  CHECK(game.forbids("move a1 limber", "no gun here to limber"));
  CHECK(game.forbids("move a1 dismount", "no cavalry here to dismount"));
  CHECK(holds(game.run("move a1 a11 limber").out, "That takes half of the 6\" move."));
  CHECK(holds(game.run("move a10 quick dismount obstacle").out, "That takes all of the 12\" move."));
}

TEST_CASE("1812: a gun from the reserve comes on limbered") {
  const Field game;
  game.play("set a11 place=reserve");
  game.moves();
  CHECK(game.says("move a11 unlimber", "may move 3\""));
  game.play("undo");
  CHECK(game.says("move a11", "may move 6\""));
  game.play("next fire --dice 9,2");
  CHECK(game.forbids("fire a11 b1 9", "is limbered"));
}

TEST_CASE("1812: gunners lose their gun when cornered by gunfire, or when they break out") {
  const Field game;
  game.shooting();
  game.play("fire a11 b11 10 blocked --dice 5,5");
  CHECK(game.stand("b11").at("gun").at("crew").kind == Tree::Kind::null);
  game.play("choose destroyed");
  game.play("fire a1 b10 5 blocked --dice 5,5");
  game.play("choose last-stand");
  CHECK(game.says("melee b10 a1 --dice 9,5", "leaving the gun"));
  CHECK(game.stand("b10").at("gun").at("crew").kind == Tree::Kind::null);
}

TEST_CASE("1812: the turn waits for a locked fight") {
  const Field game;
  game.melee();
  game.play("melee a1 b1 --dice 5,5");
  game.moves();
  CHECK(game.forbids("next turn", "Infantry-1 with Foot-1"));
  game.play("next melee");
  for (const char* line : {"next", "next turn", "initiative"}) {
    CHECK(game.forbids(line, "Infantry-1 with Foot-1. Type \"melee a1 b1\""));
  }
  CHECK(game.forbids("recoil b1", "has still to fight Infantry-1"));
  SUBCASE("until it is fought") { game.play("melee b1 a1 --dice 6,5"); }
  SUBCASE("or the umpire passes it") {
    CHECK(game.result("next --force", "turn") == "3");
    CHECK(game.of("a1", "ties") == "1");
    return;
  }
  CHECK(game.result("next", "turn") == "3");
}

TEST_CASE("1812: what is due has each fight and choice that the turn waits for") {
  const Field game;
  game.moves(1);
  CHECK(holds(game.due(), "move a10, move a11 limber, move a12, next"));
  game.play("move a2 contact");
  game.play("set a1 locked-with=b1");
  CHECK(game.due() == "next");
  game.play("next melee");
  CHECK(game.due().starts_with("melee a1 b1!, melee a2 b2!, melee a2 b3!, "));
  CHECK(game.due().ends_with("!, set a2 contact=no!"));
  game.play("melee a1 b1 --dice 5,5");
  game.play("melee a2 vs b2 blocked --dice 6,5");
  CHECK(game.due().starts_with("choose destroyed!, choose last-stand!, choose surrender a2!, choose surrender a3!"));
  game.play("choose last-stand");
  CHECK(game.due().starts_with("melee b2 a1!, melee b2 a2!"));
  game.play("melee b2 a3 --dice 5,5");
  CHECK(game.due() == "melee b2 a3!, fall-back a3!");
  game.play("fall-back a3");
  CHECK(game.due() == "fall-back a1, fall-back b1, next");
}

TEST_CASE("1812: the game does not end before a locked fight of its last step") {
  const Field game;
  game.melee();
  game.play("set a9 locked-with=b9");
  for (int stand = 1; stand <= 5; ++stand) {
    game.play(formatted("melee a{} b{} --dice 10,1", stand, stand));
  }
  CHECK(game.forbids("next", "Levy-3 with Dragoon-Troop"));
  game.play("melee a9 b9 --dice 6,5");
  CHECK(game.says("next", "Victory for Americans"));
}

TEST_CASE("1812: the turn waits for a charge, while the game can tell that it is in contact") {
  const Field game;
  game.moves();
  game.play("move a1 a2 quick contact");
  CHECK(game.forbids("next turn", "Infantry-1 (in contact), Infantry-2 (in contact)"));
  SUBCASE("one fights and one supports") {
    game.play("next melee");
    game.play("melee a1 a2 vs b1 --dice 6,5");
  }
  SUBCASE("one fight does not let the other off") {
    game.play("next melee");
    game.play("melee a1 b1 --dice 10,1");
    CHECK(game.forbids("next", "this turn: Infantry-2 (in contact)."));
    game.play("set a2 contact=no");
  }
  SUBCASE("an enemy moves") {
    game.play("next --dice 1");
    game.play("move b1");
  }
  SUBCASE("an enemy is shot away") {
    game.play("next fire --dice 9,2");
    game.play("fire a3 b1 5 --dice 10,1");
  }
  CHECK(game.result("next turn", "turn") == "2");
}

TEST_CASE("1812: a stand has one fight a turn, whichever is named first") {
  const Field game;
  game.melee();
  game.play("melee a1 b1 --dice 5,6");
  CHECK(game.forbids("melee b1 a2", "Foot-1 has already fought"));
  CHECK(game.forbids("melee a2 b1", "Foot-1 has already fought"));
  game.play("melee a3 b3 --dice 10,1");
  CHECK(game.forbids("melee b4 a3", "type \"breakthrough a3\" first"));
  game.play("breakthrough a3");
  CHECK(game.result("melee b1 a3 --dice 5,6") == "recoil");
  CHECK(game.forbids("melee a3 b4", "Infantry-3 has already fought"));
}

TEST_CASE("1812: a breakthrough or a last stand does not use up the enemy's own fight") {
  const Field game;
  game.play("set a1 cover=soft");
  game.melee();
  game.play("melee a1 b1 --dice 10,1");
  game.play("melee a1 b2 --dice 9,5");
  CHECK(game.of("a1", "cover") == "open");
  game.play("melee a2 b2 --dice 6,5");
  game.play("melee a3 vs b3 blocked --dice 6,5");
  game.play("choose last-stand");
  game.play("melee b3 a4 --dice 5,6");
  game.play("melee b4 a4 --dice 5,6");
  CHECK(game.forbids("melee a5 b4", "Foot-4 has already fought"));
}

TEST_CASE("1812: a last stand keeps to the enemy that it picked") {
  const Field game;
  game.melee();
  game.play("melee a1 vs b1 blocked --dice 6,5");
  game.play("choose last-stand");
  game.play("melee b1 a2 --dice 5,5");
  CHECK(game.forbids("melee b1 a7", "has chosen Infantry-2"));
}

TEST_CASE("1812: a fight is the same whether it is typed before or after another") {
  const Field game;
  game.play("set b3 cover=hard");
  game.melee();
  game.play("melee a12 b1 --dice 1,10");
  game.check_like("melee a2 a12 vs b2", "melee supports=1 general");
  game.play("melee a4 b4 --dice 10,1");
  game.play("recoil b3");
  game.check_like("melee a3 b3", "melee vs defences");
  game.check_like("melee a4 b3", "melee");
  game.melee();
  CHECK(game.forbids("melee a2 a12 vs b2", "Commander-US is destroyed"));
  game.check_like("melee a3 b3", "melee general-lost");
}

TEST_CASE("1812: the defender keeps its ground, whichever is named first") {
  const Field game;
  game.play("set b1 cover=hard");
  game.moves();
  game.play("move a1");
  game.play("next melee");
  game.check_like("melee b1 a1", "melee defences");
  // 6 + 4 - 1 against 5 + 4, and 5 + 2 against 5 + 3 - 1.
  CHECK(game.result("melee a1 b1 --dice 6,5") == "tie");
  CHECK(game.result("melee a10 b6 --dice 5,5") == "tie");
  game.melee();
  game.check_like("melee b1 a1", "melee defences ties=1 vs ties=1");
  game.check_like("melee b6 a10", "melee militia caught-in-open ties=1 vs horse ties=1");
}

TEST_CASE("1812: a winner may follow up a recoil, and fights no more") {
  const Field game;
  game.play("set b1 cover=soft");
  game.melee();
  game.play("melee a1 b1 --dice 5,6");
  CHECK(game.forbids("breakthrough a1", "has no win in hand to hand"));
  CHECK(game.says("breakthrough b1", "follows up"));
  CHECK(game.of("b1", "cover") == "open");
  CHECK(game.forbids("breakthrough b1", "has no win in hand to hand"));
  CHECK(game.forbids("melee b1 a2", "has already fought"));
}

TEST_CASE("1812: a locked stand cannot leave as a guard") {
  const Field game;
  game.melee();
  game.play("melee a2 b2 --dice 5,5");
  game.play("melee a1 vs b1 blocked --dice 6,5");
  CHECK(game.forbids("choose surrender a2", "is locked in a fight with Foot-2"));
}

TEST_CASE("1812: a refusal gives advice that works") {
  const Field game;
  game.melee();
  game.play("melee b1 a11 --dice 5,5");
  game.shooting();
  CHECK(game.forbids("fire 4 canister", "Type shot"));
  CHECK(game.forbids("fire 11 carbine", "Move closer"));
  CHECK(game.forbids("fire a11 b1 9", "has been captured"));
  CHECK_FALSE(holds(game.run("fire a11 b1 9").err, "crew"));
}

TEST_SUITE_END();

}  // namespace volley::test::war1812
