#pragma once

#include "rulesets/powder/game/state.hpp"

namespace volley::powder {

/// Units that were waiting for rounds that will not now be fought give way.
void carry_out_fates(Battle& battle, Dice& dice, Narrative& told);

/// Ends this side's turn. With `again`, the same side has a free one.
void pass_turn(Battle& battle, bool again, Dice& dice, Narrative& told);

}  // namespace volley::powder
