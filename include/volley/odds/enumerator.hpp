#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "volley/dice/dice.hpp"
#include "volley/odds/branches.hpp"

namespace volley {

/// Dice that fall every way. A rule is run again and again: each run follows the last one's trail of choices up to the
/// final fork, and takes the next branch there.
class Enumerator final : public Dice {
 public:
  struct Chance {
    mpz_class part = 1;
    mpz_class whole = 1;
  };

  /// Is told of a settled field, with its chance if this is the first run to get here. Returns whether it takes it.
  using Settler = FunctionRef<bool(std::string_view field, int value, const Chance* chance)>;

  Enumerator(TypedFaces& typed, Budget& budget, Settler settler);

  /// Calls `run` and then `end` once for each path through it.
  void explore(const Chance& start, FunctionRef<void()> run, FunctionRef<void(const Chance&)> end);
  [[nodiscard]] std::int64_t paths() const { return paths_; }

  std::int64_t total(std::string_view label, const Expression& dice, const Modifiers& modifiers,
                     Sorter sorter) override;
  Totals contest(const Hand& first, const Hand& second, FunctionRef<int(Totals)> judge) override;
  int draw(std::string_view label, int among, Sorter sorter) override;
  [[nodiscard]] bool has_typed_faces() const override { return typed_->left() > 0; }

 private:
  struct Layer;

  struct Fork {
    Brancher::Made branches;
    std::size_t taken = 0;
    std::size_t typed_used = 0;
    Chance chance;
  };

  struct Trail {
    const Chance* start = nullptr;
    /// Only the first `length` are in use. The rest are kept for their numbers' memory.
    std::vector<Fork> forks{};
    std::size_t length = 0;
    std::size_t at = 0;
    /// From this many forks on, the present run is on new ground.
    std::size_t fresh = 0;

    [[nodiscard]] const Chance& chance_after(std::size_t count) const {
      return count == 0 ? *start : forks[count - 1].chance;
    }
    void weigh_last();
    bool take_next_branch();
  };

  void handful(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
               std::span<int> counts) override;
  int throw_aside(std::string_view label, const Expression& dice, int throws) override;
  void loop(StateRef state, FunctionRef<bool()> step) override;
  void merge(StateRef state, std::span<const FunctionRef<int()>> steps) override;
  void look_back(Memo& memo, StateRef state, FunctionRef<void()> step) override;
  void take_field(std::string_view field, int& value) override;

  /// As `explore`, on a trail that may have been used before.
  void follow(Trail& trail, const Chance& start, FunctionRef<void()> run, FunctionRef<void(const Chance&)> end);
  /// The values of the branch that this run takes. `make` is called only by the first run to get here.
  std::span<const std::int64_t> choose(FunctionRef<Brancher::Made()> make);
  void choose_state(StateRef state, FunctionRef<Brancher::Made()> make);
  Brancher::Made after_steps(StateRef state, std::span<const FunctionRef<int()>> steps);
  Layer after_step(Layer from, StateRef state, FunctionRef<int()> step);
  Brancher::Made after_one_step(StateRef state, FunctionRef<void()> step);
  Brancher::Made after_loop(StateRef state, FunctionRef<bool()> step);

  TypedFaces* typed_;
  Budget* budget_;
  Settler settler_;
  Brancher brancher_;
  Trail* trail_ = nullptr;
  /// How many loops and recalled steps are being worked out. In them the chance of getting here is not known.
  int detours_ = 0;
  std::int64_t paths_ = 0;
};

}  // namespace volley
