// Who stands where in a fight, as the referee has them.
#pragma once

#include <vector>

#include "rulesets/retreat/game/state.hpp"
#include "volley/solo/doctrine.hpp"

namespace volley::retreat {

/// Officers, the gun and the unarmed do not.
inline bool fights_in_rank(const Unit& unit) { return !unit.officer() && !unit.kit.is_gun() && !unit.kit.unarmed(); }

/// The units of the open fight, or none on the road.
class Sides {
 public:
  using Units = std::vector<Unit*>;

  explicit Sides(Campaign& game);

  /// Those nearest the enemy come first.
  [[nodiscard]] const Units& french() const { return french_; }
  [[nodiscard]] const Units& russians() const { return russians_; }
  [[nodiscard]] const Units& of(SideId side) const { return side == first_side ? french_ : russians_; }
  [[nodiscard]] const Units& friends_of(const Unit& unit) const { return unit.french() ? french_ : russians_; }
  [[nodiscard]] const Units& foes_of(const Unit& unit) const { return unit.french() ? russians_ : french_; }

  /// The steady enemy that a unit would go for, or null.
  [[nodiscard]] Unit* nearest_foe(const Unit& unit) const;
  /// Up to `most` steady enemies that are within so many inches, in no melee, and not to be avoided.
  [[nodiscard]] std::vector<UnitId> open_foes(const Unit& unit, Inches within, std::size_t most) const;

  /// The players have measured from this unit to its nearest enemy.
  void set_gap(Unit& unit, Inches range);
  /// They have measured between the fronts.
  void set_gap(Inches range);

 private:
  Campaign* game_;
  const Doctrine* doctrine_;
  Units french_;
  Units russians_;
};

/// Puts the French in ranks, from the end of the column that is nearest the enemy.
void deploy(Campaign& game);

}  // namespace volley::retreat
