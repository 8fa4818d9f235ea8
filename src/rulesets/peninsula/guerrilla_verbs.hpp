// What the plain and the tracked forms of `ambush` and `dispatch` share.
#pragma once

#include "rulesets/peninsula/guerrillas.hpp"
#include "rulesets/peninsula/verbs.hpp"

namespace volley::peninsula {

inline constexpr Number delay_word = {"delay", "minutes on the road, in place of the throw", 0, most_minutes};

void ambush_fields(bool sprung, Record& record);
Narrative tell_ambush(bool sprung);
Question with_ambush_stakes(Question question);

void dispatch_words(const Rulebook& book, Vocabulary& words);
void dispatch_fields(const RideResult& result, Record& record);
Question with_dispatch_stakes(Question question);
Question ask_dispatch(const Rulebook& book, Said& said);

}  // namespace volley::peninsula
