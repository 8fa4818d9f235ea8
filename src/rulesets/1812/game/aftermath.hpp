#pragma once

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {

// What becomes of a beaten stand.

/// The stand cannot recoil, and the game waits for its player's choice.
void corner(Battle& battle, UnitId id, const Defeat& defeat, Narrative& told);
void destroy(Battle& battle, UnitId id, const Defeat& defeat, Dice& dice, Narrative& told);
Narrative surrender(Battle& battle, UnitId id, UnitId guard, Dice& dice);

}  // namespace volley::war1812
