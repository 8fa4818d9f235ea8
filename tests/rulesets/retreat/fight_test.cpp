// Fights with named units.

#include <algorithm>

#include "rulesets/retreat/table.hpp"

namespace volley::test {
namespace {

Table fight_with(std::string_view enemy, std::string_view house = {}) {
  return Table(formatted(R"(
    stores = {{ canister = 1, shot = 1 }}
    units = [
      {{ name = "line", count = 10 }},
      {{ name = "Ney", short = "co", role = "commander", mounted = true, weapon = "pistol", blade = "sword" }},
      {{ name = "aide", short = "ad", role = "officer" }},
      {{ name = "gun", count = 4, weapon = "gun" }},
    ]
    fight = {{ distance = 10, {} }})",
                         enemy),
               house);
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("retreat: French who are not named test against the column's morale too") {
    const Table table;
    table.play("set morale=3");
    // A D10 must come under the number.
    CHECK(table.result("morale --dice 2", "number") == "3");
    CHECK(table.result("morale french base=9 --dice 2", "number") == "9");
    CHECK(table.result("morale peasants --dice 2", "number") == "6");
    CHECK(table.says("fire 3 men=1 vs french --dice 6,1,2", "D10 under 3"));
    CHECK(table.says("hit french --dice 1,2", "D10 under 3"));
  }

  TEST_CASE("named units fire as the same words would") {
    const Table table = fight_with("peasants = 10, cossacks = 2");
    for (const auto& [named, worded] :
         {std::pair{"fire l1 p1 8 -d 6,5,1,2,2,5,9,3,4", "fire 8 peasants -d 6,5,1,2,2,5,9,3,4"},
          {"fire l2 c1 3 -d 4,4,1,1,1,6,3,1,4,2,5,1", "fire 3 cossacks -d 4,4,1,1,1,6,3,1,4,2,5,1"}}) {
      CHECK(to_json(table.play(named).at("result")) == to_json(json(worded).at("result")));
    }
    CHECK(table.show("p1.fit p1.wounded p1.killed p1.heart p1.chips") == "8 1 1 routing 1");
    CHECK(table.show("c1.fit c1.horses c1.dying stores.rounds") == "1 1 [2] 100");
    CHECK(table.type({"next"}).show("c1.dying") == "[1]");
    CHECK(table.type({"move p1", "next"}).show("c1.dying") == "[]");
  }

  TEST_CASE("odds on named units agree and change nothing") {
    const Table table = fight_with("regulars = 5, cossacks = 1");
    const std::string before = to_json(table.state());
    const std::string game = "-g " + table.file();
    CHECK(chance(game + " fire l1 r1 8", "hits", "2") == chance("fire 8", "hits", "2"));
    CHECK(chance(game + " fire co r1 5", "morale", "routs") == chance("fire 5 pistol regulars", "morale", "routs"));
    CHECK(chance(game + " morale r1", "passed", "true") == "7/10");
    CHECK(chance(game + " move co", "inches", "10") == "1/6");
    // The charge goes in unless the Cossack fails his test, under 7 on a D10.
    CHECK(chance(game + " melee l1 vs c1 hold-fire", "contact", "true") == "3/5");
    CHECK(paths(game + " fire l1 r1 3") < 1500);
    CHECK(paths(game + " melee l1 r1") < 30000);
    CHECK(to_json(table.state()) == before);
  }

  TEST_CASE("a foot unit has a move and a volley, or a load in place of either") {
    const Table table = fight_with("regulars = 5");
    const std::string miss = "fire l1 r1 18 -d 1,1";
    table.type({miss});
    CHECK(table.exit(miss) == 3);
    table.type({"load l1"});
    CHECK(table.exit("move l1") == 3);
    CHECK(table.result("move l2 -d 6", "inches") == "8");
    CHECK(table.result("move l2 -d 6", "inches") == "4");
    CHECK(table.type({"next", "move l1 -d 1", miss, "next"}).show("l1.chips l1.loading") == "2 1");
    CHECK(table.exit(miss) == 3);
    CHECK(table.type({"load l1", miss}).show("l1.chips stores.rounds") == "0 95");
    CHECK(table.exit("load l2") == 3);
    CHECK(table.exit("fire l2 r1 21") == 3);
    CHECK(table.exit("fire l2 l1 5") == 3);
    CHECK(table.exit("march") == 3);
  }

  TEST_CASE("an officer has three chips to spend as he likes") {
    const Table table = fight_with("regulars = 5");
    table.type({"fire co r1 5 -d 1", "load co", "fire co r1 5 -d 1"});
    CHECK(table.show("co.chips stores.rounds") == "0 110");
    CHECK(table.result("move co --force -d 1", "inches") == "5");
  }

