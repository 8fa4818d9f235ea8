#pragma once

#include "rulesets/own/rules/situation.hpp"
#include "volley/dice/dice.hpp"

namespace volley::own {

/// Works out a number, and writes a line of the working that says how.
int work_out(const Instruction& step, const Figure& figure, const Situation& situation, const Scope& scope, Dice& dice);

}  // namespace volley::own
