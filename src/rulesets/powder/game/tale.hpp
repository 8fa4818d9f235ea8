// A game as the battle report tells it. The past tense suits a name of either number, such as "Dragoons" or "Battery".
// Nothing here adds to the screen, whose sentences lean on their heading and so are routine.
#pragma once

#include "rulesets/powder/game/telling.hpp"

namespace volley::powder {

/// Adds sentences that a roll with no game shares, as routine.
void show_only(const Narrative& screen, Narrative& told);

/// "Ligne 1 and Ligne 2", or "7 units of France".
std::string called(const Battle& battle, const std::vector<UnitId>& units);
/// "causing 2 hits", or "causing no loss".
std::string causing(int hits);

/// The story of `tell_harm`. `by` is the enemy who did it, or empty.
void retell_harm(std::string_view who, const Unit& before, const Harm& harm, std::string_view by, Narrative& told);
/// The story of `tell_round`.
void retell_round(std::string_view attacker, std::string_view defender, const MeleeResult& result, Narrative& told);
/// For a game that is decided on points.
void headline_result(const Battle& battle, Narrative& told);

}  // namespace volley::powder