  TEST_CASE("rounds run out, and the wounded do not fire") {
    const Table table = fight_with("regulars = 5");
    table.type({"set rounds=4", "set l1 wounds=2", "fire l1 r1 18 -d 1,1", "fire l2 r1 18 -d 1"});
    CHECK(table.show("stores.rounds") == "0");
    CHECK(table.exit("fire ad r1 18") == 3);
  }

  TEST_CASE("the gun") {
    const Table table = fight_with("cossacks = 4");
    CHECK(table.result("fire gun vs c1 c2 10 -d 5,5,6,6", "hits") == "0");
    CHECK(table.show("gun.loading stores.canister") == "3 0");
    table.type({"load gun", "next", "load gun", "load gun", "next", "set gun fit=2"});
    CHECK(table.exit("fire gun c1 10 canister") == 3);
    CHECK(table.type({"fire gun c1 60 -d 3"}).show("gun.loading stores.shot") == "5 0");
    CHECK(table.result("move gun -d 5", "inches") == "3");
  }

  TEST_CASE("a second wound kills, and a third kills a horse") {
    const Table table = fight_with("cossacks = 1");
    const auto shoot = [&](std::string_view dice) {
      table.type({"set co loading=0 chips=3", formatted("fire co c1 5 -d 6,{}", dice)});
    };
    shoot("3,4,1");
    shoot("3,4,1");
    CHECK(table.show("c1.horses") == "1");
    shoot("3,3,1");
    CHECK(table.show("c1.horses c1.fit") == "0 1");
    CHECK(table.exit("move c1") == 3);
    CHECK(table.exit("fire c1 l1 5") == 3);
    shoot("2,1");
    CHECK(table.show("c1.wounded") == "1");
    shoot("2");
    CHECK(table.show("c1.wounded c1.killed") == "0 1");
  }

  TEST_CASE("a bolting horse carries its rider off for two turns") {
    const Table table = fight_with("cossacks = 1");
    CHECK(table.type({"fire co c1 5 -d 6,3,1,1"}).show("c1.chips c1.position") == "0 2");
    CHECK(table.type({"next -d 1,2,3", "next -d 1,1,1"}).show("c1.chips c1.position") == "0 11");
    CHECK(table.type({"next"}).show("c1.chips") == "2");
  }

  TEST_CASE("a unit that is stunned or bolting cannot charge, even after its move") {
    CHECK(fight_with("cossacks = 1").type({"fire co c1 5 -d 6,6,3,1"}).exit("melee c1 l1") == 3);
    CHECK(fight_with("cossacks = 1").type({"move c1", "fire co c1 5 -d 6,3,1,1"}).exit("melee c1 l1") == 3);
  }

  TEST_CASE("several units move at once") {
    const Table table = fight_with("regulars = 5");
    CHECK(chance("-g " + table.file() + " move l1 l2", "inches", "8") == "1/36");
    CHECK(table.result("move l1 l2 co -d 6,1,2", "inches") == "3");
    CHECK(table.show("l1.position l2.position co.chips") == "8 3 2");
    table.type({"move l2"});
    CHECK(table.exit("move l1 l2") == 3);
    CHECK(table.show("l1.chips") == "1");
  }

  TEST_CASE("the umpire's dead leave the ranks, and the umpire's prisoners are counted") {
    const Table table = fight_with("regulars = 5");
    CHECK(table.type({"set l1 killed=2"}).show("l1.fit men.dead men.by_umpire") == "3 2 0");
    CHECK(table.type({"set l1 killed=1"}).show("l1.fit men.dead men.by_umpire") == "4 1 0");
    CHECK(table.type({"set l1 fit=1 wounded=3", "set l1 killed=3"}).show("l1.fit l1.wounded") == "0 2");
    CHECK(table.exit("set l1 killed=6") == 2);
    CHECK(table.type({"set r1 heart=surrendered"}).show("prisoners") == "5");
    CHECK(table.type({"set r1 heart=steady"}).show("prisoners") == "0");
  }

  TEST_CASE("the status of the biggest fight fits a screen") {
    const Table table;
    table.type({"event 2C -d 10,1", "event 2D -d 6,1,1", "choose wait", "march -d 4,5,6,6", "march -d 4,5,6,6",
                "event 6S -d 10,1", "choose wait", "march -d 4,5,6,6", "event 7S", "event 2H -d 20,1"});
    table.type({"melee c10 ca1", "melee c9 lt1", "melee c8 g1", "fire gun vs c1 c2 c3 4", "fire l1 c4 3"});
    const std::string status = table.run("status").out;
    const std::vector<std::string_view> lines = split(trim(status), '\n');
    CHECK(lines.size() < 24);
    CHECK(width(std::ranges::max(lines, {}, width)) <= 80);
    CHECK(status.find("c11") != std::string::npos);
  }

