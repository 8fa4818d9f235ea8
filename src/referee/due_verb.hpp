#pragma once

#include <cstdint>

#include "volley/referee/referee.hpp"

namespace volley {

/// Completes a `due`, be it the engine's or a rule set's own, with the acts that lack a target.
void add_to_due(Referee& referee, const Game& game, std::int64_t now, Action& action);

}  // namespace volley
