// Changing the units themselves: their order, their names, and how the men are divided among them.
#pragma once

#include <span>
#include <string>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

/// Whether the game gives out this name or short name to those met on the road.
bool is_reserved(const std::string& name);
void refuse_if_reserved(const std::string& name);

/// Puts these units, in this order, before the one that now has `place`. Only on the road, where nothing holds an id.
void reorder(Campaign& game, std::span<const UnitId> moved, int place);
/// Makes a unit of some of another's men, which marches behind it.
void split_off(Campaign& game, UnitId from, int men, const NamedTroops& names);
void rename_unit(Campaign& game, UnitId id, const NamedTroops& names);

}  // namespace volley::retreat
