#pragma once

#include "rulesets/powder/game/state.hpp"

namespace volley::powder {

// Sentences that several verbs share.

/// What befell a unit.
struct Harm {
  int unsaved = 0;
  bool disordered = false;
  std::optional<Break> test{};
};

/// Disordered and shaken, as far as this harm made it so.
std::vector<std::string_view> new_states(const Unit& before, const Harm& harm);
void tell_harm(std::string_view who, const Unit& before, const Harm& harm, Narrative& told);
/// Who won the round, and by how many hits.
void tell_round(std::string_view attacker, std::string_view defender, const MeleeResult& result, Narrative& told);
/// Tells that a unit leaves the melee, for a break test of an earlier round.
void tell_late_fate(const Regiment& regiment, Break fate, Narrative& told);
/// Tells the points, if they are no longer the `score()` of `before`.
void tell_points(const Battle& battle, const BothPoints& before, Dice& dice, Narrative& told);

}  // namespace volley::powder
