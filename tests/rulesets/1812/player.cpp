// Plays 1812 at random, for the conformance suite.

#include "support/player.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>

#include "rulesets/1812/battle.hpp"

namespace volley::war1812 {
namespace {

using test::one_of;

/// Mostly one that is still fighting.
const Stand& any_stand(const Battle& battle, Party army, Generator& generator) {
  for (;;) {
    const Stand& stand = one_of(generator, battle.stands);
    if (stand.army == army && (stand.fighting() || generator.below(8) == 0)) {
      return stand;
    }
  }
}

std::string stray_command(const Battle& battle, Generator& generator) {
  const std::string& name = any_stand(battle, static_cast<Party>(generator.below(2)), generator).short_name;
  if (generator.below(4) == 0) {
    return one_of(generator, {"orders", "initiative", "morale", "setup", "next turn", "choose surrender",
                              "next --force", "orders --force", "initiative --force"});
  }
  return fmt::format("{} {}{}",
                     one_of(generator, {"move", "crew", "hide", "reveal", "fall-back", "breakthrough", "recoil",
                                        "recoil blocked", "fire 2 b1", "melee a1"}),
                     name, one_of(generator, {"", "", " --force"}));
}

std::string random_command(const Game& game, Generator& generator) {
  const auto& battle = static_cast<const Battle&>(game);
  if (generator.below(6) == 0) {
    return stray_command(battle, generator);
  }
  if (battle.first_in(Plight::cornered) != nullptr) {
    return fmt::format("choose {}", one_of(generator, {"destroyed", "last-stand", "surrender"}));
  }
  const Stand* last = battle.first_in(Plight::last_stand);
  const Party army = battle.phase == Phase::melee ? static_cast<Party>(generator.below(2)) : battle.acting();
  const Stand& own = last != nullptr ? *last : any_stand(battle, army, generator);
  const Stand& enemy = own.foe ? battle.stands[*own.foe] : any_stand(battle, enemy_of(own.army), generator);
  if (last == nullptr && (battle.phase == Phase::setup || generator.below(3) == 0)) {
    return "next";
  }
  const std::string plight = one_of(generator, {"", "", "", "flanked", "blocked"});
  if (last != nullptr || battle.phase == Phase::melee) {
    return fmt::format("melee {} vs {} {} {}", own.short_name, enemy.short_name, plight,
                       one_of(generator, {"", "", "--finish"}));
  }
  if (battle.shooting()) {
    return fmt::format("fire {} {} {} {}", own.short_name, enemy.short_name, 1 + generator.below(12), plight);
  }
  return fmt::format("move {} {}", own.short_name,
                     one_of(generator, {"", "", "quick", "limber", "unlimber", "dismount", "soft-cover"}));
}

void audit_stand(const Battle& battle, const Stand& stand) {
  CHECK(stand.foe.has_value() == (stand.ties > 0));
  CHECK((stand.fighting() || (!stand.foe && stand.plight == Plight::none)));
  if (stand.foe) {
    CHECK(battle.stands.at(*stand.foe).foe == battle.number_of(stand));
    CHECK(battle.stands.at(*stand.foe).ties == stand.ties);
  }
  if (stand.gun && stand.gun->crew) {
    const Stand& crew = battle.stands.at(*stand.gun->crew);
    CHECK(crew.fighting());
    CHECK(crew.army == stand.gun->holder);
    CHECK(battle.gun_served_by(crew) == battle.number_of(stand));
  }
}

void audit(const Game& game_before, const Game& game_after) {
  const auto& before = static_cast<const Battle&>(game_before);
  const auto& after = static_cast<const Battle&>(game_after);
  REQUIRE(after.stands.size() == before.stands.size());
  CHECK(after.turn >= before.turn);
  CHECK(after.actions.value_or(0) >= 0);
  CHECK((after.moving() || !after.actions));
  CHECK((after.ended == after.any_broken() || (!after.ended && after.phase == Phase::melee)));
  for (const Stand& stand : after.stands) {
    const Stand& earlier = before.stands[after.number_of(stand)];
    CHECK((earlier.fighting() || stand.fate == earlier.fate));
    CHECK((!earlier.quick_used || stand.quick_used));
    CHECK(stand.rocketed >= earlier.rocketed);
    audit_stand(after, stand);
  }
}

const bool entered = test::enter({"1812", random_command, audit});

}  // namespace
}  // namespace volley::war1812
