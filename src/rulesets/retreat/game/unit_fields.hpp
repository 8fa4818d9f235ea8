// What is saved, listed and set of one unit.
#pragma once

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

/// The part of `Campaign::unit_fields` that is saved.
void saved_fields(Campaign& game, Unit& unit, Fields& f);

}  // namespace volley::retreat
