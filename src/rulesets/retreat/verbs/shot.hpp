// The words and the result of a shot, which are the same for named units.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rulesets/retreat/rules/fire.hpp"
#include "volley/referee/action.hpp"
#include "volley/words/arguments.hpp"

namespace volley::retreat {

namespace word {
inline constexpr Number men = {"men", "men firing", 1};
inline constexpr Number exposed = {"exposed", "men in a gun's line of fire", 1, limits::figures, true};
}  // namespace word

void refuse_other_weapons_words(const Arguments& args, Weapon weapon);
/// `Shot::men`, if it was typed.
std::optional<int> typed_men(Arguments& args, Weapon weapon);
Modifiers fire_modifiers(const FireTables& tables, Arguments& args);
/// Forbids canister past its range in a gun that could fire ball, and says whether that would reach.
void check_canister_reaches(const FireTables& tables, const Shot& shot);
/// `musket volley, 4 men at 8"`. Forbids a shot out of range.
std::string describe_shot(const FireTables& tables, const Shot& shot, Words& words);

void fire_fields(const FireResult& result, Record& record);
std::vector<Stake> fire_stakes(bool tests_morale);

}  // namespace volley::retreat
