// The books of a saved skirmish.

#include "rulesets/skirmish/support.hpp"

namespace volley::test::skirmish {

TEST_SUITE_BEGIN("skirmish");

TEST_CASE("every man throws for his trait, leaders too") {
  const SavedGame game("-r skirmish --dice 1,2,3,4",
                       "[[squads]]\nname = 'red'\nofficer = 'A'\nnco = 'B'\n[[squads]]\nname = 'rifles'\ncount = 2");
  std::string men;
  const Tree state = game.state();
  for (const Tree& man : state.at("men").items) {
    men += formatted("{} {} {};", man.at("short").text, man.at("name").text, man.at("trait").text);
  }
  CHECK(men == "r1 A killer;r2 B ox;ri1 rifles-1 crack-shot;ri2 rifles-2 fox;");
}

TEST_CASE("the only number after a squad's name is the range, not one of its men") {
  const SavedGame game("-r skirmish", "[[squads]]\nname = 'red'\ncount = 3\n[[squads]]\nname = 'blue'\ncount = 3");
  CHECK(game.run("fire red blue 3 +1 --odds").out.find("red at blue, 3\"") != std::string::npos);
  CHECK(game.run("fire r1 blue 2 3.5 --odds").out.find("red-1 at blue-2, musket at 3.5\"") != std::string::npos);
}

TEST_CASE("a bad roster is refused with its cause") {
  const Folder folder;
  for (const auto& [squad, cause] : {std::pair("name = 'b'", "nobody in it"),
                                     {"name = 'b'\nnco = { name = 'X', sword = true }", "only an officer"},
                                     {"name = 'b'\nmen = [{ name = 'X', bugle = true }]", "with an officer"},
                                     {"name = 'b'\nofficer = { name = 'X', bayonet = true }", "needs a musket"},
                                     {"name = 'b'\nshort = 'a'\nmen = ['Tom']", "used twice"},
                                     {"name = 'b'\nmen = [' ']", "empty"},
                                     {"name = 'b'\ncount = 1000", "limit"},
                                     {"name = 'b'\ncount = 1\nside = 'A'", "two sides"},
                                     {"name = 'b'\ncount = 1\n[[squads]]\nname = 'c'\ncount = 1", "third side"}}) {
    const std::string roster =
        folder.write("r.toml", formatted("[[squads]]\nname = 'a'\ncount = 1\n[[squads]]\n{}", squad));
    const Printed printed = run(formatted("-r skirmish new {} --roster {}", folder.path("g.volley"), roster));
    INFO(printed.err);
    CHECK(printed.exit == 2);
    CHECK(printed.err.find(cause) != std::string::npos);
  }
}

TEST_CASE("named men give the same results and odds as their words") {
  const Table table;
  table.all({"set r4 wounds=1 endurance=0 bayonet=yes", "set b1 wounds=1 endurance=2"});
  for (const auto& [named, words] :
       {std::pair(
            "fire r4 b1 9 rested vs soft-cover bystander=b3",
            "fire 9 rifle crack-shot wounds=1 exhausted bayonet rested vs soft-cover wounds=1 endurance=2 bystander"),
        {"fire ИВАН ПЕТРОВ big 5 bugle", "fire 5 vs ox endurance=4 bugle"},
        {"melee wild émile", "melee killer bayonet vs wounds=1"},
        {"melee b1 r5 --finish", "melee wounds=1 endurance=2 vs ox --finish"},
        {"melee r1 +1 vs b3", "melee sword +1"},
        {"morale b1", "morale endurance=2"},
        {"orders r6 attacking", "orders killer attacking"}}) {
    INFO(std::string(named));
    const std::string alone = formatted("-r skirmish {}", words);
    const Tree odds = table.play(formatted("{} --odds", named)).at("odds");
    for (const Tree expected = json(alone + " --odds").at("odds"); const Tree& spread : expected.items) {
      CHECK(odds.at(spread.key) == spread);
    }
    for (int seed = 0; seed < 6; ++seed) {
      const Tree rolled = json(formatted("{} --seed {}", alone, seed));
      std::string faces;
      for (const Tree& roll : rolled.at("rolls").items) {
        faces += (faces.empty() ? " --dice " : ",") + bare(roll.at("faces").items.at(0));
      }
      const Tree result = table.play(named + faces).at("result");
      for (const Tree& value : rolled.at("result").items) {
        CHECK(result.at(value.key) == value);
      }
      table.play("undo");
    }
  }
}

TEST_CASE("a musket fires every second turn at best, and a rifle every third") {
  for (const auto& [man, expected] : {std::pair("r3", "1357"), {"r4", "147"}}) {
    const Table table;
    std::string fired;
    for (int turn = 1; turn <= 7; ++turn) {
      if (table.run(formatted("fire {} b1 8 --dice 1,1", man)).exit == 0) {
        fired += std::to_string(turn);
        table.refuses(formatted("reload {}", man), "has shot this turn");
      } else {
        table.play(formatted("reload {}", man));
      }
      table.play("next");
    }
    CHECK(fired == expected);
  }
}

TEST_CASE("an interrupted rifle reload starts again") {
  const Table table;
  table.all({"fire r4 b1 8 --dice 1,1", "next", "reload r4", "next"});
  CHECK(table.of("r4", "to_load") == "1");
  table.play("next");
  CHECK(table.of("r4", "to_load") == "2");
  table.all({"reload r4", "melee b1 r4 --dice 5,5", "next"});
  CHECK(table.of("r4", "to_load") == "2");
}

TEST_CASE("the turn goes one way, and a man does one thing in it") {
  const Table table;
  table.all({"fire r3 b1 8 --dice 1,1"});
  table.refuses("move r3", "has shot");
  CHECK(table.result("initiative --dice 3,3,2,5", "side") == "blue");
  table.refuses("initiative", "has gone to blue");
  table.play("move r2");
  table.refuses("move r2", "has moved");
  table.refuses("fix r2", "has moved");
  table.refuses("fire r4 b1 8", "from shooting to movement");
  table.play("fix r4");
  table.refuses("move r1", "from movement to other actions");
  table.play("melee r2 b2 --dice 5,5");
  table.refuses("fix r5", "to hand to hand");
  table.play("fire r5 b1 8 --force --dice 1,1");
  CHECK(table.state().at("phase").text == "melee");
  table.play("next");
  CHECK(table.state().at("phase").text == "shooting");
}

TEST_CASE("running, exhaustion and rest") {
  const Table table;
  for (int turn = 0; turn < 4; ++turn) {
    table.all({"move r3 r5 running led", "next"});
  }
  CHECK(table.of("r3", "endurance") == "0");
  CHECK(table.of("r5", "endurance") == "1");
  table.refuses("move r3 running led", "exhausted");
  CHECK(table.result("move r3 --dice 1", "passed") == "false");
  table.refuses("move r3 led", "failed to respond");
  table.all({"move r5 led", "next"});
  CHECK(table.of("r3", "endurance") == "1");
  CHECK(table.of("r5", "endurance") == "1");
  CHECK(table.of("r2", "endurance") == "4");
  table.all({"set r3 to-load=1", "morale r5 --dice 6", "reload r3", "next"});
  CHECK(table.of("r3", "endurance") == "1");
  CHECK(table.of("r5", "endurance") == "2");
  table.play("next");
  CHECK(table.of("r5", "endurance") == "2");
}

TEST_CASE("a man tests once to move, and the books give his pace") {
  const Table table;
  table.all({"set b2 wounds=2", "orders b2 --dice 4"});
  table.refuses("orders b2", "has passed");
  table.refuses("move b2 6.5", "can move 6\"");
  table.refuses("move b1 led", "no officer or NCO");
  table.refuses("move b1 bugle", "no bugle");
  table.refuses("move b1 fox", "not what the game has", 2);
  const Tree moved = table.play("move b2 uphill");
  CHECK(moved.at("rolls").items.empty());
  CHECK(moved.at("result").at("inches").number == 4);
  CHECK(table.play("charge r6 b1").at("rolls").items.empty());
  CHECK(table.result("move blue --dice 4,5", "men") == "1");
}

TEST_CASE("a wound or a failed response costs the next turn, and only that") {
  const Table table;
  table.all({"fire r3 b1 3 --dice 6,1", "fire r2 b2 3 --dice 1,5", "fire b1 r5 3 --dice 6", "next"});
  table.refuses("move b1", "his wound");
  table.refuses("fire b2 r3 3", "cowering");
  table.refuses("melee b2 r3", "only defend");
  CHECK(table.result("fire b3 r5 3 --dice 6,1", "harm") == "wounded");
  table.all({"move r5 led", "next", "fire b2 r3 3", "reload b1"});
}

TEST_CASE("a close miss falls on the bystander as he is") {
  const Table table;
  CHECK(table.result("fire r3 b1 6 bystander=big --dice 1,6,1", "bystander") == "shrugged");
  table.play("fire r2 b1 6 bystander=r5 --dice 1,6,1,1");
  CHECK(table.of("r5", "wounds") == "1");
  table.refuses("fire r4 b1 6 bystander=b1", "third man", 2);
  table.refuses("fire r4 b1 6 bystander=zed", "No man", 2);
}

TEST_CASE("a squad shares out its shots, and keeps those at a dead man") {
  const Table table;
  // Three muskets, each needing 4+.
  CHECK(chance(formatted("-g {} fire blue red 8", table.file()), "hits", "2") == "3/8");
  CHECK(table.result("fire red blue 3 --dice 6,6,6,1,6,1,1,1", "hits") == "3");
  CHECK(table.of("b1", "dead") == "true");
  CHECK(table.of("r3", "to_load") == "0");
  CHECK(table.of("b2", "wounds") == "2");
  table.refuses("fire r3 b1 3", "is dead");
  table.refuses("fire r3 r2 3", "same side");
  table.refuses("fire r1 b2 3", "no musket");
  table.refuses("fire r3 b2 17", "out of range");
}

TEST_CASE("a man who is named beside his squad acts once, and is not left out") {
  const Table table;
  // The Captain has no musket, so there are five misses and five tests.
  const Tree volley = table.play("fire r3 red vs b2 b1 blue 3 --dice 1,1,1,1,1,1,1,1,1,1");
  CHECK(volley.at("heading").text == "red at blue, 3\"");
  table.all({"next", "reload red r4"});
  CHECK(table.of("r4", "to_load") == "1");
  table.refuses("fix blue b1 red r4", "Marksman has spent this turn reloading");
  table.refuses("withdraw blue r3", "whole squads", 2);
  CHECK(table.play("withdraw b1 blue").at("summary").text.starts_with("Withdrawn from the table: blue."));
}

TEST_CASE("forcing a squad's late volley does not make its hindered men shoot") {
  const Table table;
  table.all({"set b1 loaded=no", "move b2 --dice 1", "fire blue 3 vs r3 --force --dice 1,1"});
  CHECK(table.of("b1", "deed") == "nothing");
  CHECK(table.of("b3", "deed") == "shot");
  table.refuses("fix blue r1", "Captain has no musket");
  table.all({"next", "set blue bayonet=yes"});
  table.refuses("fix blue", "each has his bayonet fixed already");
  table.play("fix blue --force");
  CHECK(table.of("b1", "deed") == "acted");
}

TEST_CASE("the state gives men, squads and sides by their places") {
  const Table table;
  table.all({"set initiative=blue", "set b2 contact=r3", "fire b1 r1 3 --dice 6,6"});
  const Tree state = table.state();
  CHECK(bare(state.at("initiative")) == "1");
  CHECK(bare(state.at("squads").items[1].at("side")) == "1");
  CHECK(table.of("b2", "squad") == "1");
  CHECK(bare(state.at("contacts").items.at(0).at("attacker")) == "7");
  CHECK(bare(state.at("fallen").items.at(0)) == "0");
}

TEST_CASE("bayonets and swords take a turn each way") {
  const Table table;
  table.refuses("unfix r3", "no bayonet");
  table.refuses("fix r6", "already");
  table.refuses("reload r3", "loaded already");
  table.all({"fix r3", "draw r6", "next"});
  table.refuses("fire r6 b1 3", "sheathe");
  CHECK(table.result("fire r3 b1 3 --dice 2,1", "hit") == "false");
  CHECK(table.result("melee r6 b1 --dice 1,6", "loser") == "none");
  table.all({"next", "unfix r3", "sheathe r6"});
  CHECK(table.of("r3", "bayonet") == "false");
  CHECK(table.result("melee r6 b1 --dice 1,5", "loser") == "none");
}

TEST_CASE("contact, and two against one") {
  const Table table;
  table.all({"charge r2 r3 led vs b1", "melee r2 b1 --dice 5,5"});
  table.refuses("melee b1 r2", "have fought");
  table.all({"melee r3 b1 --dice 1,9,1,3", "next"});
  CHECK(table.of("b1", "endurance") == "2");
  CHECK(table.of("r3", "lost_turn") == "cowering");
  CHECK(table.state().at("contacts").items.size() == 1);
  table.refuses("fire b1 r4 8", "in contact");
  table.all({"move r2", "next", "fire b1 r4 8"});
}

TEST_CASE("an NCO's death shakes his squad, and an officer's those named") {
  const Table table;
  table.all({"fire b1 r2 3 --dice 6,6", "next"});
  for (const char* man : {"r1", "r3", "r6"}) {
    CHECK(table.of(man, "lost_turn") == "cowering");
  }
  CHECK(table.of("b2", "lost_turn") == "no");
  table.refuses("witness r3", "No officer");
  table.play("melee b2 r1 --dice 10,1,6");
  table.refuses("next", "saw Captain die");
  table.all({"witness r3 r4", "next"});
  CHECK(table.of("r4", "lost_turn") == "cowering");
  CHECK(table.of("r5", "lost_turn") == "no");
}

TEST_CASE("the game ends when a side has nobody on the table") {
  const Table table;
  table.all({"set b1 dead=yes", "set b2 wounds=3"});
  CHECK(table.run("fire r3 b3 3 --dice 6,6").out.find("victory to red") != std::string::npos);
  table.refuses("next", "is over");
  table.refuses("auto", "is over");
  table.all({"set b2 dead=no", "withdraw red"});
  CHECK(table.of("b2", "wounds") == "2");
  CHECK(table.state().at("winner").text == "blue");
}

TEST_CASE("set reaches all the men of a squad") {
  const Table table;
  table.all({"set blue endurance=1", "set r3 trait=ox contact=b2"});
  CHECK(table.of("b3", "endurance") == "1");
  CHECK(table.of("r3", "shrug") == "true");
  table.refuses("fire b2 r4 8", "in contact");
  table.refuses("set blue endurance=5", "from 0 to 4", 2);
}

TEST_CASE("a third wound set in error can be taken back, but another death stands") {
  const Table table;
  table.all({"set b1 wounds=3", "set b1 wounds=1", "fire r3 b2 3 --dice 6,6", "set b2 wounds=0"});
  CHECK(table.of("b1", "dead") == "false");
  CHECK(table.of("b2", "dead") == "true");
}

TEST_CASE("a man can be set loaded or not") {
  const Table table;
  table.all({"set red loaded=no", "set r3 loaded=yes"});
  CHECK(table.of("r3", "to_load") == "0");
  CHECK(table.of("r4", "to_load") == "2");
}

TEST_CASE("odds can be asked for a man who must wait") {
  const Table table;
  table.all({"fire r3 b1 8 --dice 1,1", "melee r5 b3 --dice 5,5"});
  CHECK(table.play("fire r3 b1 8 --odds").at("odds").at("hit") ==
        json("-r skirmish fire 8 --odds").at("odds").at("hit"));
  CHECK(table.run("melee r5 b3 --odds").exit == 0);
  table.refuses("fire r1 b1 8 --odds", "no musket");
}

TEST_CASE("a man in contact with one enemy need not name him") {
  const Table table;
  table.refuses("melee r3", "Name the man he fights", 2);
  table.all({"set r3 contact=b1", "set r3 contact=b2"});
  table.all({"melee b1 --dice 5,5", "melee r3 --dice 9,1,1,1"});
  CHECK(table.of("b2", "wounds") == "1");
}

TEST_CASE("a wounded bystander is told that he loses a turn") {
  CHECK(Table().play("fire r3 b1 8 bystander=b3 --dice 1,6,1,1").at("summary").text.ends_with("loses his next turn."));
}

TEST_SUITE_END();

}  // namespace volley::test::skirmish
