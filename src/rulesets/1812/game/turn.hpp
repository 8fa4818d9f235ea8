#pragma once

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {

/// `what` is thrown for: "attack".
ThrowOff throw_off_for(const Battle& battle, std::string_view what);
/// The one that opens this phase.
ThrowOff throw_off_for(const Battle& battle, Phase phase);
std::string actions_label(const Battle& battle, SideId army);

Phase phase_after(Phase phase);
constexpr bool opens_with_a_throw(Phase phase) { return phase == Phase::first_moves || phase == Phase::first_fires; }
/// Whether it is the end of the hand to hand in which an army broke.
inline bool is_last_step(const Battle& battle) { return battle.any_broken() && !battle.ended; }

void start_turn(Battle& battle, Narrative& told);
/// Makes none of the phase's throws.
void enter(Battle& battle, Phase phase, Narrative& told);
/// Goes on one step, or to a later phase, and makes its throws.
void go_on(Battle& battle, std::optional<Phase> skip_to, Dice& dice, Narrative& told);
/// `thrown_off` if the armies have just thrown for who goes first.
void tell_turn(const Battle& battle, bool thrown_off, Narrative& told);
Narrative tell_opening(const Battle& battle);

}  // namespace volley::war1812
