#pragma once

#include <span>
#include <string_view>

#include "volley/referee/rule_set.hpp"

namespace volley {

/// The first is the default.
std::span<const RuleSet* const> rule_sets();

/// Refuses an unknown name.
const RuleSet& rule_set_named(std::string_view name);

/// Whether some rule set's verb of this name ends in a message. A line is parsed before its rule set is known.
inline constexpr auto has_message = [](std::string_view verb) {
  return std::ranges::any_of(rule_sets(), [&](const RuleSet* rules) { return rules->has_message(verb); });
};

}  // namespace volley
