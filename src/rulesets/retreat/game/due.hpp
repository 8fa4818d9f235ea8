#pragma once

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

// Both come from the lists that give `Campaign::due` its compulsory commands.

/// Why the fight cannot be closed: a melee is still to be fought this turn.
Objection against_ending_fight(const Campaign& game);
/// Why the turn cannot end: that, or a unit is still to run.
Objection against_ending_turn(const Campaign& game);
/// The same, less the routs that a `solo` side is about to run.
Objection left_to_player(const Campaign& game);

}  // namespace volley::retreat
