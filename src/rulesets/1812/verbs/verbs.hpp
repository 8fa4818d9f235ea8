#pragma once

#include "volley/referee/verb.hpp"

namespace volley::war1812 {

extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb orders_verb;
extern const Verb weather_verb;
extern const Verb initiative_verb;
extern const Verb setup_verb;
extern const Verb next_verb;
extern const Verb move_verb;
extern const Verb crew_verb;
extern const Verb hide_verb;
extern const Verb reveal_verb;
extern const Verb choose_verb;
extern const Verb fall_back_verb;
extern const Verb breakthrough_verb;
extern const Verb recoil_verb;
extern const Verb auto_verb;

}  // namespace volley::war1812
