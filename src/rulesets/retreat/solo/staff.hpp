#pragma once

#include "volley/solo/staff.hpp"

namespace volley::retreat {

/// Its staff plays the open fight, and has nothing to do on the road.
extern const Tactician tactician;

void simulation_words(const Rulebook& book, Vocabulary& words);
Simulation simulation(const Game& start, Arguments& args);

}  // namespace volley::retreat
