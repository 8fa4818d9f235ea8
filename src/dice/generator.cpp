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
  const auto drawn = engine(static_cast<std::uint32_t>(bound));
  state = engine.state_;
  return static_cast<int>(drawn);
}

}  // namespace volley
