// Verbs that any saved game has, beside `set`.
#pragma once

#include "volley/referee/verb.hpp"

namespace volley {

extern const Verb add_verb;
extern const Verb remove_verb;
extern const Verb concede_verb;
/// For a rule set that has no `end` of its own.
extern const Verb draw_verb;

}  // namespace volley
