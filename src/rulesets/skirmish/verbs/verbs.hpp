#pragma once

#include "volley/referee/verb.hpp"

namespace volley::skirmish {

extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb orders_verb;
extern const Verb move_verb;
extern const Verb trait_verb;
extern const Verb charge_verb;
extern const Verb initiative_verb;
extern const Verb reload_verb;
extern const Verb fix_verb;
extern const Verb unfix_verb;
extern const Verb draw_verb;
extern const Verb sheathe_verb;
extern const Verb witness_verb;
extern const Verb withdraw_verb;
extern const Verb next_verb;
extern const Verb auto_verb;

}  // namespace volley::skirmish
