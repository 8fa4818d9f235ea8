// What is due, and what must be done before a fight's turn ends.

#include "rulesets/retreat/table.hpp"

namespace volley::test {
namespace {

/// Single men, so that each round is one pair of dice. The Cossacks fight at +3, and the French at +1.
constexpr std::string_view picket = R"(
  units = [{ name = "Jean", short = "j" }, { name = "Paul", short = "pa" }]
  fight = { cossacks = 2, distance = 5 })";
constexpr std::string_view singly = "troops.cossacks.size = 1";

// Every test is passed on a 1, and no margin is over 1.
constexpr std::string_view first_charge = "melee c1 vs j hold-fire -d 1,1,5,1,1";
constexpr std::string_view second_charge = "melee c2 j -d 1,1,6,1,1";

/// The commands that are due, each compulsory one with a "!".
std::string due_in(const Table& table) {
  const Tree state = table.state();
  std::vector<std::string> commands;
  for (const Tree& due : state.at("due").items) {
    commands.push_back(due.at("command").text + (bare(due.at("compulsory")) == "true" ? "!" : ""));
  }
  return join(commands);
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("in a fight, melees and routs are compulsory") {
    const Table table(picket, singly);
    CHECK(due_in(table) ==
          "fire j c1, move j, pass j, fire pa c1, move pa, pass pa, fire c1 j, move c1, pass c1, fire c2 j, move c2, "
          "pass c2, next, end, auto enemy, auto");
    table.type({first_charge, "morale c2 -d 10,1,1", "set pa loading=1", "next"});
    CHECK(due_in(table) ==
          "melee j c1!, move c2!, rally c2!, move j, pass j, move pa, load pa, pass pa, move c1, pass c1, auto c2, "
          "auto enemy, auto");
    CHECK(table.show("j.contact") == "cossacks-1");
    CHECK(table.exit("set j contact=c2") == 2);
    CHECK(table.type({"set j pa contact=none"}).show("j.contact c1.contact") == "null null");
  }

  TEST_CASE("on the road, the answers to a question are compulsory") {
    const Table table("units = [{ name = 'Jean' }]", {}, "--seed 1 --deck mine");
    CHECK(due_in(table) == "march, march until, search, regroup");
    CHECK(due_in(table.type({"event 3D"})) == "choose allow!, choose forbid!, regroup");
    CHECK(due_in(table.type({"choose no", "event"})).starts_with("choose 2C!, choose 3C!"));
    CHECK(table.type({"set inches=1000"}).show("outcome winner due") == "won French []");
    CHECK(table.type({"set morale=-1"}).show("outcome winner due") == "lost null []");
  }

  TEST_CASE("a turn waits for each melee") {
    const Table table(picket, singly);
    table.type({first_charge});
    CHECK(table.says("next", R"(Type "melee j c1")"));
    CHECK(table.refuses("next", "hand to hand this turn: Jean with cossacks-1."));
    CHECK(table.refuses("end", "Jean with cossacks-1"));
    CHECK(table.type({"next --force"}).show("fight.turn") == "3");
    // The round is fought even if nobody has a chip for it, but only once.
    table.type({"set j chips=0", "set c1 chips=0", "melee j c1 -d 3,1,1,1"});
    CHECK(table.refuses("melee j c1", "no chips"));
    CHECK(table.type({"next"}).show("fight.turn") == "4");
  }

  TEST_CASE("each of two attackers has its own round, in either order") {
    for (const auto& [first, second] : {std::pair{"1", "2"}, {"2", "1"}}) {
      const Table table(picket, singly);
      table.type({first_charge, second_charge, "next", formatted("melee c{} j -d 1,3,1,1", first)});
      CHECK(table.refuses("next", formatted("cossacks-{}", second)));
      CHECK_FALSE(table.refuses("next", formatted("cossacks-{}", first)));
      table.type({formatted("melee c{} j -d 1,5,1,1", second), "next"});
    }
  }

  TEST_CASE("a unit that sees off one attacker is still locked with the other") {
    for (const std::string_view gone : {"c1", "c2"}) {
      const Table table(picket, singly);
      table.type({first_charge, second_charge, formatted("set {} heart=fled", gone), "next"});
      CHECK(table.refuses("fire j pa 5", "locked hand to hand"));
      CHECK(table.refuses("next", gone == "c1" ? "Jean with cossacks-2" : "Jean with cossacks-1"));
    }
  }

  TEST_CASE("a unit in contact does not fire or load until it breaks off") {
    const Table table(picket, singly);
    table.type({first_charge, "next"});
    CHECK(table.refuses("fire j c2 5", "locked hand to hand"));
    CHECK(table.type({"set c1 loading=1"}).refuses("load c1", "locked hand to hand"));
    CHECK(table.says("move j back", "Jean breaks off from cossacks-1."));
    table.type({"fire j c2 5 -d 1", "next"});
  }

  TEST_CASE("a charge on another unit leaves the first melee") {
    const Table table(picket, singly);
    table.type({first_charge, "next"});
    CHECK(table.says("melee c1 vs pa hold-fire -d 1,1,5,1,1", "cossacks-1 breaks off from Jean."));
    table.type({"fire j c2 5 -d 1", "next"});
  }

  TEST_CASE("a turn waits for each rout") {
    const Table table(picket, singly);
    // The first rout is that turn's move.
    table.type({"morale c1 -d 10,1,1", "next"});
    CHECK(table.refuses("next", R"(still to run this turn: cossacks-1. Type "move c1", or "rally")"));
    table.type({"move c1", "next", "rally c1", "next", "morale c1 -d 10,1,1", "set c2 heart=fled", "next"});
    CHECK(table.refuses("next", R"(Type "move c1". )"));
    CHECK(table.refuses("rally c1", "no steady friend or officer"));
    CHECK(table.type({"end"}).show("fight") == "null");
  }

  TEST_CASE("an attack that the umpire's dead have broken runs before the next turn") {
    const Table table;
    table.type({"event 10S -d 2,10,1,1", "set r1 killed=5", "set r2 killed=1", "next"});
    CHECK(table.show("r2.heart p1.heart") == "fled fled");
  }
}

}  // namespace volley::test
