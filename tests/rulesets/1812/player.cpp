// Plays 1812 at random, for the conformance suite.

#include "support/player.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <initializer_list>

#include "rulesets/1812/game/state.hpp"
#include "volley/core/format.hpp"

namespace volley::war1812 {
namespace {

using test::one_of;

/// Mostly one that is still fighting.
const Stand& any_stand(const Battle& battle, SideId army, Generator& generator) {
  for (;;) {
    const Stand& stand = one_of(generator, battle.units.all);
    if (stand.side() == army && (stand.fighting() || generator.below(8) == 0)) {
      return stand;
    }
  }
}

std::string stray_command(const Battle& battle, Generator& generator) {
  const std::string& name = any_stand(battle, SideId{generator.below(2)}, generator).short_name;
  if (generator.below(5) == 0) {
    return formatted("set {} place={}", name, one_of(generator, {"hidden", "reserve", "table", "table"}));
  }
  if (generator.below(4) == 0) {
    return one_of(generator,
                  {"orders", "initiative", "morale", "setup", "next turn", "choose surrender", "next --force",
                   "orders --force", "initiative --force", "auto enemy", "auto americans charge"});
  }
  const std::string force = one_of(generator, {"", "", " --force"});
  return formatted("{} {}{}",
                   one_of(generator, {"move", "crew", "hide", "reveal", "fall-back", "breakthrough", "recoil",
                                      "recoil blocked", "fire 2 b1", "melee a1"}),
                   name, force);
}

std::string random_command(const Game& game, Generator& generator) {
  const auto& battle = static_cast<const Battle&>(game);
  if (generator.below(6) == 0) {
    return stray_command(battle, generator);
  }
  if (battle.first_in(Plight::cornered)) {
    return formatted("choose {}", one_of(generator, {"destroyed", "last-stand", "surrender"}));
  }
  const std::optional<UnitId> last = battle.first_in(Plight::last_stand);
  const std::vector<UnitId> owing = battle.units_where([&](UnitId id) { return battle.owes_a_fight(id); });
  if (!last && battle.phase == Phase::melee && !owing.empty()) {
    const Stand& stand = battle.units[owing[0]];
    return stand.foe ? formatted("melee {} {}", stand.short_name, battle.units[*stand.foe].short_name)
                     : formatted("set {} contact=no", stand.short_name);
  }
  const SideId army = battle.phase == Phase::melee ? SideId{generator.below(2)} : battle.acting();
  const Stand& own = last ? battle.units[*last] : any_stand(battle, army, generator);
  const Stand& enemy = own.foe ? battle.units[*own.foe] : any_stand(battle, opponent_of(own.side()), generator);
  if (!last && (battle.phase == Phase::setup || generator.below(3) == 0)) {
    return "next";
  }
  const std::string plight = one_of(generator, {"", "", "", "flanked", "blocked"});
  if (last || battle.phase == Phase::melee) {
    return formatted("melee {} vs {} {} {}", own.short_name, enemy.short_name, plight,
                     one_of(generator, {"", "", "--finish"}));
  }
  if (battle.shooting()) {
    return formatted("fire {} {} {} {}", own.short_name, enemy.short_name, 1 + generator.below(12), plight);
  }
  return formatted(
      "move {} {}", own.short_name,
      one_of(generator, {"", "", "quick", "limber", "unlimber", "dismount", "soft-cover", "formation", "contact"}));
}

/// Two things done to a stand that stays unseen.
std::array<std::string, 2> pair_for_unseen(const Battle& battle, const Stand& stand, Generator& generator) {
  const std::string& name = stand.short_name;
  const auto change = [&] {
    return formatted("set {} {}", name,
                     one_of(generator, {"place=hidden", "place=reserve", "cover=hard", "figures=1", "shaman=yes",
                                        "quick-used=yes", "contact=yes", "rocketed=2", "fired=yes"}));
  };
  switch (generator.below(4)) {
    case 0:
      return {change(), change()};
    case 1:
      return {formatted("{} {} --force", one_of(generator, {"hide", "fall-back", "breakthrough"}), name), ""};
    case 2:
      if (stand.gun && stand.gun->crew && battle.units[*stand.gun->crew].short_name == name) {
        return {formatted("set {} limbered=yes", name), formatted("set {} crew=none", name)};
      }
      [[fallthrough]];
    default:
      return {change(), ""};
  }
}

/// Two ways of taking a stand out of sight.
std::array<std::string, 2> pair_for_seen(const Stand& stand, Generator& generator) {
  const auto conceal = [&] {
    if (generator.below(3) == 0) {
      return formatted("hide {} {} --force", stand.short_name, one_of(generator, {"", "soft-cover", "hard-cover"}));
    }
    const std::string place = one_of(generator, {"hidden", "reserve"});
    return formatted("set {} {} place={}", stand.short_name, one_of(generator, {"", "figures=2", "cover=soft"}), place);
  };
  return {conceal(), conceal()};
}

std::array<std::string, 2> secret_pair(const Game& game, Generator& generator) {
  const auto& battle = static_cast<const Battle&>(game);
  const SideId army = SideId{generator.below(2)};
  if (generator.below(8) == 0) {
    const std::string& name = battle.side_name(army);
    return {formatted("set {} place=hidden", name), formatted("set {} place=reserve", name)};
  }
  const auto unseen = std::ranges::find_if(battle.units, &Stand::unseen);
  const Stand& stand =
      unseen != battle.units.end() && generator.below(2) == 0 ? *unseen : any_stand(battle, army, generator);
  if (!stand.fighting()) {
    return {};
  }
  return stand.unseen() ? pair_for_unseen(battle, stand, generator) : pair_for_seen(stand, generator);
}

void audit_stand(const Battle& battle, UnitId id) {
  const Stand& stand = battle.units[id];
  CHECK(stand.foe.has_value() == (stand.ties > 0));
  CHECK((stand.in_view() || (!stand.foe && stand.plight == Plight::none)));
  if (stand.foe) {
    CHECK(battle.units[*stand.foe].foe == id);
    CHECK(battle.units[*stand.foe].ties == stand.ties);
  }
  if (stand.gun && stand.gun->crew) {
    const Stand& crew = battle.units[*stand.gun->crew];
    CHECK(crew.fighting());
    CHECK(crew.side() == stand.gun->holder);
    CHECK(battle.gun_served_by(*stand.gun->crew) == id);
  }
}

void audit(const Game& game_before, const Game& game_after) {
  const auto& before = static_cast<const Battle&>(game_before);
  const auto& after = static_cast<const Battle&>(game_after);
  REQUIRE(after.units.size() == before.units.size());
  CHECK(after.turn >= before.turn);
  CHECK(after.actions.value_or(0) >= 0);
  CHECK((after.moving() || !after.actions));
  CHECK((after.ended == after.any_broken() || (!after.ended && after.phase == Phase::melee)));
  for (const UnitId id : after.units.ids()) {
    const Stand& stand = after.units[id];
    const Stand& earlier = before.units[id];
    CHECK((earlier.fighting() || stand.fate == earlier.fate));
    CHECK((!earlier.quick_used || stand.quick_used));
    CHECK(stand.rocketed >= earlier.rocketed);
    audit_stand(after, id);
  }
}

constexpr std::string_view even_roster = R"(
[[army]]
name = "North"
stands = [{ name = "Grey", count = 4 }, { name = "Lancers", type = "dragoons" }, { name = "Gun", type = "artillery" }]
[[army]]
name = "South"
stands = [{ name = "Green", count = 4 }, { name = "Hussars", type = "dragoons" }, { name = "Piece", type = "artillery" }]
)";

const bool entered = test::enter({.rules = "1812",
                                  .command = random_command,
                                  .audit = audit,
                                  .secret_pair = secret_pair,
                                  .even_match = {.roster = even_roster}});

}  // namespace
}  // namespace volley::war1812
