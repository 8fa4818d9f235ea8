#pragma once

#include "rulesets/powder/rules/fire.hpp"
#include "volley/referee/verb.hpp"

namespace volley::powder {

// The words and the result of one shot, whether it stands alone or is part of a salvo.

/// Those that do not describe the units, for both sides.
void shot_words(const Rulebook& book, Vocabulary& words);
/// Refuses a unit with nothing to fire, and a range too long.
Shot read_shot(const Rulebook& book, const Unit& firer, Weapon weapon, Inches range, Arguments& args);
Target read_target(const Rulebook& book, const Unit& unit, bool tests, Words& words, Tags<BreakTag> nerve = {});

std::string describe(const Shot& shot, std::optional<Inches> range);
std::vector<Stake> fire_stakes(const Target& target);
void fire_fields(const FireResult& result, Record& record);
void tell_fire(std::string_view who, const Shot& shot, const Target& target, const FireResult& result, Narrative& told);

}  // namespace volley::powder
