#pragma once

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {

/// One for each pair that has yet to fight in this turn, and for each unit in contact that has yet to pick its enemy.
std::vector<Due> melees_to_fight(const Battle& battle);
/// The enemy that a unit in contact is nearest to. Only the players know which one it touches.
std::optional<UnitId> nearest_enemy(const Battle& battle, UnitId id);

}  // namespace volley::brigade
