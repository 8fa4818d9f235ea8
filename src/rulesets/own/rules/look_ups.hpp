#pragma once

#include <string>

#include "rulesets/own/rules/situation.hpp"
#include "volley/dice/dice.hpp"

namespace volley::own {

/// What a look-up came to: the value for its cell, or else why the rules forbid the act.
struct Found {
  int value = 0;
  std::string forbidden{};
};

Found look_up(const Instruction& step, const Axis& axis, const Situation& situation, const Cells& cells, Dice& dice);
Found look_up(const Instruction& step, const Table& table, const Situation& situation, const Cells& cells, Dice& dice);
Found look_up(const Instruction& step, const FirstFit& fit, const Situation& situation, const Cells& cells, Dice& dice);

}  // namespace volley::own
