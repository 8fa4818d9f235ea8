#include "volley/solo/runs.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <future>
#include <map>
#include <mutex>
#include <vector>

#include "volley/dice/roller.hpp"

namespace volley {
namespace {

constexpr std::int64_t runs_in_a_batch = 32;

/// Hands out batches of runs, and passes on their results in order.
class RunQueue {
 public:
  RunQueue(std::span<const Variant> variants, const Plan& plan,
           FunctionRef<void(std::int64_t, std::span<const Run>)> take)
      : variants_(variants), plan_(plan), take_(take) {}

  void work() {
    std::unique_lock lock(mutex_);
    try {
      for (;;) {
        // No thread runs far ahead of a slow batch, so few results wait.
        room_.wait(lock, [&] { return failure_ || next_ - taken_ < 8 * runs_in_a_batch * plan_.threads; });
        if (failure_ || next_ >= plan_.runs || (plan_.stop != nullptr && *plan_.stop)) {
          return;
        }
        const std::int64_t first = std::exchange(next_, std::min(plan_.runs, next_ + runs_in_a_batch));
        const std::int64_t end = next_;
        lock.unlock();
        std::vector<Run> results = play(first, end);
        lock.lock();
        waiting_.emplace(first, std::move(results));
        pass_on();
      }
    } catch (...) {
      if (!lock.owns_lock()) {
        lock.lock();
      }
      failure_ = failure_ ? failure_ : std::current_exception();
      room_.notify_all();
    }
  }

  void rethrow() const {
    if (failure_) {
      std::rethrow_exception(failure_);
    }
  }

 private:
  [[nodiscard]] std::vector<Run> play(std::int64_t first, std::int64_t end) const {
    std::vector<Run> results;
    for (std::int64_t run = first; run < end; ++run) {
      for (const Variant& variant : variants_) {
        results.push_back(play_run(variant, seed_of_run(plan_.seed, run)));
      }
    }
    return results;
  }

  void pass_on() {
    while (!failure_ && !waiting_.empty() && waiting_.begin()->first == taken_) {
      const std::vector<Run> results = std::move(waiting_.extract(taken_).mapped());
      for (std::size_t place = 0; place < results.size(); place += variants_.size()) {
        take_(taken_++, std::span(results).subspan(place, variants_.size()));
      }
    }
    room_.notify_all();
  }

  std::span<const Variant> variants_;
  Plan plan_;
  FunctionRef<void(std::int64_t, std::span<const Run>)> take_;
  std::mutex mutex_;
  std::condition_variable room_;
  std::int64_t next_ = 0;
  std::int64_t taken_ = 0;
  std::map<std::int64_t, std::vector<Run>> waiting_;
  std::exception_ptr failure_;
};

}  // namespace

// SplitMix64, so that neither neighbouring runs nor neighbouring seeds share any dice.
std::uint64_t seed_of_run(std::uint64_t seed, std::int64_t run) {
  std::uint64_t mixed = seed + ((static_cast<std::uint64_t>(run) + 1) * 0x9e3779b97f4a7c15);
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111eb;
  return (mixed ^ (mixed >> 31U)) % seed_bound;
}

Run play_run(const Variant& variant, std::uint64_t seed, std::vector<std::string>* commands) {
  Generator generator = Generator::seeded(seed);
  Roller dice(generator);
  const std::unique_ptr<Game> game = variant.start->copy();
  if (!variant.begun) {
    game->begin(dice);
  }
  return variant.simulation->play(*game, dice, commands);
}

void play_runs(std::span<const Variant> variants, const Plan& plan,
               FunctionRef<void(std::int64_t, std::span<const Run>)> take) {
  RunQueue queue(variants, plan, take);
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < plan.threads && thread * runs_in_a_batch < plan.runs; ++thread) {
    others.push_back(std::async(std::launch::async, [&] { queue.work(); }));
  }
  queue.work();
  for (std::future<void>& other : others) {
    other.get();
  }
  queue.rethrow();
}

}  // namespace volley
