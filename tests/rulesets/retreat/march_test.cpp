#include "rulesets/retreat/table.hpp"

namespace volley::test {
namespace {

constexpr std::string_view five_men = "units = [{ name = 'line', count = 5 }]";

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("the ready force is the source's") {
    const Table table;
    CHECK(table.show("fit wounded morale cards_left turn inches outcome pending fight") ==
          "86 15 12 54 0 0 playing null null");
    // Ten rounds for each of 65 muskets.
    CHECK(table.show("stores.rounds stores.canister stores.shot") == "650 5 3");
    CHECK(split(table.run("status").out, '\n').size() <= 24);
  }

  TEST_CASE("the pace loses the worst single penalty") {
    const Table table;
    const auto moved = [&](std::string_view words) {
      return table.result(formatted("march {} -d 4,5", words), "moved");
    };
    CHECK(moved("") == "7");
    CHECK(moved("rough") == "5");
    table.type({"load wounded"});
    CHECK(moved("") == "8");
    table.type({"set coin=1"});
    CHECK(moved("rough") == "5");
    CHECK(table.result("march rough -d 1,2", "moved") == "0");
    table.type({"abandon coin", "abandon wagon"});
    CHECK(table.show("carted pace") == "8 -2");
    table.type({"set wounded=0", "abandon handcart", "abandon gun"});
    CHECK(moved("") == "9");
    CHECK(table.show("turn inches morale") == "6 34 10");
    CHECK(Table({}, "[switches]\nwounded-pace = 'one-inch'").result("march -d 4,5", "moved") == "8");
    CHECK(Table("units = [{ name = 'gun', count = 2, weapon = 'gun', pullers = 5 }]").show("pace") == "-4");
  }

  TEST_CASE("a seven or a double draws a card") {
    const Table table;
    CHECK(table.result("march -d 2,6", "card") == "null");
    CHECK(table.result("march card=5C -d 3,4", "card") == "5C");
    CHECK(table.result("march card=5D -d 1,1", "card") == "5D");
    CHECK(table.result("march card=9S -d 1,2", "card") == "null");
    CHECK(table.result("march until card=9S -d 1,2,1,3,6,6", "turns") == "3");
    CHECK(table.exit("march card=5C") == 3);
    CHECK(table.show("turn cards_left morale") == "7 51 10");
    CHECK(chance("-g " + table.file() + " march", "card_due", "true") == "1/3");
    CHECK(chance("-g " + table.file() + " event", "card", "QS") == "1/51");
    CHECK(chance("-g " + table.file() + " event", "card", "5C") == "0");
  }

  TEST_CASE("a player with a real deck is asked for each card") {
    const Table table({}, {}, "--deck mine");
    CHECK(table.result("march -d 3,4", "card") == "null");
    CHECK(table.state().at("pending").at("answers").items.size() == 53);
    CHECK(table.exit("march") == 3);
    CHECK(table.exit("choose yes") == 2);
    CHECK(table.result("choose five of diamonds", "card") == "5D");
    CHECK(table.show("pending morale cards_left inches") == "null 11 53 5");
    table.type({"event"});
    CHECK(table.exit("choose 5D") == 3);
    table.type({"event 5C", "march card=9S -d 2,2"});
    CHECK(table.show("pending cards_left") == "null 51");
  }

  TEST_CASE("abandoning costs a point for every three, carried forward") {
    const Table table;
    CHECK(table.type({"abandon 2"}).show("wounded morale") == "13 12");
    CHECK(table.type({"abandon 2 wounded"}).show("wounded morale") == "11 11");
    CHECK(table.type({"abandon wounded=2"}).show("wounded morale") == "9 10");
    CHECK(table.exit("abandon 10") == 3);
    CHECK(table.exit("abandon") == 2);
    CHECK(table.exit("abandon g1") == 2);
    CHECK(table.type({"abandon wounded"}).show("wounded morale men.left_behind") == "0 7 15");
  }

  TEST_CASE("regrouping merges units that are armed alike") {
    const Table table;
    table.type({"set l1 fit=2", "set l4 fit=2", "set g1 fit=3", "set gun fit=4", "regroup"});
    CHECK(table.show("n2.fit l1.fit l4.fit g1.fit gun.fit dr.fit") == "5 - - 3 5 -");
    CHECK(table.exit("regroup g1 l2") == 3);
    CHECK(table.type({"regroup g1 g2"}).show("g1.fit g2.fit") == "5 3");
    table.type({"event 2C -d 3,1", "set muskets=3", "regroup"});
    CHECK(table.show("st1.weapon stores.muskets") == "musket 0");
  }

