#pragma once

#include "rulesets/retreat/game/state.hpp"
#include "rulesets/retreat/rules/close_combat.hpp"

namespace volley::retreat {

bool in_contact(const Campaign& game, const Unit& one, const Unit& other);
/// The unit that this one has charged, if their melee waits for the player and can still be fought.
inline std::optional<UnitId> charge_target(const Campaign& game, const Unit& unit) {
  if (!unit.action || !unit.action->charging || !unit.action->closing || !unit.steady()) {
    return std::nullopt;
  }
  return game.units[*unit.action->charging].steady() ? unit.action->charging : std::nullopt;
}
/// Whether going in would make the Russians give up without a blow.
bool would_surrender(const Campaign& game, const Unit& attacker);
void accept_surrender(const Scene& scene, Unit& attacker);
Charge charge_of(const Campaign& game, const Unit& attacker, const Unit& defender);
void settle_charge(const Scene& scene, Unit& attacker, Unit& defender, const Charge& charge, const Combat& combat);

}  // namespace volley::retreat
