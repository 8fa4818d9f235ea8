#pragma once

#include "rulesets/brigade/game/state.hpp"
#include "volley/words/arguments.hpp"

namespace volley::brigade {

Objection against_playing(const Battle& battle);
/// A bar in words. A player may weigh a shot or a charge before ordering it, so it is only untimely.
Objection objection_of(const Battle& battle, UnitId unit, const Bar& bar);
/// For an act that has a dash in this stage. If it is `forced`, this says which number is used.
Objection against_act(const Battle& battle, UnitId unit, const Act& act, Stage stage, bool forced);

}  // namespace volley::brigade
