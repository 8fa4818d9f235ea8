// What a verb's two uses share.
#pragma once

#include <functional>

#include "rulesets/own/rules/telling.hpp"
#include "volley/referee/action.hpp"
#include "volley/words/arguments.hpp"

namespace volley::own {

/// With the umpire's modifiers and `--finish`, and with no troops or range yet.
Situation situation_of(const Definition& game, Arguments& args);

/// "fire at range 10 to the finish".
std::string act_named(const Situation& situation);

/// One act, with its odds. Once it is rolled, `then` enters and tells it. Forbids what the rules forbid.
Action one_act(Situation situation, std::string heading, const Parties& parties,
               std::function<void(const Situation&, const Outcome&, Dice&, Narrative&)> then);

}  // namespace volley::own
