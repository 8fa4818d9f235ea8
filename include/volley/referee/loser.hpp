#pragma once

#include "volley/core/names.hpp"
#include "volley/dice/dice.hpp"
#include "volley/referee/action.hpp"

namespace volley {

/// The result field `loser` of a melee.
enum class Loser { attacker, defender, none };
constexpr auto names(Loser /*unused*/) { return named("attacker", "defender", "none"); }

/// The attacker throws first, and the lower total loses.
constexpr Loser lower(Dice::Totals totals) {
  if (totals.first == totals.second) {
    return Loser::none;
  }
  return totals.first < totals.second ? Loser::attacker : Loser::defender;
}

/// For the odds of a melee to lead with each side's chance to win.
inline std::vector<Stake> winners_at_stake() {
  return {{"loser", "that the attacker wins", {Loser::defender}},
          {"loser", "that the defender wins", {Loser::attacker}}};
}

}  // namespace volley
