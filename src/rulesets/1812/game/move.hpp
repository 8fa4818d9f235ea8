#pragma once

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {

struct Move {
  std::vector<UnitId> stands{};
  bool quick = false;
  bool contact = false;
  /// The move may be no more than a change of formation where the stand is.
  bool drill = false;
  /// How many things take half of the move.
  int halves = 0;
  std::optional<bool> limbered{};
  std::optional<bool> dismounted{};
  std::optional<Cover> cover{};

  [[nodiscard]] bool rushing() const { return quick && !contact; }
};

/// What is left of a `whole` move after so many things that each take half of it.
Inches inches_left(Inches whole, int halves);

// Each spends an action.

void make_move(Battle& battle, const Move& move, Dice& dice, Narrative& told);
void go_to_gun(Battle& battle, UnitId crew_id, UnitId owner_id, Dice& dice, Narrative& told);

}  // namespace volley::war1812
