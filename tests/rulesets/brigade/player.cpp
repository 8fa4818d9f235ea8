// Random play of the brigade game, for the conformance suite.

#include "support/player.hpp"

#include <doctest/doctest.h>

#include "rulesets/brigade/game/state.hpp"
#include "volley/core/format.hpp"

namespace volley::brigade {
namespace {

using test::one_of;

std::string random_command(const Game& game, Generator& generator) {
  const auto& battle = static_cast<const Battle&>(game);
  const Unit& unit = one_of(generator, battle.units);
  const Brigade& brigade = battle.groups[unit.group];
  const std::string& who = generator.below(3) == 0 ? brigade.handle() : unit.handle();
  const std::string& target = one_of(generator, battle.units).handle();
  const int inches = generator.below(25);
  switch (generator.below(14)) {
    case 0:
      return "next";
    case 1:
      return "next --force";
    case 2:
      return formatted("deploy {} {}", who, one_of(generator, named("", "line", "column", "square")));
    case 3:
    case 4:
    case 5:
      return formatted(
          "orders {} {}", who,
          one_of(generator, named("advance", "open-fire", "enter-combat", "retreat", "stop-fire", "square")));
    case 6:
      return formatted("move {} from={}", who, inches / 2);
    case 7:
      return formatted("move {} {}", who, one_of(generator, named("", "from=25 to=19", "from=3 to=0", "to=9")));
    case 8:
      return formatted("fire {} {} {}", who, target, inches);
    case 9:
      return unit.enemy ? "melee " + who : formatted("melee {} {}", who, target);
    case 10:
      return "rally " + who;
    case 11:
      return "morale " + unit.handle();
    case 12:
      return formatted("{} {} {} --force", one_of(generator, named("melee", "fire")), unit.handle(), target);
    default:
      return formatted("auto {} {}", brigade.handle(), inches);
  }
}

void audit_unit(const Battle& battle, const Unit& unit) {
  const Stage stage = battle.groups[unit.group].stage;
  CHECK(unit.formation != Formation::mob);
  CHECK((stage == Stage::entering || unit.formation != Formation::march_column));
  if (unit.level == Level::running) {
    CHECK_FALSE((unit.order || unit.firing));
    // Only one that broke in a melee of this turn can have blows left to strike.
    CHECK((unit.turn.fights_as || !(unit.enemy || unit.turn.contact)));
    CHECK_FALSE((unit.enemy && unit.turn.fought));
  }
  if (stage == Stage::routed) {
    CHECK(unit.order.value_or(Order::retreat) == Order::retreat);
    CHECK_FALSE((unit.firing && (unit.level == Level::mob || unit.formation == Formation::artillery)));
  }
  if (unit.enemy) {
    CHECK(&battle.units[*unit.enemy] != &unit);
    CHECK(battle.units[*unit.enemy].enemy.has_value());
  }
}

void audit(const Game& earlier, const Game& later) {
  const auto& before = static_cast<const Battle&>(earlier);
  const auto& after = static_cast<const Battle&>(later);
  CHECK(after.turn >= before.turn);
  REQUIRE(after.units.size() == before.units.size());
  for (const GroupId index : after.groups.ids()) {
    const Brigade& was = before.groups[index];
    const Brigade& now = after.groups[index];
    CHECK(now.stage >= was.stage);
    CHECK(now.all_failures >= was.all_failures);
    if (now.stage == was.stage) {
      CHECK(now.failures - was.failures == now.all_failures - was.all_failures);
    } else if (was.stage != Stage::entering) {
      CHECK(now.all_failures > was.all_failures);
    }
  }
  for (const Unit& unit : after.units) {
    audit_unit(after, unit);
  }
}

/// The sides take turns to go first, so the second has the start in a game that begins with turn 2.
constexpr std::string_view even_roster = R"(
[[brigades]]
name = "blue"
units = [{ count = 5 }, { count = 3, formation = "column" }, { formation = "artillery" }]
[[brigades]]
name = "red"
units = [{ count = 5 }, { count = 3, formation = "column" }, { formation = "artillery" }]
)";

const bool entered = test::enter({.rules = "brigade",
                                  .command = random_command,
                                  .audit = audit,
                                  .even_match = {.roster = even_roster, .starts = {"", "set turn=2"}}});

}  // namespace
}  // namespace volley::brigade
