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

/// The unit has acted, so it is the other side's go.
void hand_over(Campaign& game, const Unit& acted);
/// It has a unit left to act in this turn.
bool can_act(const Campaign& game, SideId side);
/// The side whose go it is, unless only the other has a unit left to act. Nothing holds the player to it. It is never a
/// `solo` side, which has had its go by the time that anyone asks.
std::optional<SideId> side_to_act(const Campaign& game);

}  // namespace volley::retreat
