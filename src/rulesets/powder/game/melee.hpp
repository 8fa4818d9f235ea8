#pragma once

#include "rulesets/powder/game/state.hpp"

namespace volley::powder {

/// One of the two in a round.
struct Combatant {
  UnitId id{};
  Fighter fighter;
  /// The players have said so for this round.
  bool typed_flanked = false;
};

/// A unit as it stood before any of the rounds of its `bout`.
Fighter supplied_by(const Regiment& regiment, const Bout& bout, bool charges_now, bool won_last);

/// Marks a round on both units, and tells it.
void mark_round(Battle& battle, const Combatant& attacker, const Combatant& defender, const MeleeResult& result,
                Dice& dice, Narrative& told);

}  // namespace volley::powder
