// `melee` and `charge` by named units.
#pragma once

#include "rulesets/retreat/game/state.hpp"
#include "volley/referee/action.hpp"
#include "volley/words/arguments.hpp"

namespace volley::retreat {

namespace word {
inline constexpr Tag hold_fire = {"hold-fire", "the defender keeps its load"};
}  // namespace word

/// Each attacker in turn. The targets are dealt out to them, and with none each fights on with its own foe.
Action unit_melee(Campaign& game, Arguments& args);

}  // namespace volley::retreat
