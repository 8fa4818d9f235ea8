#pragma once

#include "volley/referee/rule_set.hpp"

namespace volley::peninsula {

extern const Verb morale_verb;
extern const Verb rating_verb;
extern const Verb ambush_verb;
extern const Verb dispatch_verb;

}  // namespace volley::peninsula
