// What a unit does and suffers in a fight, beside fire and melee. The typed verbs and `auto` both come here.
#pragma once

#include <span>

#include "rulesets/retreat/game/state.hpp"
#include "rulesets/retreat/rules/move.hpp"

namespace volley::retreat {

void spend_chip(Activity& action);
/// It does nothing more this turn.
void pass(Activity& action);
/// Enters what fire or a melee has left of a unit's men.
void take_body(const Scene& scene, Unit& unit, const Body& body);
/// Towards the enemy, or if negative away. It breaks off any contact.
void shift(Campaign& game, Unit& unit, int inches);
/// Every Russian unit still on the table flees or surrenders.
void all_russians(Campaign& game, Heart heart);
/// Some attackers all run once enough of them are down or routed. Call it when all that happens at once is over.
void check_attack(const Scene& scene);
/// Takes a unit out of all its melees.
void break_contact(Campaign& game, Unit& unit);
/// The same for one that leaves of its own will.
void break_off(const Scene& scene, Unit& unit);

/// They leave the table for good.
void flee(const Scene& scene, std::span<Unit* const> units);

/// He rallies it, if it is routing.
void attach_officer(const Scene& scene, Unit& officer, Unit& unit);
/// Does nothing for one who leads no unit.
void detach_officer(Campaign& game, Unit& officer);

Move move_of(const Unit& unit);
/// A routing unit runs its rout again, unless it has only wounded men.
bool runs_in_rout(const Unit& unit);
/// Its rout, or else its `move_of`. Changes nothing.
int throw_move_for(const Campaign& game, const Unit& unit, const Modifiers& ground, Dice& dice);
void make_move(Campaign& game, Unit& unit, int inches);
void tell_move(const Scene& scene, const Unit& unit, int inches);
void rally(const Scene& scene, Unit& unit);

/// All but its losses, which a test takes from the unit's body when it is thrown.
Nerve nerve_of(const Campaign& game, const Unit& unit);
void react(const Scene& scene, Unit& unit, Reaction reaction, int inches);

}  // namespace volley::retreat
