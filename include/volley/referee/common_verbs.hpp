#pragma once

#include "volley/referee/rule_set.hpp"

namespace volley {

extern const Verb table_verb;

/// The verbs that every rule set has, and that resolve like its own.
std::span<const Verb* const> common_verbs();

}  // namespace volley
