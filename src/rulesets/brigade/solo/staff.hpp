#pragma once

#include "volley/solo/staff.hpp"

namespace volley::brigade {

extern const Tactician tactician;

Simulation simulation(const Game& game, Arguments& args);

}  // namespace volley::brigade
