// From a verb's steps to the words that it takes, and from those to the troops that they describe.
#pragma once

#include <vector>

#include "rulesets/own/rules/situation.hpp"
#include "volley/words/arguments.hpp"

namespace volley::own {

/// A game may measure in anything.
inline constexpr std::string_view range_about = "the range: 8, 7.5 or range=8";

/// For each trait, whether it matters.
using Reads = std::vector<bool>;

/// Adds a word for each. With `only_words`, none for the types and tracks, which a game supplies.
void add_trait_words(const Definition& game, const Reads& reads, bool only_words, Vocabulary& words);

/// The troops that one side's words describe: a type, and what differs from it. `whose` is "the target".
Troops read_troops(const Definition& game, const Reads& reads, const std::string& whose, Words& words, Arguments& args);

/// Lays the words typed over a unit's own values. Returns the traits that they gave.
std::vector<TraitId> lay_over(const Definition& game, const Reads& reads, Words& words, Troops& troops);

/// Refuses for want of a number that has no usual value, unless it `is_given`.
void check_needed(const Definition& game, const Reads& reads, const std::string& whose,
                  FunctionRef<bool(TraitId)> is_given);

}  // namespace volley::own
