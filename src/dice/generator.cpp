#include "volley/dice/generator.hpp"

#include <pcg_random.hpp>

namespace volley {
namespace {

/// PCG keeps its state protected, and a saved game must hold it.
struct Engine : pcg32_oneseq {
  using pcg32_oneseq::pcg32_oneseq;
  using pcg32_oneseq::state_;
};

}  // namespace

Generator Generator::seeded(std::uint64_t seed) { return {Engine(seed).state_}; }

int Generator::below(int bound) {
  Engine engine;
  engine.state_ = state;
  const auto sides = static_cast<std::uint32_t>(bound);
  // PCG's bounded draw spends a division on finding which few draws to reject. None of them is as high as the bound.
  std::uint32_t drawn = engine();
  if (drawn < sides) {
    engine.state_ = state;
    drawn = engine(sides);
  }
  state = engine.state_;
  return static_cast<int>(drawn % sides);
}

}  // namespace volley
