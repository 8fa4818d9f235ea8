// How a clash has gone for each side.
#pragma once

#include "rulesets/brigade/game/state.hpp"
#include "rulesets/brigade/solo/tactics.hpp"
#include "volley/solo/simulation.hpp"

namespace volley::brigade {

inline constexpr auto clash_measures =
    named("turns", "losses", "morale", "failures", "enemy_losses", "enemy_morale", "enemy_failures");

/// Its units that are mobs or running.
int losses_of(const Battle& battle, SideId side);
/// From 1 down to 0, when all its brigades are routed.
double strength_of(const Battle& battle, const Tactics& tactics, SideId side);
std::int64_t all_failures(const Battle& battle);
Run measure(const Battle& battle, int turns);
/// A line for each brigade.
void tell_states(const Battle& battle, Narrative& told);

}  // namespace volley::brigade
