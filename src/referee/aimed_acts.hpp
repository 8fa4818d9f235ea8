#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "volley/referee/referee.hpp"

namespace volley {

/// Each try reads the names of all the units, so its cost grows with them.
inline constexpr std::size_t most_units_tried = 200;

/// What the players' units could do to an enemy, beyond what the game lists as due: "fire f1". Only the players know
/// who can see whom, and how far away, so each lacks its target. They are found by asking the verbs themselves.
std::vector<std::string> aimed_acts(Referee& referee, const Game& game, std::int64_t now);

}  // namespace volley
