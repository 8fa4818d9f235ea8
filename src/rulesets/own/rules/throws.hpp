#pragma once

#include <cstdint>

#include "rulesets/own/rules/situation.hpp"
#include "volley/dice/dice.hpp"

namespace volley::own {

/// The options of a throw whose total must reach a score.
enum class Test { none, passes, fails };
constexpr auto names(Test /*unused*/) { return named("none", "passes", "fails"); }

/// Makes a throw, and writes its cells. Returns how many dice that took.
std::int64_t make_throw(const Instruction& step, const Throw& thrown, const Situation& situation, Cells& cells,
                        Dice& dice);

}  // namespace volley::own
