#pragma once

#include <limits>
#include <optional>

#include "volley/solo/doctrine.hpp"

namespace volley {

/// Chooses whom a unit goes for, of the enemies that it is shown. It is for a game that keeps its own positions; the
/// others have `Fronts`.
class NearestFoe {
 public:
  NearestFoe(const Doctrine& doctrine, UnitId unit) : doctrine_(&doctrine), file_(index_of(unit)) {}

  /// False if nobody at this distance could be chosen, whatever he looks like.
  [[nodiscard]] bool may_be_at(int gap) const { return gap <= least_; }

  void consider(UnitId foe, int gap, const Looks& looks, bool in_melee) {
    const int seems = gap + (doctrine_->avoids(looks) ? behind_all : 0) + (in_melee ? doctrine_->melee_inches : 0);
    if (seems < least_) {
      chosen_ = foe;
      least_ = seems;
      ties_ = 1;
    } else if (seems == least_) {
      // Units side by side share out foes who are equally near.
      ++ties_;
      chosen_ = file_ % ties_ == 0 ? foe : chosen_;
    }
  }

  [[nodiscard]] std::optional<UnitId> chosen() const { return ties_ > 0 ? std::optional(chosen_) : std::nullopt; }

 private:
  static constexpr int behind_all = 100'000;

  const Doctrine* doctrine_;
  int file_;
  UnitId chosen_{};
  int least_ = std::numeric_limits<int>::max();
  int ties_ = 0;
};

}  // namespace volley
