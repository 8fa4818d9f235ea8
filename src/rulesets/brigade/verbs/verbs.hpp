#pragma once

#include "rulesets/brigade/game/state.hpp"
#include "volley/referee/verb.hpp"

namespace volley::brigade {

extern const Verb orders_verb;
extern const Verb move_verb;
extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb rally_verb;
extern const Verb shift_verb;
extern const Verb deploy_verb;
extern const Verb next_verb;

// For the referee's player.

/// With a `formation`, all but its guns take it.
void do_deploy(Battle& battle, GroupId brigade, std::optional<Formation> formation, Dice& dice, Narrative& told);
void pass_turn(Battle& battle, Dice& dice, Narrative& told);

}  // namespace volley::brigade
