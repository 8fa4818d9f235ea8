#pragma once

#include "rulesets/retreat/game/state.hpp"
#include "rulesets/retreat/rules/close_combat.hpp"

namespace volley::retreat {

bool in_contact(const Campaign& game, const Unit& one, const Unit& other);
/// It has charged, and the melee waits for the player and can still be fought.
inline bool charge_waits(const Campaign& game, const Unit& unit) {
  return unit.action && unit.action->charging && unit.action->closing && unit.steady() &&
         game.units[*unit.action->charging].steady();
}
/// The unit that it has so charged.
inline std::optional<UnitId> charge_target(const Campaign& game, const Unit& unit) {
  return charge_waits(game, unit) ? unit.action->charging : std::nullopt;
}
/// Whether going in would make the Russians give up without a blow.
bool would_surrender(const Campaign& game, const Unit& attacker);
void accept_surrender(const Scene& scene, Unit& attacker);
Charge charge_of(const Campaign& game, const Unit& attacker, const Unit& defender);
void settle_charge(const Scene& scene, Unit& attacker, Unit& defender, const Charge& charge, const Combat& combat);

}  // namespace volley::retreat
