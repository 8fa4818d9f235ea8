// Distances in a fight. Every unit has a position on one line, but the game knows only some of them for a fact.
#pragma once

#include <cstdlib>
#include <optional>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

inline int gap_between(const Unit& one, const Unit& other) {
  return std::abs(one.action->position - other.action->position);
}
/// How far forward a unit stands, as its own side sees it.
int lead_of(const Unit& unit);
/// The same gap, if it is a fact and no estimate.
std::optional<int> known_gap(const Unit& one, const Unit& other);
/// That, or else what the players have measured since either moved.
std::optional<Inches> range_between(const Campaign& game, const Unit& one, const Unit& other);
/// The unit of a side that stands furthest forward, of those on the table and in no melee. Null if there is none.
const Unit* foremost(const Campaign& game, bool french);

/// Every change of position goes through here, so that no measured range outlives a move.
void move_to(Campaign& game, Unit& unit, int position);
/// The player has moved the unit, as far and in whatever direction he chose.
void lose_track(Campaign& game, Unit& unit);
/// The players have measured this range. It is the best that `auto` can know of where the Russians stand.
void take_measure(Unit& french, Unit& russian, Inches range);

}  // namespace volley::retreat
