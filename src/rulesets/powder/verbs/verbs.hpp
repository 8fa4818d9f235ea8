#pragma once

#include "volley/referee/verb.hpp"

namespace volley::powder {

extern const Verb orders_verb;
extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb form_verb;
extern const Verb face_verb;
extern const Verb charge_verb;
extern const Verb rally_verb;
extern const Verb next_verb;
extern const Verb score_verb;
extern const Verb end_verb;

}  // namespace volley::powder
