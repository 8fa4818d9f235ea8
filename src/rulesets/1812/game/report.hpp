// What the battle report says of the fighting. The screen has a heading to lean on, and a report has none.
#pragma once

#include <span>

#include "rulesets/1812/game/fire.hpp"
#include "rulesets/1812/game/melee.hpp"

namespace volley::war1812 {

// Each is called before the game enters what has happened.

void report_hiding(const Battle& battle, std::span<const UnitId> stands, Narrative& told);
/// For those that are unseen. It does not say where they were.
void report_arrivals(const Battle& battle, std::vector<UnitId> stands, Narrative& told);
/// A shot with no effect is left out, unless it springs an ambush.
void report_shot(const Battle& battle, const Firing& firing, const Shot& shot, const FireResult& result, bool ambush,
                 Narrative& told);
void report_fight(const Battle& battle, const Fight& stands, UnitId attacker, const MeleeResult& result,
                  Narrative& told);

}  // namespace volley::war1812