  TEST_CASE("morale, routs and panic") {
    const Table table = fight_with("regulars = 10");
    CHECK(table.type({"set morale=5"}).result("morale l1 -d 4", "number") == "5");
    CHECK(table.result("morale l1 officer -d 7", "number") == "8");
    CHECK(table.result("morale l1 -d 5,3,4", "inches") == "7");
    CHECK(table.exit("fire l1 r1 5") == 3);
    CHECK(table.result("move l1 -d 6,6", "inches") == "12");
    CHECK(table.type({"next", "rally l1"}).show("l1.heart") == "steady");
    CHECK(table.exit("rally l1") == 3);
    CHECK(table.type({"set r1 chips=0"}).result("morale r1 -d 8,5,1,1,1", "reaction") == "flees");
    CHECK(table.exit("rally r1") == 3);
    CHECK(table.result("morale r2 panic -d 8,2,4", "reaction") == "falls-back");
  }

  TEST_CASE("a charge: the test, closing fire, pairs, and morale after") {
    const Table table = fight_with("cossacks = 4, peasants = 1");
    // The line passes and misses. Each Cossack (+5) meets a fresh man (+1), then two more set upon them (+3).
    table.type({"move c1 -d 6", "melee c1 l1 -d 1,1,1,1,1,1,6,5,1,3,1,6,1,1,1,1"});
    CHECK(table.show("l1.killed l1.wounded l1.loading l1.chips c1.wounded c1.chips men.dead") == "1 2 1 1 1 1 1");
    CHECK(table.result("melee l2 p1 -d 6,1,1", "contact") == "false");
    CHECK(table.show("p1.heart l2.chips") == "routing 1");
  }

  TEST_CASE("a melee of single men is the melee of the same words") {
    const Table table = fight_with("cossacks = 1");
    CHECK(fields_of("melee charging officer bayonet vs mounted sword -d 5,3", "loser harm") == "defender wounded");
    CHECK(table.result("melee ad vs c1 hold-fire -d 1,5,3,1,1", "defender_wounded") == "1");
    // No test and no charge now, and both have fought: 4 +2 -2 against 4 +3 -3 -2.
    CHECK(table.result("melee ad c1 -d 4,4,1", "defender_killed") == "1");
  }

  TEST_CASE("morale after a fight") {
    const auto after = [](std::initializer_list<std::string_view> lines, std::string_view paths) {
      return fight_with("regulars = 5").type(lines).type({"end"}).show(paths);
    };
    constexpr std::string_view shot = "fire l1 r1 18 -d 1,1";
    CHECK(after({}, "morale fight pending r1.fit") == "12 null null -");
    constexpr std::string_view won = "set r1 heart=fled";
    CHECK(after({won}, "morale") == "12");
    CHECK(after({shot}, "morale") == "12");
    CHECK(after({shot, won}, "morale") == "13");
    CHECK(after({shot, "set r1 heart=routing"}, "morale") == "13");
    CHECK(after({shot, won, "set l2 fit=2 wounded=3"}, "morale wounded l2.fit l2.wounded") == "13 3 2 0");
    CHECK(after({shot, won, "set l2 fit=1 wounded=4"}, "morale") == "12");
    CHECK(after({shot, won, "set l2 fit=0 wounded=1"}, "morale l2.fit") == "13 -");
    CHECK(after({shot, won, "morale l2 -5 -d 9,1,1"}, "morale l2.fit") == "12 5");
    CHECK(after({shot, won, "set l2 fit=0"}, "morale") == "11");
    CHECK(after({shot, won, "set l2 heart=fled"}, "morale men.missing") == "11 5");
    CHECK(after({shot, won, "set gun heart=fled"}, "morale gun.fit") == "10 -");
    CHECK(after({shot, won, "set co fit=0"}, "morale ad.role") == "10 commander");
    CHECK(after({shot, won, "set commander-lost=yes", "set co fit=0"}, "morale") == "12");
    CHECK(after({shot, won, "set ad fit=0"}, "morale") == "13");
    CHECK(after({shot, "set r1 heart=fled"}, "pending.about") == "search");
  }