  TEST_CASE("regroup counts the muskets that it hands out") {
    CHECK(Table().type({"set muskets=1"}).says("regroup", "doctor takes up 1 spare musket."));
  }

  TEST_CASE("status says how to get past too few pullers, and that a decided fight only needs its end") {
    const Table table("units = [{ name = 'line', count = 4 }]\ncarts = [{ name = 'sled', room = 2, pullers = 4 }]");
    CHECK_FALSE(table.says("status", "abandon"));
    CHECK(table.type({"set line fit=3"}).says("status", R"("abandon" what has too few pullers)"));
    CHECK(table.type({"event 6D -d 1,1"}).says("status", "Next: fire,"));
    CHECK(table.type({"flee p1"}).says("status", "Next: end."));
  }

  TEST_CASE("the umpire's changes keep every man accounted for") {
    const Table table;
    CHECK(table.type({"set g1 wounds=2"}).show("g1.fit wounded men.by_umpire") == "3 17 0");
    CHECK(table.type({"set g1 fit=6"}).show("g1.fit men.by_umpire") == "6 3");
    CHECK(table.type({"set co fit=0"}).show("ad.role men.by_umpire") == "commander 2");
    CHECK(table.exit("set g1 fit=20 wounded=1") == 2);
    CHECK(table.type({"event JC -d 6", "set halt=0", "set undrawn=JC"}).show("halts cards_left morale") == "[] 54 12");
  }

  TEST_CASE("winning and losing") {
    SUBCASE("at 1,000 inches, before any card") {
      const Table table;
      CHECK(table.type({"set inches=994", "march -d 1,6 card=5C"}).show("inches outcome") == "999 playing");
      CHECK(table.run("march -d 2,2").out.find("won") != std::string::npos);
      CHECK(table.show("outcome cards_left") == "won 53");
      CHECK(table.exit("march") == 3);
    }
    SUBCASE("below 0 morale, not at it") {
      const Table table;
      CHECK(table.type({"set morale=1", "event 5D"}).show("outcome") == "playing");
      CHECK(table.type({"event 9S"}).show("outcome") == "lost");
      CHECK(table.type({"set inches=1000"}).show("outcome") == "lost");
    }
    SUBCASE("with no fit man") { CHECK(Table(five_men).type({"event 10H -d 6"}).show("outcome fit") == "lost 0"); }
  }

  TEST_CASE("the last card wins once it is resolved") {
    const Table table(five_men);
    std::string script;
    for (const std::string_view rank : split("2 3 4 5 6 7 8 9 10 J Q K A", ' ')) {
      for (const char suit : std::string_view("CDHS")) {
        script += rank == "2" && suit == 'H' ? "" : formatted("set drawn={}{}\n", rank, suit);
      }
    }
    script += "set drawn=joker\nset drawn=joker";
    for (const std::string_view line : split(script, '\n')) {
      table.play(line);
    }
    CHECK(table.result("event -d 1,1", "card") == "2H");
    CHECK(table.show("cards_left outcome") == "0 playing");
    CHECK(table.type({"end"}).show("outcome") == "won");
    CHECK(table.exit("event --force") == 3);
  }

  TEST_CASE("a roster's mistakes are refused") {
    const Folder folder;
    for (const char* roster :
         {"units = []", "units = [{ name = 'a', short = 'c' }]", "units = [{ name = 'a', count = 0 }]",
          "units = [{ name = 'a', role = 'commander', count = 2 }]",
          "units = [{ name = 'a', mounted = true, count = 201 }]",
          "units = [{ name = 'a', short = 'z' }, { name = 'b', short = 'z' }]",
          "units = [{ name = 'a', weapon = 'gun', count = 21 }]",
          "units = [{ name = 'a' }]\nfight = { distance = 5 }"}) {
      CAPTURE(roster);
      CHECK(run(formatted("new {} --roster {}", folder.path("game"), folder.write("roster.toml", roster))).exit == 2);
    }
    const std::string pistols = folder.write("roster.toml", "units = [{ name = 'a', pistols = 2 }]");
    CHECK(run("rules check --roster " + pistols).err.find("whose weapon is a pistol") != std::string::npos);
    const Table table("units = [{ name = 'Légion de la Vistule', count = 7 }, { name = 'Гусары', mounted = true }]");
    CHECK(table.type({"set légion de la vistule 2 fit=3", "set гусары elite=yes"}).show("l2.fit fit") == "3 9");
  }
}

}  // namespace volley::test
