// The side's orders, and `solo`. House rules take the luck out: on 2D6 a 2 always passes and a 13 never does.

#include "rulesets/brigade/table_top.hpp"
#include "solo/strength.hpp"
#include "volley/core/text.hpp"

namespace volley::test::brigade_solo {
namespace {

/// Every order and check is passed, every shot and blow misses, and every move is 5".
constexpr std::string_view certain = R"(
[entering]
orders.advance = 2
move = { march-column = "d1+4", artillery = "d1+4" }
[fresh]
orders = { retreat = 2, open-fire = 2, stop-fire = 2, advance = 2, enter-combat = 2 }
move = { line = "d1+4", column = "d1+4", mob = "d1+4", artillery = "d1+4" }
fire = { line = 13, column = 13, mob = 13, artillery = 13 }
melee = { line = 13, column = 13, artillery = 13 }
morale = 2
rally = 2
)";

/// Two battalions and a battery a side.
struct Clash : TableTop {
  explicit Clash(int apart, std::string_view stage = "fresh", std::string_view house = {})
      : TableTop(roster(apart, stage), std::string(house).append(certain)) {}

  static std::string roster(int apart, std::string_view stage) {
    std::string text = formatted("apart = {}\n", apart);
    for (const char* name : {"blue", "red"}) {
      text += formatted(
          "[[brigades]]\nname = '{}'\nstage = '{}'\nunits = [{{ count = 2, formation = '{}' }}, "
          "{{ formation = 'artillery' }}]\n",
          name, stage, stage == "fresh" ? "line" : "march-column");
    }
    return text;
  }

  /// The commands that the referee types in answer to a line, with "; " between them.
  [[nodiscard]] std::string answer(std::string_view line) const {
    const std::string text = summary(line);
    std::vector<std::string> typed;
    for (const std::string_view each : split(text, '\n')) {
      if (each.starts_with("> ")) {
        typed.emplace_back(each.substr(2, each.find(':') - 2));
      }
    }
    return join(typed, "; ");
  }
};

}  // namespace

TEST_SUITE_BEGIN("brigade");

TEST_CASE("brigade orders: by habit, lines close to 15 inches while guns fire from where they stand") {
  const Clash game(20);
  CHECK_EQ(game.answer("auto red"), "orders r3 open-fire; orders r1 r2 advance; move r1 r2; fire r3 vs b3");
  game.enter({"next"});
  CHECK_EQ(game.answer("auto red"), "orders r1 r2 open-fire; fire red vs blue");
  CHECK_EQ(game.of("r1", "distance"), "15");
}

TEST_CASE("brigade orders: hold halts those on the march, and fires at full range") {
  const Clash game(30);
  game.enter({"set r1 order=advance", "set r2 distance=20"});
  CHECK_EQ(game.answer("auto red hold"), "orders r2 r3 open-fire; orders r1 stop-fire; fire r2 r3 vs b2 b3");
  CHECK_EQ(game.of("r1", "distance"), "30");
}

TEST_CASE("brigade orders: bombard brings up only the guns") {
  const Clash game(65);
  CHECK_EQ(game.answer("auto red bombard"), "orders r3 advance; move r3");
  game.enter({"next"});
  CHECK_EQ(game.answer("auto red bombard"), "orders r3 open-fire; fire r3 vs b3");
}

TEST_CASE("brigade orders: advance sends on troops who have lost the will to") {
  const Clash game(40);
  game.enter({"set red stage=cowed"});
  CHECK_FALSE(holds(game.answer("auto r1 r2"), "orders"));
  CHECK(game.answer("auto r1 r2 advance").starts_with("orders r1 r2 advance"));
}

TEST_CASE("brigade orders: charge stops the fire, and then closes") {
  const Clash game(4);
  game.enter({"set r2 firing=yes"});
  CHECK_EQ(game.answer("auto red charge"),
           "orders r3 open-fire; orders r2 stop-fire; orders r1 enter-combat; move r1; fire r3 vs b3; melee r1 b1");
}

TEST_CASE("brigade orders: withdraw falls back, once the fire is stopped") {
  const Clash game(10);
  game.enter({"set r2 firing=yes"});
  CHECK_EQ(game.answer("auto red withdraw"), "orders r1 r3 retreat; orders r2 stop-fire; move r1 r3");
  CHECK_EQ(game.of("r1", "distance"), "15");
}

TEST_CASE("brigade orders: when and how a brigade deploys") {
  CHECK_EQ(Clash(31, "entering").answer("auto red"), "orders red advance; move red");
  CHECK(Clash(30, "entering").answer("auto red").starts_with("deploy red; "));
  CHECK(Clash(30, "entering").answer("auto red charge").starts_with("deploy red column; "));
  CHECK_EQ(Clash(70, "entering").answer("auto red hold"), "deploy red");
  CHECK_FALSE(holds(Clash(30, "entering").answer("auto r1"), "deploy"));
}

