// A game as the battle report tells it. Each function is called once the books have what it tells, and adds nothing to
// the screen. Misses, walking, loading and cowering are left untold.
#pragma once

#include "rulesets/skirmish/game/turn.hpp"

namespace volley::skirmish {

void retell_shot(const Skirmish& game, const Aim& aim, Inches range, const FireResult& result, Narrative& told);
void retell_charge(const Skirmish& game, const std::vector<UnitId>& men, UnitId enemy, Narrative& told);
void retell_melee(const Skirmish& game, Pair pair, const MeleeResult& result, Narrative& told);
/// These men saw an officer die.
void retell_witnesses(const Skirmish& game, const std::vector<UnitId>& men, Narrative& told);
void retell_withdrawal(const Skirmish& game, const std::vector<GroupId>& squads, Narrative& told);

}  // namespace volley::skirmish
