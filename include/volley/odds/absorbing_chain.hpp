#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <vector>

#include "volley/odds/budget.hpp"
#include "volley/odds/weights.hpp"

namespace volley {

struct Move {
  std::size_t to;
  mpz_class weight;
};

/// Where one state may go in a round, each as likely as its share of the weights. A state with no moves is an end.
using Moves = std::vector<Move>;

/// The chance of each end, starting from state 0. Refuses a chain that may go on for ever.
Weights chances_of_ends(const std::vector<Moves>& moves, Budget& budget);

}  // namespace volley
