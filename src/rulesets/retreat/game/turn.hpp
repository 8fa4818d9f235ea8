// The turns of a fight.
#pragma once

#include <optional>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

int chips_for(const FightTables& tables, const Fight& fight, const Unit& unit);
/// New chips all round.
void next_turn(const Scene& scene);
/// The next Russian unit that has chips and that the referee has not played this turn.
std::optional<UnitId> next_russian(const Campaign& game);

}  // namespace volley::retreat
