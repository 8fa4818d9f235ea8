// The verbs on their own, with no saved game, and what the tracked forms share with them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/skirmish/rules/fire.hpp"
#include "rulesets/skirmish/rules/melee.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::skirmish {

extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb orders_verb;
extern const Verb move_verb;
extern const Verb trait_verb;

inline constexpr Tag ox = {"ox", "strong as an ox: shrugs off his first wound"};
inline constexpr Tag attacking = {"attacking", "he moves to attack, which a killer does untested"};

Number wounds_word(const Rulebook& book);
/// `endurance=N` and `exhausted`.
void endurance_words(const Rulebook& book, Vocabulary& words);
/// Nothing, unless one of those two is typed.
std::optional<int> read_endurance(const Rulebook& book, Words& words);
/// Wounds and `ox`.
Body read_body(const Rulebook& book, Words& words);

/// What only the table shows about a response test: `led`, the modifiers and the umpire's.
void surroundings_words(const Rulebook& book, Vocabulary& words);
/// Adds those to what is known of the man. The exempt leave the rest unread.
Nerve read_surroundings(const Rulebook& book, Words& words, Nerve nerve);
/// All the words of a response test.
void response_words(const Rulebook& book, Vocabulary& words);
Nerve read_nerve(const Rulebook& book, Words& words, int endurance, Exempt exempt = Exempt::no);

/// "Hit: the target is wounded."
std::string tell_shot(const FireResult& result, std::string_view target, std::string_view bystander);
void melee_fields(const MeleeResult& result, Record& record);
std::string tell_melee(const MeleeResult& result, std::string_view attacker, std::string_view defender);

}  // namespace volley::skirmish
