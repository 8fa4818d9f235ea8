#pragma once

#include "volley/solo/staff.hpp"

namespace volley {

/// What a unit makes of what it sees, by its habits, the doctrine and its side's stance.
struct Leaning {
  bool leaves = false;
  bool rallies = false;
  bool fires = false;
  bool charges = false;
  bool draws_steel = false;
  bool makes_ready = false;
  /// How far it would advance.
  Inches advance = 0;
  bool halts = false;

  Leaning(const Sight& sight, Stance stance, const Doctrine& doctrine);
};

inline bool is_to_stand(Stance stance) { return stance == Stance::hold || stance == Stance::bombard; }

/// It does nothing at all, since it rests or lies low.
bool keeps_still(const Sight& sight, Stance stance, const Doctrine& doctrine);

}  // namespace volley
