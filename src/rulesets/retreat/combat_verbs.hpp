// The words and results of fire, melee and morale on their own, with no saved game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/retreat/fire.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::retreat {

extern const Verb fire_verb;
extern const Verb hit_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb panic_verb;

// Named units in a saved game take these words too, and give these results.

inline constexpr Number men_firing = {"men", "men firing", 1};
inline constexpr Number exposed = {"exposed", "men in a gun's line of fire", 1, limits::figures, true};
inline constexpr Tag panics = {"panic", "a failure goes to the panic table"};

void refuse_other_weapons_words(const Arguments& args, Weapon weapon);
/// `Shot::men`, if it was typed.
std::optional<int> typed_men(Arguments& args, Weapon weapon);
Modifiers fire_modifiers(const FireTables& tables, Arguments& args);
/// Forbids canister past its range in a gun that could fire ball, and says whether that would reach.
void check_canister_reaches(const FireTables& tables, const Shot& shot);
/// `musket volley, 4 men at 8"`. Forbids a shot out of range.
std::string describe(const FireTables& tables, const Shot& shot, Words& words);
void fire_fields(const FireResult& result, Record& record);
std::vector<Stake> fire_stakes(bool tests_morale);
void morale_fields(const MoraleResult& result, Record& record);

/// The words of a morale test, which a target of fire takes too.
void morale_words(const Rulebook& book, Vocabulary& words);
/// Nothing, unless the words give a base: by `base=N`, or else by the kind of troops.
std::optional<Nerve> read_nerve(const Rulebook& book, Words& words, std::optional<Troops> troops);
/// `The peasants rout 7".`
std::string tell_reaction(std::optional<Troops> troops, Reaction reaction, int inches);

}  // namespace volley::retreat
