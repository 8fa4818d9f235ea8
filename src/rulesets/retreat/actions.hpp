// What a unit does in a fight. The typed verbs and `auto` both come here.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/retreat/campaign.hpp"
#include "rulesets/retreat/close_combat.hpp"
#include "rulesets/retreat/fire.hpp"
#include "rulesets/retreat/movement.hpp"

namespace volley::retreat {

/// Each of these completes "grenadiers-1 ...", or is empty if the unit may.
std::string_view why_not_act(const Unit& unit);
std::string_view why_not_move(const Unit& unit);
std::string_view why_not_load(const Unit& unit);
std::string_view why_not_fire(const Campaign& game, const Unit& unit, Weapon weapon);
std::string_view why_not_fight(const Unit& unit);

/// Canister for a gun, while there is any.
Weapon usual_weapon(const Campaign& game, const Unit& unit);
bool has_ammunition(const Campaign& game, const Unit& unit, Weapon weapon);

/// Towards the enemy, or if negative away. It breaks off any contact.
void shift(Campaign& game, Unit& unit, int inches);
/// Every Russian unit still on the table flees or surrenders.
void all_russians(Campaign& game, Heart heart);

Move move_of(const Unit& unit);
/// A routing unit runs its rout again, and any other makes `move`. Changes nothing.
int throw_move_for(const Rulebook& book, const Unit& unit, const Move& move, Dice& dice);
void make_move(Campaign& game, Unit& unit, int inches);
void load(const Scene& scene, Unit& unit);
void rally(const Scene& scene, Unit& unit);

/// All but its losses, which a test takes from the unit's body when it is thrown.
Nerve nerve_of(const Rulebook& book, const Campaign& game, const Unit& unit);
void react(const Scene& scene, Unit& unit, Reaction reaction, int inches);

Shot aim(const Rulebook& book, const Campaign& game, const Unit& firer, Weapon weapon, Inches range,
         const Unit& target);
Target target_of(const Rulebook& book, const Campaign& game, const Unit& unit);
/// Spends the chip, the load and the ammunition.
void discharge(const Scene& scene, Unit& firer, const Shot& shot);
void suffer(const Scene& scene, Unit& target, const FireResult& result);

bool in_contact(const Campaign& game, const Unit& one, const Unit& other);
/// Whether going in would make the Russians give up without a blow.
bool would_surrender(const Campaign& game, const Unit& attacker);
void accept_surrender(const Scene& scene, Unit& attacker);
Charge charge_of(const Rulebook& book, const Campaign& game, const Unit& attacker, const Unit& defender);
void settle_charge(const Scene& scene, Unit& attacker, Unit& defender, const Charge& charge, const Clash& clash);

}  // namespace volley::retreat
