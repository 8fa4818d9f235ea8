#pragma once

#include <vector>

#include "rulesets/brigade/game/state.hpp"
#include "volley/solo/doctrine.hpp"

namespace volley::brigade {

/// One side as its enemy sees it, so that no unit has to search the whole field for a target.
class Ranks {
 public:
  Ranks(const Battle& battle, const Doctrine& doctrine, SideId side);

  /// Call it again when the side has moved.
  void survey();

  /// In the order of the roster.
  [[nodiscard]] const std::vector<UnitId>& units() const { return units_; }
  [[nodiscard]] UnitId foremost() const { return foremost_; }
  /// Along the line, between an enemy and one of these.
  [[nodiscard]] Inches range(UnitId enemy, UnitId unit) const;
  [[nodiscard]] Inches distance(UnitId enemy) const { return range(enemy, foremost_); }

  /// Up to `most` within an enemy's reach. Its opposite number comes first, and those whom the doctrine avoids only if
  /// there are no others. `place` is the enemy's in its own side.
  [[nodiscard]] std::vector<UnitId> within(UnitId enemy, std::size_t place, Inches reach, std::size_t most);

 private:
  [[nodiscard]] bool is_avoided(UnitId unit) const;
  void rank();

  const Battle* battle_;
  const Doctrine* doctrine_;
  std::vector<UnitId> units_;
  UnitId foremost_{};
  /// Nearest first. Both are empty until a target is wanted.
  std::vector<UnitId> fair_;
  std::vector<UnitId> avoided_;
};

}  // namespace volley::brigade