TEST_CASE("brigade orders: a mob is rallied, and does not leave") {
  const Clash game(40);
  game.enter({"set r1 level=mob"});
  CHECK_EQ(game.answer("auto r1"), "rally r1");
}

TEST_CASE("brigade solo: its orders open the turn, and it moves and fires after the player") {
  const Clash game(25);
  game.enter({"set b1 b2 order=advance", "set b3 firing=yes"});
  CHECK_EQ(game.answer("solo red"), "orders r3 open-fire; orders r1 r2 advance");
  CHECK_EQ(game.answer("move b1"), "");
  CHECK_EQ(game.answer("move b2"), "move r1 r2");
  CHECK_EQ(game.answer("fire b3 r1"), "fire r3 vs b3");
  CHECK_EQ(game.state().at("turn").number, 1);
  CHECK_EQ(game.answer("next"), "orders r1 r2 open-fire");
}

TEST_CASE("brigade solo: next does not wait for what is the referee's to do") {
  const Clash game(4);
  CHECK_EQ(game.answer("solo blue charge"), "orders b3 open-fire; orders b1 b2 enter-combat");
  CHECK_EQ(game.answer("orders r3 open-fire"), "move b1 b2");
  CHECK_EQ(game.answer("next"), "fire b3 vs r3; melee b1 r1; melee b2 r2");
  CHECK_EQ(game.state().at("turn").number, 2);
}

TEST_CASE("brigade solo: the player says whom his charge strikes") {
  const Clash game(4);
  game.enter({"solo red hold", "orders b1 enter-combat"});
  CHECK(holds(game.run("move b1").out, "b1 is in contact"));
  CHECK(game.forbids("next", "b1 in contact"));
  game.enter({"melee b1 r2", "next"});
  // Red goes first in an even turn.
  CHECK(holds(game.answer("next"), "melee r2 b1"));
}

TEST_CASE("brigade solo: it does not fire beyond a range that the player has measured") {
  const Clash game(18);
  game.enter({"set b3 r1 r2 firing=yes", "set r3 level=running", "set b1 b2 distance=30", "solo red hold"});
  const std::string answer = game.answer("fire b3 r1 25");
  CHECK_EQ(answer, "fire r2 vs b3");
}

TEST_CASE("brigade tactics: a line that is firing from 20 inches keeps on, or else stops to go nearer") {
  for (const bool keeps_on : {true, false}) {
    const Clash game(20, "fresh", formatted("tactics.practices.keep-on = {}", keeps_on));
    game.enter({"orders r1 open-fire", "next --force"});
    CHECK_EQ(game.answer("auto r1"), keeps_on ? "fire r1 vs b1" : "orders r1 stop-fire");
  }
}

TEST_CASE("brigade tactics: a charge deploys in column and begins as an advance, unless a house file says not") {
  CHECK(Clash(20, "entering").answer("auto red charge").starts_with("deploy red column;"));
  CHECK(
      Clash(20, "entering", "tactics.practices.columns = false").answer("auto red charge").starts_with("deploy red;"));
  CHECK(Clash(30).answer("auto r1 charge").starts_with("orders r1 advance;"));
  CHECK(Clash(30, "fresh", "tactics.practices.approach = false")
            .answer("auto r1 charge")
            .starts_with("orders r1 enter-combat;"));
}

TEST_CASE("brigade tactics: a unit leaves its opposite number alone once that runs, if it avoids the fleeing") {
  for (const bool avoids : {true, false}) {
    const Clash game(10, "fresh", formatted("tactics.avoids.fleeing = {}", avoids));
    game.enter({"set b1 level=running"});
    CHECK(game.answer("auto r1").ends_with(avoids ? "fire r1 vs b2" : "fire r1 vs b1"));
  }
}

TEST_CASE("brigade tactics: what levels and failures are worth") {
  // A fresh brigade has 3 stages to lose, and this one has 3 units.
  const Clash running(30);
  running.enter({"set b1 level=running"});
  CHECK_EQ(strength_in(running, "brigade"), 1 - (2 * 0.15 / 3));
  CHECK_EQ(strength_in(running, "brigade", "tactics.worth.level = 50"), 1 - (1.0 / 3));
  const Clash failing(30);
  failing.enter({"set blue failures=10"});
  CHECK_EQ(strength_in(failing, "brigade"), 2.5 / 3);
  CHECK_EQ(strength_in(failing, "brigade", "tactics.worth.half-a-stage = 30"), 2.75 / 3);
}

TEST_SUITE_END();

}  // namespace volley::test::brigade_solo
