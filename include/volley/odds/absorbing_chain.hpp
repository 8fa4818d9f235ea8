#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <map>
#include <vector>

#include "volley/odds/budget.hpp"

namespace volley {

/// The chance of going from one state to each other in a round. A state with no moves is an end.
using Moves = std::map<std::size_t, mpq_class>;

/// The chance of each end, starting from state 0. Refuses a chain that may go on for ever.
Moves chances_of_ends(std::vector<Moves> moves, Budget& budget);

}  // namespace volley
