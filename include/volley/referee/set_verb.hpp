#pragma once

#include "volley/referee/rule_set.hpp"

namespace volley {

/// The umpire overrules a tracked value, in any rule set's game.
extern const Verb set_verb;

}  // namespace volley
