#pragma once

#include "rulesets/skirmish/game/state.hpp"

namespace volley::skirmish {

/// Where the men stand when the referee has no table to look at: on a line, the two sides facing each other.
class Line {
 public:
  /// Men never come nearer than this, but by a charge.
  static constexpr Inches arms_length = 1;

  /// Rounded, so that a man who walks up to the edge of a band is in it.
  static Inches measured(Inches inches);

  Line(const Skirmish& game, Inches apart);

  [[nodiscard]] Inches range(UnitId man, UnitId enemy) const;
  [[nodiscard]] Inches ahead(UnitId man) const { return places_[man].ahead; }
  [[nodiscard]] bool has_moved(UnitId man) const { return places_[man].moved; }
  /// False for men of different sides.
  [[nodiscard]] bool within(UnitId man, UnitId comrade, Inches inches) const;
  /// A man's response test, with the leaders and bugles that are near him.
  [[nodiscard]] Nerve nerve(UnitId man, bool to_attack) const;

  /// Backwards if negative.
  void advance(UnitId man, Inches inches) { places_[man] = {ahead(man) + inches, true}; }
  void close_with(UnitId man, UnitId enemy) { advance(man, apart_ - ahead(man) - ahead(enemy)); }

  /// Ranks each side from the front, for the two calls below.
  void survey();
  /// For a game that is not over.
  [[nodiscard]] UnitId nearest_enemy(UnitId man) const { return fronts_[enemies_of(man)].men.front(); }
  /// An enemy whom `suits` accepts. Successive men are given different ones, from the front backwards.
  std::optional<UnitId> share_out(UnitId man, FunctionRef<bool(UnitId)> suits);

 private:
  struct Place {
    /// From his own starting line.
    Inches ahead = 0;
    bool moved = false;
  };

  /// One side's men from the front, and the place of the next to be shared out.
  struct Front {
    std::vector<UnitId> men;
    std::size_t next = 0;
  };

  [[nodiscard]] int enemies_of(UnitId man) const { return index_of(opponent_of(game_->side_of(man))); }

  const Skirmish* game_;
  Inches apart_;
  IdList<UnitId, Place> places_;
  std::vector<UnitId> leaders_;
  std::array<Front, 2> fronts_;
};

}  // namespace volley::skirmish
