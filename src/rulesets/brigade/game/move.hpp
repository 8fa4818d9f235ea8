#pragma once

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {

// A move that the players have measured, set against the distances that the game knows.

/// Refuses a move that has `to` and no `from`.
void require_start(const Move& how);
/// The order that a move between two distances amounts to.
Order heading_between(Inches from, Inches to);

/// The move that the typed distances, or else the known ones, mean for one unit.
Move move_of(const Battle& battle, UnitId unit, const Move& typed);
Bar bars_distances(const Battle& battle, UnitId unit, const Move& typed);
void enter_move(Battle& battle, UnitId unit, const Move& typed, const Move& how, const MoveResult& result, Dice& dice);

}  // namespace volley::brigade
