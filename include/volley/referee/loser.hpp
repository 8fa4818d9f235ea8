#pragma once

#include "volley/core/names.hpp"
#include "volley/dice/dice.hpp"

namespace volley {

/// The result field `loser` of a melee.
enum class Loser { attacker, defender, none };
constexpr auto names(Loser /*unused*/) { return named("attacker", "defender", "none"); }

/// The attacker throws first, and the lower total loses.
constexpr Loser lower(Dice::Totals totals) {
  return totals.first == totals.second ? Loser::none : totals.first < totals.second ? Loser::attacker : Loser::defender;
}

}  // namespace volley
