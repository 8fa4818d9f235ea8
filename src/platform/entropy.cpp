#include "volley/platform/entropy.hpp"

#include <unistd.h>

#include "volley/core/refusal.hpp"
#include "volley/dice/generator.hpp"

namespace volley {

std::uint64_t seed_from_system() {
  std::uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0) {
    fail("The system has no random numbers to give. Choose a seed with --seed.");
  }
  return seed % seed_bound;
}

}  // namespace volley