  TEST_CASE("only a group of three or more on foot is a unit lost, and the gun costs its own two points") {
    const auto morale = [](std::initializer_list<std::string_view> before, std::string_view loss) {
      return Table().type(before).type({"event 2H -d 2,1", loss, "end"}).show("morale");
    };
    CHECK(morale({}, "fire c1 dr 3 -d 6,1,6") == "12");
    CHECK(morale({}, "set n2 killed=1") == "12");
    CHECK(morale({}, "set sa killed=4") == "11");
    CHECK(morale({}, "set gun killed=5") == "10");
    // What counts is how it was made up, and not how many it brought to this fight.
    CHECK(morale({"set l4 fit=2"}, "set l4 killed=2") == "11");
    CHECK(morale({"regroup n2 l4"}, "set n2 killed=5") == "11");
    for (const auto& [count, left] : {std::pair{2, "12"}, {3, "11"}}) {
      const Table table(formatted("units = [{{ name = 'few', count = {} }}, {{ name = 'line', count = 5 }}]", count));
      CHECK(table.type({"event 2H -d 2,1", "set few fit=0", "end"}).show("morale") == left);
    }
  }

  TEST_CASE("a fight that is left while the enemy stands earns nothing") {
    const Table table;
    table.type({"event 2H -d 20,1", "fire co c1 12 -d 1"});
    CHECK(table.says("end", "earns no morale"));
    CHECK(table.show("morale") == "12");
  }

  TEST_CASE("the troopers have two pistols each, and load them one at a time") {
    const Table table;
    constexpr std::string_view miss = "fire t1 c1 5 -d 1,1,1,1,1";
    table.type({"event 2H -d 2,1", miss});
    CHECK(table.says("status", "* part-loaded"));
    CHECK(table.refuses(miss, "has fired this turn"));
    table.type({"next", miss, "next"});
    CHECK(table.refuses(miss, R"(is not loaded. Type "load t1")"));
    CHECK(table.type({"load t1"}).show("t1.loading t1.spares_fired") == "0 1");
    CHECK(table.type({"load t1", "next"}).show("t1.loading t1.spares_fired") == "0 0");
    CHECK(table.refuses("load t1", "loaded already"));
    CHECK(table.type({"fire go1 c1 5 -d 1"}).refuses("fire go1 c1 5", "not loaded"));
    CHECK(table.type({miss, "set t1 weapon=musket"}).show("t1.pistols t1.spares_fired") == "0 0");
  }

  TEST_CASE("an attached officer helps the men's morale, and not their blows") {
    const Table table;
    table.type({"event 2H -d 1,1", "set morale=5"});
    // A 7 passes only with his +3. The Cossack's 1 +5 meets 3 +1, and then his 1 +3 meets 1 +1: two wounds by 2.
    const Tree result = table.play("melee c1 vs l4 officer hold-fire -d 7,1,3,1,1,1,6").at("result");
    CHECK(bare(result.at("defender_wounded")) == "2");
    CHECK(bare(result.at("defender_morale")) == "steady");
  }

  TEST_CASE("auto leaves an attached officer where he is") {
    // With no officer in the force, only the one whom the player attached can give the +3.
    const Table table("units = [{ name = 'line', count = 5 }]\nfight = { cossacks = 2, distance = 1, attacks = true }",
                      "troops.cossacks.weapon = 'none'");
    table.type({"set line led=yes", "auto"});
    CHECK(table.says("log --working", "(12, +3 officer)"));
  }

  TEST_CASE("a volley counts each man and horse once") {
    const auto after = [](std::string_view dice, std::string_view fields) {
      const Tree result = fight_with("cossacks = 1").play(formatted("fire l1 c1 5 -d {}", dice)).at("result");
      std::string shown;
      for (const std::string_view name : split(fields, ' ')) {
        shown += bare(result.at(name));
      }
      return shown;
    };
    // Two wounds on one horse, which takes one die to bolt.
    CHECK(after("6,6,1,1,1,4,4,1,1", "horses_wounded bolted") == "11");
    CHECK(after("6,6,6,1,1,4,4,4,3,1", "horses_killed horses_wounded stunned") == "101");
    CHECK(after("6,6,1,1,1,1,1,2,2", "killed wounded") == "10");
    CHECK(after("6,6,1,1,1,6,1,3,6", "killed stunned") == "10");
    const Table table = fight_with("cossacks = 1");
    CHECK(chance("-g " + table.file() + " fire l1 c1 5", "horses_wounded", "2") == "0");
  }

  TEST_CASE("the status shows who still rides") {
    const Table table = fight_with("cossacks = 2");
    CHECK(table.says("status", " 2m "));
    CHECK(table.type({"fire co c1 5 -d 6,6,3,1"}).says("status", " 1m+1 "));
  }

