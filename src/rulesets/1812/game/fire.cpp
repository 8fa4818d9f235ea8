// Fire between the stands of a saved game.

#include "rulesets/1812/game/fire.hpp"

#include <algorithm>

#include "rulesets/1812/game/aftermath.hpp"
#include "rulesets/1812/game/report.hpp"
#include "rulesets/1812/game/telling.hpp"

namespace volley::war1812 {
namespace {

bool is_ambush(const Battle& battle, const Firing& firing) {
  return std::ranges::any_of(firing.shooters, [&](UnitId id) { return battle.units[id].place == Place::hidden; });
}

/// What being shot at leaves behind, hit or miss.
void come_under_fire(Stand& target, const Shot& shot, Dice& dice) {
  if (shot.target.exposure.has(Exposure::ambushed)) {
    dice.ruling("ambush");
    target.ambushed = true;
  }
  if (is_gun(shot.weapon)) {
    dice.ruling("bombardment");
    target.bombarded = target.turn.shelled = true;
  }
  if (shot.weapon == Weapon::rocket && !target.turn.under_rockets) {
    dice.ruling("rocket-turns");
    target.turn.under_rockets = true;
    target.rocketed = std::min(target.rocketed + 1, limits::figures);
  }
}

void mark_effect(Battle& battle, const Firing& firing, const Shot& shot, const FireResult& result, Dice& dice,
                 Narrative& told) {
  const UnitId target = firing.target;
  // Cornered gunners have lost the duel too, whatever becomes of them.
  const bool cornered_at_gun = result.cornered && shot.target.gunners && is_gun(shot.weapon);
  if (result.gun_abandoned || cornered_at_gun) {
    battle.leave_gun(target, battle.side_of(target));
  }
  if (cornered_at_gun) {
    told.fact("It abandons the gun.");
  }
  const Defeat defeat = {shot.weapon == Weapon::canister ? Blow::canister : Blow::fire, firing.shooters[0]};
  if (result.cornered) {
    corner(battle, target, defeat, told);
  } else if (result.outcome == Effect::destroyed) {
    destroy(battle, target, defeat, dice, told);
  } else if (result.outcome == Effect::recoil) {
    if (const std::optional<UnitId> foe = battle.units[target].foe) {
      dice.ruling("shot-apart");
      told.fact("It is out of its fight with {}.", battle.units[*foe].name);
    }
    battle.recoil(target);
  }
}

}  // namespace

Tags<Shaken> shaken(const Stand& stand) {
  return Tags<Shaken>()
      .set_count(Shaken::canister_losses, stand.canister_losses)
      .set(Shaken::bombarded, stand.bombarded)
      .set_count(Shaken::ties, stand.ties)
      .set(Shaken::general_lost, stand.saw_general_fall);
}

std::optional<Weapon> weapon_of(const Battle& battle, UnitId id, Inches range) {
  const std::optional<UnitId> served = battle.gun_served_by(id);
  if (!served) {
    return battle.units[id].gun ? std::nullopt : from_name<Weapon>(name_of(battle.units[id].weapon));
  }
  if (battle.units[*served].weapon == Armament::rocket) {
    return Weapon::rocket;
  }
  return battle.book().get<FireTables>().bands[Weapon::canister].reaches(range) ? Weapon::canister : Weapon::shot;
}

Shot shot_of(const Battle& battle, const Firing& firing, Weapon weapon, Inches range) {
  const Stand& shooter = battle.units[firing.shooters[0]];
  const Stand& target = battle.units[firing.target];
  Shot shot = {.weapon = weapon, .range = range};
  shot.shooter = {.figures = battle.figures(firing.shooters[0]), .shaken = shaken(shooter)};
  shot.shooter.haste.set(Haste::rushing, shooter.turn.rushing);
  shot.shooter.crossfire.set_count(Crossfire::supports, static_cast<int>(firing.shooters.size()) - 1);
  shot.target = {.figures = battle.figures(firing.target),
                 .gunners = battle.gun_served_by(firing.target).has_value(),
                 .shaken = shaken(target)};
  shot.target.exposure.set(Exposure::ambushed, is_ambush(battle, firing) && !target.ambushed);
  shot.target.shelter.set(Shelter::soft_cover, target.cover == Cover::soft)
      .set(Shelter::hard_cover, target.cover == Cover::hard)
      .set(Shelter::rushing, target.turn.rushing);
  return shot;
}

void mark_shot(Battle& battle, const Firing& firing, const Shot& shot, const FireResult& result, Dice& dice,
               Narrative& told) {
  const bool ambush = is_ambush(battle, firing);
  if (ambush) {
    told.routine("An ambush.");
  }
  if (dice.recording()) {
    report_shot(battle, firing, shot, result, ambush, told);
  }
  std::vector<UnitId> seen = firing.shooters;
  if (!result.strayed) {
    seen.push_back(firing.target);
  }
  tell_arrivals(battle, seen, told);
  for (const UnitId id : firing.shooters) {
    battle.units[id].come_into_view();
    battle.units[id].turn.fired = true;
  }
  battle.units[firing.shooters[0]].turn.rocket_astray = result.strayed;
  Stand& target = battle.units[firing.target];
  if (!result.strayed) {
    come_under_fire(target, shot, dice);
  }
  // A rocket that strays leaves a hidden target hidden.
  battle.put(firing.target, result.strayed ? target.place : Place::table);
  tell_fire(result, target.name, told);
  mark_effect(battle, firing, shot, result, dice, told);
}

}  // namespace volley::war1812
