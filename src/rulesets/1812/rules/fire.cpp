#include "rulesets/1812/rules/fire.hpp"

#include <cmath>

namespace volley::war1812 {
namespace {

Modifiers shooter_modifiers(const FireTables& tables, const Shot& shot, Dice& dice) {
  const auto& [reach, add] = tables.bands[shot.weapon].at(shot.range, name_of(shot.weapon));
  if (reach.from > 0 && (shot.range < reach.from + 1 || std::isinf(reach.to))) {
    dice.ruling("range-bands");
  }
  Modifiers modifiers;
  if (is_gun(shot.weapon)) {
    modifiers.add(name_of(shot.weapon), add);
  } else {
    modifiers.add("figures", shot.shooter.figures).add("range", add);
  }
  return modifiers.add(tables.either.apply(shot.shooter.shaken))
      .add(tables.shooter.apply(shot.shooter.haste))
      .add(tables.target_on_shooter.against(shot.target.shelter))
      .umpire(shot.shooter.umpire);
}

Modifiers target_modifiers(const FireTables& tables, const Shot& shot, Dice& dice) {
  dice.ruling("target-roll");
  if (shot.shooter.crossfire != Tags<Crossfire>{} || shot.target.exposure != Tags<Exposure>{}) {
    dice.ruling("whose-roll");
  }
  return Modifiers()
      .add("figures", tables.target_roll == TargetRoll::figures ? shot.target.figures : 0)
      .add(tables.either.apply(shot.target.shaken))
      .add(tables.target.apply(shot.target.exposure))
      .add(tables.shooter_on_target.against(shot.shooter.crossfire))
      .umpire(shot.target.umpire);
}

bool flies_true(const FireTables::Rocket& rocket, Dice& dice) {
  dice.ruling("rockets");
  const bool on_target = dice.test("rocket", rocket.die, {.score = rocket.on_target});
  dice.reads("{}", on_target ? "on target" : "strays");
  return on_target;
}

}  // namespace

FireResult fire(const Rulebook& book, const Shot& shot, Dice& dice) {
  const auto& tables = book.get<FireTables>();
  if (shot.weapon == Weapon::rocket && !shot.stray && !flies_true(tables.rocket, dice)) {
    return {.strayed = true,
            .bearing = dice.aside("bearing", tables.rocket.bearing),
            .inches = dice.aside("distance", tables.rocket.distance)};
  }
  const Thrower shooter = {"shooter", shooter_modifiers(tables, shot, dice)};
  const Thrower target = {"target", target_modifiers(tables, shot, dice)};
  const Opposed thrown = throw_opposed(book.get<StandTables>(), shooter, target, dice);
  if (thrown.loser == Loser::attacker) {
    dice.ruling("shooter-unharmed");
  }
  if (thrown.loser != Loser::defender) {
    return {};
  }
  if (thrown.doubled) {
    return {.outcome = Effect::destroyed};
  }
  if (shot.target.blocked || shot.target.exposure.has(Exposure::flanked)) {
    return {.outcome = Effect::destroyed, .cornered = true};
  }
  return {.outcome = Effect::recoil, .gun_abandoned = shot.target.gunners && is_gun(shot.weapon)};
}

}  // namespace volley::war1812
