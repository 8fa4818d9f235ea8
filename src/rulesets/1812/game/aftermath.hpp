#pragma once

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {

// What becomes of a beaten stand.

/// The stand cannot recoil, and the game waits for its player's choice.
void corner(Battle& battle, UnitId id, const Defeat& defeat, Narrative& told);
void destroy(Battle& battle, UnitId id, const Defeat& defeat, Dice& dice, Narrative& told);
/// Leaves a fight after a tie.
void fall_back(Battle& battle, UnitId id, Narrative& told);

// The three choices of a cornered stand.

void give_up(Battle& battle, UnitId id, Dice& dice, Narrative& told);
void make_last_stand(Battle& battle, UnitId id, Dice& dice, Narrative& told);
Narrative surrender(Battle& battle, UnitId id, UnitId guard, Dice& dice);

}  // namespace volley::war1812
