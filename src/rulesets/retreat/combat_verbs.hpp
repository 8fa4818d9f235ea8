// The words and results of fire, melee and morale on their own, with no saved game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/retreat/morale.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::retreat {

extern const Verb fire_verb;
extern const Verb hit_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb panic_verb;

/// The words of a morale test, which a target of fire takes too.
void morale_words(const Rulebook& book, Vocabulary& words);
/// Nothing, unless the words give a base: by `base=N`, or else by the kind of troops.
std::optional<Nerve> read_nerve(const Rulebook& book, Words& words, std::optional<Troops> troops);
/// `The peasants rout 7".`
std::string tell_reaction(std::optional<Troops> troops, Reaction reaction, int inches);

}  // namespace volley::retreat
