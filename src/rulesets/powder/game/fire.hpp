#pragma once

#include "rulesets/powder/game/state.hpp"

namespace volley::powder {

struct Volley {
  UnitId firer{};
  Shot shot;
  /// The players did not say how many segments it used.
  bool by_order = false;
};

/// How many segments a unit is taken to have used, if the players do not say.
int segments_used(const Regiment& firer);
/// Whether the shot would differ, had the firer used more or less of its order than it is taken to have.
bool segments_in_doubt(const Battle& battle, const Volley& volley);

/// Marks one volley on both units.
void mark_volley(Battle& battle, const Volley& volley, UnitId target_id, const Target& target,
                 const FireResult& result);

}  // namespace volley::powder
