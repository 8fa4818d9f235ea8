// The one rule of every own game: a verb's steps, run from top to bottom against `Dice`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rulesets/own/rules/situation.hpp"
#include "volley/core/record.hpp"
#include "volley/dice/dice.hpp"

namespace volley::own {

struct Outcome {
  /// As they stood after the last round.
  Cells cells{};
  std::array<bool, 2> is_out{};
  /// The odds have neither of these.
  std::array<std::vector<Change>, 2> changes{};
  int rounds = 0;
  /// Dice thrown and sums done.
  std::int64_t work = 0;
};

/// Why the rules do not allow it. Empty if they do. It throws no dice.
std::string why_forbidden(const Situation& situation);

/// For what is not forbidden.
Outcome resolve(const Situation& situation, Dice& dice);

/// The troops of a side, with the tracks that the outcome left them.
void carry_over(const Procedure& verb, const Outcome& outcome, Side side, Troops& troops);

/// A cell's value as a result field has it.
Value field_value(const CellInfo& cell, int value);

}  // namespace volley::own
