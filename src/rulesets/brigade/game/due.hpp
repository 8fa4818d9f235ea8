#pragma once

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {

/// One for each pair that has yet to fight in this turn, and for each unit in contact that has yet to pick its enemy.
std::vector<Due> melees_to_fight(const Battle& battle);

}  // namespace volley::brigade
