#pragma once

#include "volley/game/game.hpp"
#include "volley/words/arguments.hpp"

namespace volley::skirmish {

/// Refuses an `auto` or a `simulate` that comes at the wrong time, or whose time and memory could be past the limit.
void check_playable(const Game& any, Arguments& args);

}  // namespace volley::skirmish
