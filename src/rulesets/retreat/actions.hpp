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

/// Why a unit may not do something. It holds no made text, since `auto` asks at every chip.
struct Hindrance {
  /// Completes "grenadiers-1 ...". Empty if the unit may.
  std::string_view why{};
  /// What to type instead, with {} for the unit.
  std::string_view cure{};

  explicit operator bool() const { return !why.empty(); }
};

Hindrance why_not_act(const Unit& unit);
Hindrance why_not_move(const Unit& unit);
Hindrance why_not_load(const Unit& unit);
Hindrance why_not_fire(const Campaign& game, const Unit& unit, Weapon weapon);
Hindrance why_not_fight(const Campaign& game, const Unit& attacker, const Unit& defender);
Hindrance why_not_rally(const Campaign& game, const Unit& unit);

/// It has yet to fight this turn's round with the unit that it holds in contact.
bool owes_round(const Campaign& game, const Unit& unit);
/// It is routing, and can run but has not done so this turn.
bool owes_rout(const Unit& unit);

/// Canister for a gun, while there is any.
Weapon usual_weapon(const Campaign& game, const Unit& unit);
bool has_ammunition(const Campaign& game, const Unit& unit, Weapon weapon);

/// Towards the enemy, or if negative away. It breaks off any contact.
void shift(Campaign& game, Unit& unit, int inches);
/// Every Russian unit still on the table flees or surrenders.
void all_russians(Campaign& game, Heart heart);
/// Some attackers all run once enough of them are down or routed. Call it when all that happens at once is over.
void check_attack(const Scene& scene);
/// For a unit that leaves a melee of its own will.
void break_off(const Scene& scene, Unit& unit);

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
