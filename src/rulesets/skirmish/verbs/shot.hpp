// The words, fields and sentence of a shot, with a game or without.
#pragma once

#include "rulesets/skirmish/rules/fire.hpp"
#include "volley/referee/verb.hpp"

namespace volley::skirmish {

namespace word {
inline constexpr Tag any_bystander = {"bystander", "an unwounded man stands within an inch of him"};
inline constexpr Text bystander = {"bystander",
                                   "a man within an inch of the target, as bystander=f3; else the man he fights"};
inline constexpr Tag resting = {"resting", "the same as rested"};
}  // namespace word

/// A house rule may have a row of that name, which is then read with its table.
bool is_house_word(const FireTables& tables, const Tag& tag);
/// Takes `resting` as `rested`.
Tags<FirerTag> with_resting(const FireTables& tables, Words& words, Tags<FirerTag> tags);

void shot_fields(Harm harm, Stray stray, bool cowers, Record& record);
/// "A hit: the target is wounded."
std::string tell_shot(const FireResult& result, std::string_view target, std::string_view bystander);

}  // namespace volley::skirmish
