// Fire, melee and morale by several units in one command.

#include <initializer_list>
#include <string>
#include <string_view>

#include "rulesets/retreat/table.hpp"

namespace volley::test {
namespace {

/// Four units of the line stand in front, 8" from two units of regulars. The fifth is behind them.
constexpr std::string_view company = R"(
  units = [{ name = "line", short = "l", count = 25 }]
  fight = { distance = 8, regulars = 10 })";

/// One command must leave the game just as these would.
void check_same(std::string_view together, std::initializer_list<std::string_view> singly) {
  const Table one(company);
  const Table other(company);
  one.play(together);
  other.type(singly);
  CHECK(to_json(one.state()) == to_json(other.state()));
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("several units fire in turn, each on what the last has left") {
    // Each kills a man. The regulars pass under 7 on a 6, and then fail under 6 on the same throw.
    const Table table(company);
    const Tree result = table.play("fire l1 l2 r1 --dice 5,1,1,1,5,6,5,1,1,1,5,6,2,3").at("result");
    CHECK(bare(result.at("hits")) == "2");
    CHECK(bare(result.at("killed")) == "2");
    CHECK(bare(result.at("morale")) == "routs");
    CHECK(table.show("r1.killed r1.heart stores.rounds") == "2 routing 240");
    check_same("fire l1 l2 r1 --dice 5,1,1,1,5,6,5,1,1,1,5,6,2,3",
               {"fire l1 r1 --dice 5,1,1,1,5,6", "fire l2 r1 --dice 5,1,1,1,5,6,2,3"});
  }

  TEST_CASE("units hold their fire once the target has given way, or the rounds are spent") {
    const Table table(company);
    CHECK(table.says("fire l1-l3 r1 --dice 5,1,1,1,5,10,2,3", "line-2 and line-3 hold their fire."));
    CHECK(table.show("l1.chips l2.chips l2.loading") == "1 2 0");
    const Table poor(company);
    poor.play("set rounds=6");
    // The second has one round, which is a single shot with one die.
    CHECK(poor.says("fire l1-l3 r1 --dice 1,1,1,1,1", "line-3 holds its fire."));
    CHECK(poor.show("stores.rounds l2.loading l3.loading") == "0 1 0");
  }

  TEST_CASE("targets are dealt out, and fire all keeps each unit to its last") {
    const Table table(company);
    CHECK(table.refuses("fire all", "Name the target of l1 to l5", 2));
    CHECK(table.says("fire all regulars --dice 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "line-5 has no known range"));
    table.type({"next", "load all", "pass l1 l2"});
    const std::string told = flat(table.run("fire all --dice 1,1,1,1,1,1,1,1").out);
    CHECK(holds(told, "line-3 on regulars-1: No hits. line-4 on regulars-2: No hits."));
    CHECK(table.show("r1.chips r2.chips") == "2 2");
  }

  TEST_CASE("a range is never guessed for one of several units") {
    const Table table(company);
    CHECK(table.refuses("fire l1 l5 r1", "does not know the range from line-5 to regulars-1", 2));
    CHECK(table.exit("fire l1 l5 r1 9") == 0);
  }

  TEST_CASE("several units test their morale, with exact odds") {
    const Table table(company);
    // Each passes under 8, on 7 of 10.
    CHECK(chance(formatted("-g {} morale r1 r2", table.file()), "passed", "true") == "49/100");
    CHECK(table.says("morale all --odds", "that all pass"));
    CHECK(table.result("morale russians --dice 7,8,3,4", "inches") == "7");
    CHECK(table.show("r1.heart r2.heart") == "steady routing");
  }

  TEST_CASE("an officer who runs takes his bonus from the men who test after him") {
    const Table table(R"(
      units = [{ name = "major", role = "officer" }, { name = "line", count = 5 }]
      morale = 5
      fight = { distance = 8, regulars = 5 })");
    table.play("attach major line");
    CHECK(table.play("morale major line --odds").find("estimate") != nullptr);
    // With him they would pass under 8.
    table.play("morale major line --dice 10,1,1,6,1,1");
    CHECK(table.show("line.heart") == "routing");
  }

  TEST_CASE("several units charge in turn, and melee all fights each pair once") {
    // The regulars stand, and each of five bouts is tied: 1 and the charge's 2 against 3. Then both sides pass.
    constexpr std::string_view tied = "1,1,3,1,3,1,3,1,3,1,3,1,1";
    const std::string both = formatted("charge l1 l2 vs r1 r2 hold-fire --dice {0},{0}", tied);
    check_same(both, {formatted("charge l1 vs r1 hold-fire --dice {}", tied),
                      formatted("charge l2 vs r2 hold-fire --dice {}", tied)});
    const Table table(company);
    table.type({both, "next"});
    CHECK(table.show("l1.contact l2.contact") == "regulars-1 regulars-2");
    CHECK(table.play("melee all --odds").find("estimate") != nullptr);
    table.play(formatted("melee all --dice {0},{0}", "2,2,2,2,2,2,2,2,2,2,1,1"));
    CHECK(table.exit("next") == 0);
    CHECK(table.refuses("melee l3", "line-3 is in no melee", 2));
  }

  TEST_CASE("melee for several units says so when none of them is in one") {
    CHECK(Table(company).refuses("melee all", "None of those is in a melee", 2));
  }

  TEST_CASE("a unit does not charge a foe that has run from the one before it") {
    const Table table(company);
    CHECK(table.says("charge l1 l2 r1 --dice 10,3,3", "line-2 has no melee left to fight."));
    CHECK(table.show("l1.chips l2.chips") == "1 2");
  }

  TEST_CASE("the working of several moves names each unit") {
    const Table table(company);
    CHECK(table.says("move l1 l2", "line-2: "));
  }

  TEST_CASE("a part of a cart's name will do to abandon it") {
    const Table table(R"(
      units = [{ name = "imperial guard", count = 5 }]
      carts = [{ name = "Imperial baggage", room = 4 }, { name = "Ney's baggage", room = 2 }])");
    CHECK(table.refuses("abandon baggage", "Imperial baggage", 2));
    CHECK(table.says("abandon imperial", "abandon Imperial baggage"));
    CHECK(table.state().at("carts").items.size() == 1);
  }
}

}  // namespace volley::test
