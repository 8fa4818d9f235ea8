#pragma once

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {

/// The fights that the turn waits for, which `due` lists once the hand to hand has come.
Objection against_ending_turn(const Battle& battle);

}  // namespace volley::war1812
