#pragma once

#include <span>
#include <string_view>

#include "volley/referee/rule_set.hpp"

namespace volley {

/// The first is the default.
std::span<const RuleSet* const> rule_sets();

/// Refuses an unknown name.
const RuleSet& rule_set_named(std::string_view name);

/// For a `Referee` whose first file `is_game`. The referee's own `rules()` are then those of the file.
extern const RuleSet own_game_rules;

/// Whether some rule set's verb of this name ends in a message. A line is parsed before its rule set is known.
bool ends_in_message(std::string_view verb);
/// The same as an object, which a `WordTest` can refer to.
inline constexpr auto has_message = [](std::string_view verb) { return ends_in_message(verb); };

}  // namespace volley
