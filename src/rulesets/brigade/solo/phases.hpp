#pragma once

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {

enum class Phase { deployment, orders, moves, fire, melee };

/// The phases of this turn that are open to a `solo` side, by how far the player has got.
struct OpenPhases {
  Phase first = Phase::deployment;
  Phase last = Phase::melee;

  [[nodiscard]] bool has(Phase phase) const { return first <= phase && phase <= last; }
};

/// Its orders open the turn, its moves follow the player's, and its fire and the melees follow his fire.
OpenPhases open_phases(const Battle& battle, SideId referee);

}  // namespace volley::brigade
