#pragma once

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
extern const Verb auto_verb;

}  // namespace volley::brigade
