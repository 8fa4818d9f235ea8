#include "rulesets/retreat/solo/clerk.hpp"

#include <algorithm>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/due.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/turn.hpp"

namespace volley::retreat {
namespace {

std::string typed_names(std::span<Unit* const> units) {
  std::vector<std::string> names;
  for (const Unit* unit : units) {
    names.push_back(unit->typed());
  }
  return join(names, " ");
}

}  // namespace

void Clerk::fire(Unit& firer, Weapon weapon, std::span<Unit* const> targets) {
  const int range = std::max(1, gap_between(firer, *targets[0]));
  const Scene scene = type_upset([&] {
    const std::string other_weapon = weapon == usual_weapon(*game_, firer) ? "" : formatted(" {}", name_of(weapon));
    return formatted("fire {}{} {} {}", firer.typed(), other_weapon, typed_names(targets), range);
  });
  for (Unit* target : targets) {
    const Shot shot = aim(*game_, firer, weapon, range, *target);
    if (targets.size() > 1) {
      dice_->section("On {}", target->name);
    }
    const FireResult result = fire_at(game_->book(), shot, target_of(*game_, *target), *dice_);
    if (target == targets[0]) {
      discharge(scene, firer, shot);
    }
    enter_shot(scene, firer, *target, shot, result, target->name);
  }
  check_attack(scene);
}

void Clerk::load(Unit& unit) {
  retreat::load(type([&] { return "load " + unit.typed(); }), unit);
}

void Clerk::move_on(Unit& unit, const Unit& foe, int most) {
  const Scene scene = type([&] { return "move " + unit.typed(); });
  const int inches = std::min(most, throw_move_for(*game_, unit, {}, *dice_));
  // The foe may have got behind it.
  const int from = unit.action->position;
  make_move(*game_, unit, 0);
  move_to(*game_, unit, foe.action->position > from ? from + inches : from - inches);
  unit.action->placed = unit.action->placed && foe.action->placed;
  tell_move(scene, unit, inches);
  scene.routine("It is {}{}\" from {}.", unit.action->placed ? "" : "about ", gap_between(unit, foe), foe.name);
}

void Clerk::move_back(Unit& unit) {
  const Scene scene = type([&] { return formatted("move {}{}", unit.typed(), unit.routing() ? "" : " back"); });
  const int inches = throw_move_for(*game_, unit, {}, *dice_);
  if (!unit.routing()) {
    break_off(scene, unit);
  }
  make_move(*game_, unit, -inches);
  tell_move(scene, unit, inches);
}

void Clerk::melee(Unit& attacker, Unit& defender, bool holds_fire) {
  const Scene scene = type_upset([&] {
    return formatted("{} {} {}{}", in_contact(*game_, attacker, defender) ? "melee" : "charge", attacker.typed(),
                     defender.typed(),
                     holds_fire && charge_of(*game_, attacker, defender).closing_fire ? " hold-fire" : "");
  });
  if (would_surrender(*game_, attacker)) {
    accept_surrender(scene, attacker);
    return;
  }
  Charge charge = charge_of(*game_, attacker, defender);
  if (holds_fire) {
    charge.closing_fire.reset();
  }
  settle_charge(scene, attacker, defender, charge, fight_units(game_->book(), charge, *dice_));
}

void Clerk::rally(Unit& unit) {
  retreat::rally(type_upset([&] { return "rally " + unit.typed(); }), unit);
}

void Clerk::attach(Unit& officer, Unit& unit) {
  attach_officer(type([&] { return formatted("attach {} {}", officer.typed(), unit.typed()); }), officer, unit);
}

void Clerk::flee(std::span<Unit* const> units) {
  retreat::flee(type_upset([&] { return "flee " + typed_names(units); }), units);
}

void Clerk::next() {
  Scene scene = type_upset([] { return "next"; });
  // The screen is told whether a battery fights or runs.
  if (game_->fight->may_surrender && game_->fight->unready <= 1) {
    scene.told = &minutes_->aside();
  }
  next_turn(scene);
}

void Clerk::end() {
  // A fight that has ended the game still has its losses to count.
  minutes_->type([&] { return game_->over() || against_ending_fight(*game_) ? "end --force" : "end"; });
  end_fight({*game_, *dice_, &minutes_->aside()});
}

}  // namespace volley::retreat
