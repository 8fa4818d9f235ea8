#pragma once

#include "volley/game/distance_line.hpp"
#include "volley/game/fields.hpp"

namespace volley {

/// Once the line is drawn, `gap` is how far the referee takes a unit to be from the enemy's front. `set` corrects it.
inline void declare_gap(DistanceLine& line, UnitId unit, Fields& f) {
  if (line.is_drawn()) {
    f.derived("gap", [&line, unit] { return line.gap_to_front(unit); }).on_set([&line, unit](Inches gap) {
      line.place(unit, gap - line.enemy_front(unit));
    });
  }
}

}  // namespace volley