  TEST_CASE("wounded men on foot run only a D6") {
    const Table table = fight_with("regulars = 10");
    CHECK(table.type({"set r1 wounds=5"}).result("morale r1 -d 10,4", "inches") == "4");
    CHECK(table.type({"set r2 wounds=5"}).result("morale r2 panic -d 10,6,5", "inches") == "5");
  }

  TEST_CASE("the advice for a shot that cannot be fired is right") {
    const Table table = fight_with("cossacks = 2");
    CHECK(table.refuses("fire gun c1 40", R"(Ball reaches that far: type "ball")"));
    CHECK_FALSE(table.refuses("fire gun c1 40", "Move closer"));
    CHECK(table.refuses("fire gun c1 67", "and ball 66\". Move closer."));
    CHECK(table.refuses("fire l1 c1 5 exposed=2", "not a musket. Leave it out.", 2));
    CHECK(table.type({"set shot=0"}).refuses("fire gun c1 40", "reaches 30\". Move closer."));
    table.type({"set shot=1", "fire gun c1 40 ball -d 6"});
    CHECK(table.type({"set rounds=0", "set l1 loading=1"}).refuses("fire l1 c1 5", "no ammunition"));
    CHECK(run("fire 31 canister").err.find("Ball reaches that far") != std::string::npos);
    CHECK(run("fire 67 canister").err.find("Move closer") != std::string::npos);
  }

  TEST_CASE("one blast falls on all its targets before the attack breaks") {
    for (const std::string_view targets : {"r1 r2", "r2 r1"}) {
      const Table table = fight_with("regulars = 10, run-at = 50");
      // Each loses a man, fails its test and routs 2".
      const std::string line = formatted("fire gun vs {} 10 -d 1,6,6,6,6,6,10,1,1,1,6,6,6,6,6,10,1,1", targets);
      CHECK(table.says(line, "With 10 of 10 down or routed"));
      CHECK(table.show("r1.killed r2.killed r1.heart r2.heart") == "1 1 fled fled");
    }
  }

  TEST_CASE("a fight in which nobody can be hurt still ends") {
    constexpr std::string_view harmless = R"(
      hit.rows = { 1-6 = "none" }
      morale.base.regulars = 100
      troops.regulars.size = 1
      fight.chips.foot = 10
      tactics.longest = 100)";
    const Table table("units = [{ name = 'line', count = 200 }]\nfight = { regulars = 200, distance = 1 }", harmless);
    CHECK(table.refuses("melee l1 r1 --finish", "limit of 1,000 rounds", 2));
    // A lone man's chip is charged 25 of 300,000, so the 2,000 Russian chips of a turn last no more than six turns.
    CHECK(table.says("simulate -n 1 --seed 1", "drew off"));
    CHECK(table.says("auto", "Both sides draw off"));
    CHECK_FALSE(table.says("log --md", "Round 7"));
  }

  TEST_CASE("the battery surrenders if it is reached within three turns") {
    const auto battery = [](std::initializer_list<std::string_view> lines, std::string_view paths) {
      return Table().type(lines).show(paths);
    };
    constexpr std::string_view card = "event KC -d 1,4,1,1";
    CHECK(battery({card, "next", "next", "melee g1 gu1"}, "prisoners r1.heart") == "9 surrendered");
    CHECK(battery({card, "next", "next", "next -d 1"}, "r1.chips gu1.heart") == "2 steady");
    CHECK(battery({card, "next", "next", "next -d 2"}, "r1.heart gu1.heart") == "fled fled");
    CHECK(battery({"event KC -d 1,4,2,1", "next", "next", "next", "melee g1 r1"}, "prisoners") == "9");
  }

  TEST_CASE("the attack from the flank runs when half are down or routed") {
    const Table table;
    table.type({"event 10S -d 6,6,1,1", "morale r1 -d 10,1,1"});
    CHECK(table.show("p1.heart") == "steady");
    CHECK(table.type({"morale r2 -d 10,1,1"}).show("p1.heart p2.heart r1.heart") == "fled fled fled");
  }

  TEST_CASE("auto enemy plays one Russian unit, and auto the rest") {
    const Table table = fight_with("regulars = 10");
    const std::string before = to_json(table.state());
    table.type({"auto enemy -d 1,1,1,1"});
    CHECK(table.show("r1.chips r1.loading r2.chips l1.chips") == "0 0 2 2");
    CHECK(table.says("auto r2 19", "nothing more to do"));
    CHECK(table.show("r2.position r2.chips") == "19 2");
    CHECK(table.exit("auto enemy") == 3);
    CHECK(table.type({"auto"}).show("fight") == "null");
    CHECK(to_json(table.type({"undo 3"}).state()) == before);
  }
}

}  // namespace volley::test
