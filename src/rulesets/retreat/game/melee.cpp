#include "rulesets/retreat/game/melee.hpp"

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "volley/game/aim.hpp"

namespace volley::retreat {
namespace {

/// After a round between the two.
void hold(const Campaign& game, Unit& unit, const Unit& foe) {
  Activity& action = *unit.action;
  if (!action.contact || action.contact == game.id_of(foe)) {
    action.contact = game.id_of(foe);
    action.fought = true;
  }
}

std::string tell_losses(const Body& before, const Body& after) {
  const Losses lost = losses_since(before, after);
  std::vector<std::string> parts;
  if (lost.killed > 0) {
    parts.push_back(formatted("{} killed or dying", lost.killed));
  }
  if (lost.wounded > 0) {
    parts.push_back(formatted("{} wounded", lost.wounded));
  }
  return (parts.empty() ? "no man hurt" : join(parts)) + (after.bolting > before.bolting ? ", a horse bolts" : "");
}

Fighter fighter_of(const Unit& unit) {
  Fighter fighter;
  fighter.tags.set(MeleeTag::bayonet, unit.kit.blade == Blade::bayonet)
      .set(MeleeTag::sword, unit.kit.blade == Blade::sword)
      .set(MeleeTag::unarmed, unit.kit.unarmed())
      .set(MeleeTag::officer, unit.officer())
      .set(MeleeTag::elite, unit.kit.elite);
  return fighter;
}

}  // namespace

bool in_contact(const Campaign& game, const Unit& one, const Unit& other) {
  return one.action->contact == game.id_of(other) || other.action->contact == game.id_of(one);
}

bool would_surrender(const Campaign& game, const Unit& attacker) {
  return attacker.french() && game.fight->may_surrender;
}

void accept_surrender(const Scene& scene, Unit& attacker) {
  if (!attacker.action->closing) {
    spend_chip(*attacker.action);
  }
  all_russians(scene.game, Heart::surrendered);
  scene.dice.ruling("battery");
  scene.story("{} reaches the enemy.", attacker.name);
  scene.decisive("Caught before they can turn out, the Russians surrender. Prisoners: {}.", scene.game.prisoners);
}

Charge charge_of(const Campaign& game, const Unit& attacker, const Unit& defender) {
  const auto& tables = game.tables<FightTables>();
  Charge charge = {.attacker = {attacker.body, fighter_of(attacker), nerve_of(game, attacker)},
                   .defender = {defender.body, fighter_of(defender), nerve_of(game, defender)},
                   .charging = !in_contact(game, attacker, defender),
                   .to_one = tables.to_one};
  charge.attacker.nerve.panic = attacker.action->chips <= (attacker.action->closing ? 0 : 1);
  const Weapon weapon = usual_weapon(game, defender);
  if (charge.charging && !why_not_fire(game, defender, weapon) &&
      game.tables<FireTables>().bands[weapon].reaches(tables.close)) {
    charge.closing_fire = aim(game, defender, weapon, tables.close, attacker);
    charge.fire_takes_last_chip = defender.action->chips == 1;
  }
  return charge;
}

void settle_charge(const Scene& scene, Unit& attacker, Unit& defender, const Charge& charge, const Combat& combat) {
  Campaign& game = scene.game;
  if (!in_contact(game, attacker, defender)) {
    break_off(scene, attacker);
  }
  if (!attacker.action->closing) {
    spend_chip(*attacker.action);
    attacker.action->moves += charge.charging ? 1 : 0;
  }
  attacker.action->closing = false;
  attacker.action->charging.reset();
  move_to(game, attacker, defender.action->position);
  if (charge.charging) {
    forget_ranges(game, game.id_of(attacker));
    attacker.action->placed = attacker.action->placed && defender.action->placed;
  }
  if (combat.fired) {
    discharge(scene, defender, *charge.closing_fire);
  }
  game.fight->blows = game.fight->blows || combat.contact;
  if (combat.contact && attacker.present() && defender.present()) {
    hold(game, attacker, defender);
    hold(game, defender, attacker);
  }
  if (scene.telling() && (combat.contact || combat.fired)) {
    scene.routine("{}: {}. {}: {}.", attacker.name, tell_losses(attacker.body, combat.attacker.body), defender.name,
                  tell_losses(defender.body, combat.defender.body));
  }
  report_melee(scene, attacker, defender, charge, combat);
  take_body(scene, attacker, combat.attacker.body);
  take_body(scene, defender, combat.defender.body);
  const auto take_reaction = [&](Unit& unit, const Combat::Side& side) {
    if (side.reaction && unit.present()) {
      react(scene, unit, *side.reaction, side.inches);
    }
  };
  take_reaction(attacker, combat.attacker);
  take_reaction(defender, combat.defender);
  check_attack(scene);
}

}  // namespace volley::retreat
