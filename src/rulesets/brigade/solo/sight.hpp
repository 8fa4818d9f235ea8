#pragma once

#include "rulesets/brigade/game/state.hpp"
#include "rulesets/brigade/solo/tactics.hpp"
#include "volley/solo/staff.hpp"

namespace volley::brigade {

// What a unit knows of itself, and its habits by the tactics. The staff adds the enemy.

/// For a brigade's leading unit. To make ready is to deploy, so its reach is the distance at which it does that.
Sight sight_for_deploying(const Tactics& tactics);
Sight sight_for_orders(const Battle& battle, const Tactics& tactics, UnitId id, Stance stance);

}  // namespace volley::brigade
