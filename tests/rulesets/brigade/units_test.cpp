// A saved game's units: orders, moves, fire, melee and morale levels.

#include "rulesets/brigade/table_top.hpp"

namespace volley::test {

TEST_SUITE("brigade") {
  TEST_CASE("a unit has one order a turn, and a rally uses it") {
    const Deployed game;
    game.enter({"orders b1 advance --dice 1,1", "morale b2 --dice 1,1", "rally b2 --dice 6,6"});
    CHECK(game.forbids("orders b1 advance", "had its order"));
    CHECK(game.forbids("orders b2 advance", "had its order"));
    game.enter({"orders b1 advance --force --dice 6,6", "next", "orders b2 advance --dice 6,6", "move b1"});
    CHECK(game.forbids("orders b1 retreat", "orders come first"));
  }

  TEST_CASE("orders stand until one is passed, or for one turn under the switch") {
    const Deployed stand;
    stand.enter({"orders b1 advance --dice 6,6", "next", "orders b1 retreat --dice 1,1"});
    CHECK(stand.of("b1", "order") == "advance");
    stand.enter({"next", "orders b1 square --dice 2,3"});
    CHECK(stand.of("b1", "formation") == "square");
    CHECK(stand.forbids("move b1", "no order to move"));

    const Deployed each_turn("switches.standing-orders = 'each-turn'");
    each_turn.enter({"orders b1 advance --dice 6,6", "orders b2 open-fire --dice 6,6", "move b1", "next"});
    CHECK(each_turn.forbids("move b1", "no order to move"));
    CHECK(each_turn.of("b2", "firing") == "true");
  }

  TEST_CASE("one order goes to a whole brigade, leaving out those that cannot gain by it") {
    const Deployed game;
    CHECK(game.run("orders blue advance --odds").exit == 0);
    const Tree all = game.play("orders blue advance --dice 1,1,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,3,3");
    CHECK(all.at("rolls").items.size() == 10);
    CHECK(bare(all.at("result").at("passed")) == "false");
    CHECK(game.of("blue", "failures") == "2");
    CHECK(game.forbids("orders blue retreat", "had its order"));
    game.enter({"next", "orders blue advance --dice 6,6,6,6", "next"});
    CHECK(game.of("b10", "order") == "advance");
    CHECK(game.forbids("orders blue advance", "already"));
    CHECK(game.play("move blue").at("rolls").items.size() == 10);
  }

  TEST_CASE("four or more names that count up are told as a run") {
    const Deployed game;
    CHECK(game.play("orders blue advance --dice 6,6,6,6,6,6,1,1,6,6,6,6,6,6,6,6,6,6,6,6")
              .at("summary")
              .text.starts_with("b1, b2, b3 and b5 to b10 took the advance order. b4 failed"));
    CHECK(game.play("next").at("summary").text == "Turn 2. To move: b1, b2, b3, b5 to b10.");
  }

  TEST_CASE("a routed brigade's retreat reaches a firing unit that had the order before") {
    const Deployed game;
    game.enter({"set play-on=yes", "set blue order=retreat", "set b4 firing=yes", "set blue stage=routed",
                "orders blue retreat --dice 6,6"});
    CHECK(game.of("b4", "firing") == "false");
  }

  TEST_CASE("the range given for the enemy's turn leaves a melee standing") {
    const Deployed game;
    game.enter({"set b1 melee=r1 fought=yes", "set b2 contact=yes", "auto enemy 40"});
    CHECK(game.of("b1", "melee") == "r1");
    game.enter({"melee b2 r2"});
  }

  TEST_CASE("next waits for a melee, and says so if the umpire passes it") {
    const Deployed game;
    game.enter({"set b1 melee=r1", "set b2 contact=yes"});
    CHECK(game.forbids("next", R"(still to be fought in this turn: b1 with r1, b2 in contact. Type "melee b1 r1".)"));
    CHECK(game.summary("next --force") == "Not fought: b1 with r1, b2 in contact. Turn 2. Melee: b1 with r1.");
    game.enter({"melee b1 --dice 1,1,1,1"});
    CHECK(game.summary("next") == "Turn 3. Melee: b1 with r1.");
  }

  TEST_CASE("next waits for no melee that neither unit can fight") {
    const TableTop game;
    game.enter({"set b1 melee=r1", "next", "deploy red"});
    CHECK(game.forbids("next", "melee r1 b1"));
  }

  TEST_CASE("next waits for a running unit, from the turn after it breaks") {
    const Deployed game;
    game.enter({"morale b1 --dice 1,1", "morale b1 --dice 1,1", "next"});
    CHECK(game.forbids("next", R"(Still to run in this turn: b1. Type "move b1".)"));
    game.enter({"rally b1 --dice 1,1"});
    CHECK(game.forbids("next", "Still to run"));
    game.enter({"move b1", "next"});
    CHECK(game.summary("next --force").starts_with("Did not run: b1. Turn 4."));
    game.enter({"rally b1 --dice 6,6", "next"});
  }

  TEST_CASE("a refusal offers no order that the unit cannot be given") {
    const TableTop game;
    game.enter({"set r1 level=running", "deploy blue", "orders b1 advance --dice 1,1"});
    CHECK(game.forbids("orders r1 advance", "r1 is running. First type: deploy red."));
    CHECK(game.forbids("move b1", "orders b1 advance. That must wait for the next turn."));
    game.enter({"orders b2 enter-combat --dice 6,6", "move b2 from=8 --dice 2"});
    CHECK(game.forbids("melee b2 r2", "It can move in next turn."));
    game.enter({"set blue stage=cowed"});
    CHECK(game.forbids("melee b3 r3", "not in contact. There is no enter-combat order when cowed"));
  }

  TEST_CASE("a report keeps the facts and leaves out what to type") {
    const Deployed game;
    game.enter({"next", "orders b1 advance --dice 6,6"});
    CHECK(game.summary("move b1 --dice 3").ends_with("type the move again with from=N."));
    const std::string report = game.run("log --md --working").out;
    for (const char* fact : {"Red: r1 to r10, entering.\n", "Turn 2. Nothing is due.\n", "b1 moved 3\".\n"}) {
      CHECK_MESSAGE(report.find(fact) != std::string::npos, fact);
    }
  }

  TEST_CASE("a unit set to be a mob keeps its formation for the rally") {
    const Deployed game;
    game.enter({"set b1 formation=mob"});
    CHECK(game.of("b1", "level") == "mob");
    CHECK(game.of("b1", "formed_as") == "line");
  }

  TEST_CASE("a unit fires once a turn when ordered to, and does not move until it stops") {
    const Deployed game;
    CHECK(game.forbids("fire b1 r1 10", "no order to fire"));
    game.enter({"orders b1 open-fire --dice 2,2"});
    CHECK(game.forbids("fire b1 r1 21", "out of range"));
    CHECK(game.forbids("fire b1 b2 10", "same side"));
    game.enter({"fire b1 r1 20 --dice 1,1"});
    CHECK(game.forbids("fire b1 r1 10", "this turn"));
    game.enter({"next", "orders b1 advance --dice 6,6"});
    CHECK(game.forbids("move b1", "stop-fire"));
    game.enter({"next", "orders b1 stop-fire --dice 3,3", "move b1"});
    CHECK(game.forbids("fire b1 r1 10", "no order to fire"));
  }

  TEST_CASE("a brigade's fire takes the enemy's units in turn") {
    const Deployed game;
    game.enter({"orders b1 b2 open-fire --dice 6,6,6,6", "fire blue red 15 --dice 6,6,1,1,6,6,1,1"});
    CHECK(game.of("r1", "level") == "mob");
    CHECK(game.of("r2", "level") == "mob");
    CHECK(game.run("fire b1 red 15").exit == 2);
  }

  TEST_CASE("failed checks make a mob and then a run, and each rally undoes one") {
    const Deployed game;
    game.enter({"deploy b1 square", "morale b1 --dice 3,3"});
    CHECK(game.of("b1", "formation") == "mob");
    CHECK(game.forbids("orders b1 line", "is a mob"));
    game.enter({"morale b1 --dice 3,3", "morale b1 --dice 3,3"});
    CHECK(game.of("b1", "level") == "running");
    CHECK(game.of("blue", "failures") == "3");
    CHECK(game.forbids("orders b1 advance", "running"));
    game.enter({"move b1 from=10 --dice 4,5"});
    CHECK(game.of("b1", "distance") == "19");
    CHECK(game.play("next").at("summary").text == "Turn 2. May rally: b1. To run: b1.");
    game.enter({"rally b1 --dice 4,4"});
    CHECK(game.of("b1", "level") == "mob");
    game.enter({"next", "rally b1 --dice 4,4", "next"});
    CHECK(game.of("b1", "formation") == "square");
    CHECK(game.forbids("rally b1", "needs no rally"));
  }

  TEST_CASE("a failed critical check halts a unit and counts, but costs no level") {
    const Deployed game;
    game.enter({"orders b1 advance --dice 6,6", "move b1 from=25 to=19 --dice 3,3"});
    CHECK(game.of("b1", "distance") == "20");
    CHECK(game.of("b1", "level") == "steady");
    CHECK(game.of("blue", "failures") == "1");
    CHECK(game.forbids("move b1 from=20 to=18", "has moved"));
    game.enter({"next"});
    CHECK(game.forbids("move b1 from=3 to=0", "enter combat"));
    CHECK(game.forbids("move b1 from=20 to=25", "retreat"));
    CHECK(game.play("move b1 from=20 to=16").at("rolls").items.empty());
  }

  TEST_CASE("distances may follow the throw for a move, once") {
    const Deployed game;
    game.enter({"orders b1 advance --dice 6,6", "move b1 --dice 4"});
    CHECK(game.forbids("move b1", "has moved"));
    CHECK(game.forbids("move b1 from=23 to=18", "did not throw enough"));
    game.enter({"move b1 from=23 --dice 6,6"});
    CHECK(game.of("b1", "distance") == "19");
    CHECK(game.forbids("move b1 from=19", "has moved"));
  }

  TEST_CASE("a melee needs contact, and lasts until one side runs") {
    const Deployed game;
    CHECK(game.forbids("melee b1 r1", "not in contact"));
    game.enter({"orders b1 enter-combat --dice 4,4", "move b1 from=3 to=0 --dice 3,3"});
    CHECK(game.forbids("melee b1 r1", "not in contact"));
    game.enter({"next", "move b1 from=1 to=0 --dice 3,4", "melee b1 r1 --dice 6,6,1,1,1,1"});
    CHECK(game.forbids("melee r1 b1", "fought this turn"));
    CHECK(game.play("next").at("summary").text == "Turn 3. Melee: b1 with r1.");
    for (const char* line : {"move b1", "orders b1 retreat", "rally r1", "fire r1 b2"}) {
      CHECK(game.forbids(line, "in a melee"));
    }
    // The mob strikes back as it breaks.
    game.enter({"melee b1 --dice 6,6,5,5,1,1,1,1"});
    CHECK(game.of("r1", "level") == "running");
    CHECK(game.of("b1", "level") == "mob");
    game.enter({"next", "rally b1"});
  }

  TEST_CASE("a unit stays in melee while any of its attackers does") {
    const Deployed game;
    game.enter({"set b1 contact=yes", "set b2 contact=yes", "melee b1 b2 vs r1 --dice 1,1,1,1,1,1,1,1", "next"});
    CHECK(game.play("melee blue red --dice 1,1,1,1,1,1,1,1").at("rolls").items.size() == 4);
    game.enter({"set b1 level=running"});
    CHECK(game.of("r1", "melee") == "b2");
    CHECK(game.forbids("melee r1", "fought this turn"));
    game.enter({"set r1 melee=none", "next", "orders b2 advance", "set b2 melee=r1", "set distance=30"});
    CHECK(game.of("b2", "distance") == "30");
    game.enter({"move b2"});
  }

  TEST_CASE("both brigades can rout in one melee") {
    const Deployed game;
    game.enter({"set blue stage=cowed failures=4", "set red stage=cowed failures=4", "set b1 melee=r1",
                "melee b1 --dice 6,6,6,6,1,1,1,1,1,1,1,1"});
    CHECK(game.forbids("next", "nobody wins"));
  }

  TEST_CASE("the umpire can overrule a dash, with the nearest stage's number") {
    const TableTop game;
    CHECK(game.forbids("fire b1 r1 10", "entering"));
    CHECK(bare(game.play("fire b1 r1 10 --force --dice 4,4").at("result").at("hit")) == "false");
    CHECK(bare(game.play("fire b1 r1 10 --force --dice 4,5,6,6").at("result").at("hit")) == "true");
  }

  TEST_CASE("odds need no order, but a dash still forbids them") {
    const TableTop game;
    CHECK(game.forbids("melee b1 r1 --odds", "entering"));
    game.enter({"deploy blue", "melee b1 r1 --odds", "fire b1 r1 20 --odds", "shift blue --odds"});
    CHECK(game.forbids("fire b1 r1 21 --odds", "out of range"));
    CHECK(game.run("melee b1 --odds").exit == 2);
  }

  TEST_CASE("named units and typed words agree on the same dice, and on the odds") {
    const Deployed game;
    game.enter({"set blue stage=tired formation=column order=advance", "set red stage=cowed formation=square",
                "set b2 level=mob", "set b3 firing=yes", "set b4 contact=yes"});
    for (const auto& pair :
         {std::pair("orders b1 retreat", "orders retreat tired"), std::pair("rally b2", "rally tired"),
          std::pair("morale r1 +1", "morale cowed +1"), std::pair("move b2", "move mob tired"),
          std::pair("move b1 from=22", "move column tired from=22"),
          std::pair("fire b3 +2 vs r1 9", "fire column tired +2 9 vs cowed"),
          std::pair("melee b4 r1", "melee column tired vs square cowed")}) {
      CAPTURE(pair.first);
      CHECK(game.play(formatted("{} --odds", pair.first)).at("odds") ==
            json(formatted("-r brigade {} --odds", pair.second)).at("odds"));
      for (int seed = 1; seed <= 5; ++seed) {
        const Tree typed = json(formatted("-r brigade {} --seed {}", pair.second, seed));
        std::string faces;
        for (const Tree& roll : typed.at("rolls").items) {
          for (const Tree& face : roll.at("faces").items) {
            faces += (faces.empty() ? "" : ",") + bare(face);
          }
        }
        CHECK(game.play(formatted("{} --dice {}", pair.first, faces)).at("result") == typed.at("result"));
        game.enter({"undo"});
      }
    }
  }
}

}  // namespace volley::test
