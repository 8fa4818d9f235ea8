// Entering what a verb did in the books, and telling it.
#pragma once

#include <span>

#include "rulesets/own/game/battle.hpp"

namespace volley::own {

/// Changes units, and afterwards tells how each differs from before.
class Changes {
 public:
  explicit Changes(Battle& game) : game_(&game) {}

  /// On each of the units, unless it is for their owner to choose.
  void make(const Change& change, std::span<const UnitId> units);
  /// The unit takes so many points of the first debt.
  void pay(UnitId unit, int points);
  /// Pays any debt that only one unit is left to pay, and tells all. Returns whether any unit was changed.
  bool finish(Narrative& told);

 private:
  void make(const Change& change, UnitId unit);

  Battle* game_;
  std::vector<std::pair<UnitId, Troops>> before_;
};

}  // namespace volley::own
