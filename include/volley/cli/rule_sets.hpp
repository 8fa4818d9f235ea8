#pragma once

#include <span>
#include <string_view>

#include "volley/referee/rule_set.hpp"

namespace volley {

/// The first is the default.
std::span<const RuleSet* const> rule_sets();

/// Refuses an unknown name.
const RuleSet& rule_set_named(std::string_view name);

}  // namespace volley
