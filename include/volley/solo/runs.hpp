#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "volley/core/function_ref.hpp"
#include "volley/dice/generator.hpp"
#include "volley/solo/simulation.hpp"

namespace volley {

/// One set of rules to simulate under.
struct Variant {
  const Game* start;
  /// False for a game that is only mustered: each run then makes its own throws of setting up.
  bool begun;
  const Simulation* simulation;
};

/// The seed of one run, which is all that its result depends on. `new --seed` takes it.
std::uint64_t seed_of_run(std::uint64_t seed, std::int64_t run);

Run play_run(const Variant& variant, std::uint64_t seed, std::vector<std::string>* commands = nullptr);

struct Plan {
  std::int64_t runs = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  /// When set, no more runs are begun.
  const std::atomic<bool>* stop = nullptr;
};

/// Plays each run under every arm with the same seed, and hands `take` the results in order, one thread at a time.
/// So the outcome is the same on any number of threads, and memory does not grow with the runs.
void play_runs(std::span<const Variant> variants, const Plan& plan,
               FunctionRef<void(std::int64_t run, std::span<const Run>)> take);

}  // namespace volley
