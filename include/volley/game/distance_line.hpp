#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "volley/core/archive.hpp"
#include "volley/core/text.hpp"
#include "volley/words/directory.hpp"

namespace volley {

/// Where the referee takes the units to stand, in a game that keeps no positions: two sides facing each other on one
/// line. It is drawn up when the referee first plays. It is only his estimate, so no typed command gets a range from
/// it.
class DistanceLine {
 public:
  /// Enemies come no nearer than this, but by a charge.
  static constexpr Inches arms_length = 1;

  [[nodiscard]] bool is_drawn() const { return !places_.empty(); }
  [[nodiscard]] int size() const { return places_.size(); }
  /// `sides` has that of each unit.
  void draw_up(std::span<const SideId> sides, Inches apart);

  // These need a line that is drawn.

  [[nodiscard]] SideId side_of(UnitId unit) const { return places_[unit].is_second ? second_side : first_side; }
  /// How far the unit is behind the middle, towards its own edge.
  [[nodiscard]] Inches depth(UnitId unit) const { return places_[unit].depth; }
  [[nodiscard]] Inches gap(UnitId unit, UnitId enemy) const {
    return std::max(arms_length, rounded(depth(unit) + depth(enemy)));
  }
  [[nodiscard]] Inches enemy_front(UnitId unit) const { return fronts_[index_of(opponent_of(side_of(unit)))]; }
  [[nodiscard]] Inches gap_to_front(UnitId unit) const {
    return std::max(0.0, rounded(depth(unit) + enemy_front(unit)));
  }
  void place(UnitId unit, Inches depth) { places_[unit].depth = rounded(depth); }
  /// The depth of a side's foremost unit, which no enemy passes.
  void set_front(SideId side, Inches depth) { fronts_[index_of(side)] = depth; }

  // The game calls these as things happen, whoever plays. They do nothing until the line is drawn.

  /// A unit that may move so far is taken to go that far towards the enemy.
  void advance(UnitId unit, Inches most);
  void fall_back(UnitId unit, Inches inches);
  /// Moves the unit to where it is this far from an enemy: after a charge, or a range that was measured.
  void set_gap(UnitId unit, UnitId enemy, Inches gap);
  /// Units have been added or removed. A new one stands with the one that it is `like`.
  void follow(const Directory& before, const Directory& after, std::optional<UnitId> like = {});

  /// To a tenth, so that a unit that walks up to the edge of a band is in it.
  static Inches rounded(Inches inches);

  void archive(Archive& a) { a("places", places_.all)("fronts", fronts_); }

 private:
  struct Place {
    bool is_second = false;
    Inches depth = 0;

    void archive(Archive& a) { a("second", is_second)("depth", depth); }
  };

  IdList<UnitId, Place> places_;
  std::array<Inches, 2> fronts_{};
};

}  // namespace volley
