// Gathers the throws of a charge into few requests, for a player who throws his own dice.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/retreat/rules/close_combat.hpp"

namespace volley::retreat {

/// Each call comes just before the throws that it speaks of. None changes what is thrown, or in what order.
///
/// The small throws that may or may not follow (tables, turns to live, flight) share one handful, and what one part of
/// the charge leaves of it serves the next.
class ChargeDice {
 public:
  ChargeDice(const Rulebook& book, const Charge& charge, Dice& dice) : book_(&book), charge_(&charge), dice_(&dice) {}

  void before_charge(const Nerve& defender) const;
  void before_hits(int hits) const;
  void before_pairs(int bouts) const;
  void before_bout(int bouts_left) const;
  /// After the fighting. There is no `defender` if it has no man left.
  void before_attackers_test(const Nerve& attacker, const std::optional<Nerve>& defender) const;
  void before_last_test(const Nerve& side) const;

 private:
  void spare(int throws, std::string_view uses) const;
  void spare_for_flight(const Nerve& first, int dice_later) const;
  /// The most dice that a failed test calls for.
  [[nodiscard]] int dice_to_flee(const Nerve& side) const;
  [[nodiscard]] int dice_for_either_to_flee() const;
  /// "under 8".
  [[nodiscard]] std::string need_of(const Nerve& side) const;

  const Rulebook* book_;
  const Charge* charge_;
  Dice* dice_;
};

}  // namespace volley::retreat
