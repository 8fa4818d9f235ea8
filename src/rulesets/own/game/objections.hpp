// What the state of a game forbids.
#pragma once

#include <string>

#include "rulesets/own/game/battle.hpp"
#include "volley/words/arguments.hpp"

namespace volley::own {

/// The game is over, or waits for a choice.
Objection against_playing(const Battle& game);
Objection against_phase(const Battle& game, const Procedure& verb);
Objection against_actor(const Battle& game, const Procedure& verb, UnitId actor);
Objection against_target(const Battle& game, const Procedure& verb, UnitId actor, UnitId target);

/// "Blue must choose who loses 1 step: b1 or b2." It is about the first debt.
std::string choice_awaited(const Battle& game);
/// A hint of the verbs whose time it is.
std::string what_may_be_typed(const Battle& game);

}  // namespace volley::own
