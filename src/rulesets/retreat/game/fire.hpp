#pragma once

#include "rulesets/retreat/game/state.hpp"
#include "rulesets/retreat/rules/fire.hpp"

namespace volley::retreat {

/// Canister for a gun, while there is any.
Weapon usual_weapon(const Campaign& game, const Unit& unit);
bool has_ammunition(const Campaign& game, const Unit& unit, Weapon weapon);

/// The unit that it last fired at, or null.
const Unit* last_target(const Campaign& game, const Unit& firer);
Shot aim(const Campaign& game, const Unit& firer, Weapon weapon, Inches range, const Unit& target);
Target target_of(const Campaign& game, const Unit& unit);
/// Spends the chip, the load and the ammunition.
void discharge(const Scene& scene, Unit& firer, const Shot& shot);
/// Tells what the shot did, after the words `who`, and has the target suffer it.
void enter_shot(const Scene& scene, const Unit& firer, Unit& target, const Shot& shot, const FireResult& result,
                std::string_view who);
void load(const Scene& scene, Unit& unit);

}  // namespace volley::retreat
