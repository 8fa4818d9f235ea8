// What the plain and the tracked forms of `ambush` and `dispatch` share.
#pragma once

#include "rulesets/peninsula/guerrillas.hpp"
#include "rulesets/peninsula/verbs.hpp"

namespace volley::peninsula {

inline constexpr Number delay_word = {"delay", "minutes on the road, in place of the throw", 0, most_minutes};

void ambush_fields(bool sprung, Record& record);
Narrative tell_ambush(bool sprung);
Action with_ambush_stakes(Action question);

void dispatch_words(const Rulebook& book, Vocabulary& words);
void dispatch_fields(const RideResult& result, Record& record);
Action with_dispatch_stakes(Action question);
Action ask_dispatch(const Rulebook& book, Arguments& args);

}  // namespace volley::peninsula
