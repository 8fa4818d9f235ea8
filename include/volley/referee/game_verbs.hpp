// Verbs that any saved game has, beside `set`.
#pragma once

#include "volley/referee/verb.hpp"

namespace volley {

extern const Verb add_verb;
extern const Verb remove_verb;
extern const Verb concede_verb;
/// These two are for a rule set that has no `end` or `due` of its own.
extern const Verb draw_verb;
extern const Verb due_verb;

/// What `due` tells.
Narrative list_of_due(const Game& game, const View& view);

}  // namespace volley
