#pragma once

#include <cmath>

#include "rulesets/1812/game/state.hpp"
#include "rulesets/1812/solo/tactics.hpp"
#include "volley/solo/fronts.hpp"
#include "volley/solo/staff.hpp"

namespace volley::war1812 {

/// What the parts of the staff share: the game, and what its line of distances shows. Only stands that are in view are
/// ranked on the line, so no choice can hang on an enemy that is hidden or in reserve.
class Post {
 public:
  explicit Post(const Sitting& sitting)
      : battle(static_cast<Battle&>(sitting.game)),
        dice(sitting.dice),
        minutes(sitting.minutes),
        briefing(sitting.briefing) {}

  /// Call it whenever an army has moved.
  void survey();

  [[nodiscard]] bool holds(UnitId id) const { return briefing.holds(battle.units[id].side(), id); }
  [[nodiscard]] std::string name(UnitId id) const { return battle.units[id].typed(); }
  /// "a1 a2".
  [[nodiscard]] std::string names(std::span<const UnitId> stands) const;

  /// In view, and not locked in a fight.
  [[nodiscard]] bool is_free(UnitId id) const { return battle.units[id].in_view() && !battle.units[id].foe; }
  /// It is locked, it has charged, or it has been charged.
  [[nodiscard]] bool is_engaged(UnitId id) const;
  /// Another who charged it could still be a support.
  [[nodiscard]] bool has_room_at(UnitId foe) const { return doctrine.has_room(chargers[foe] - 1); }
  [[nodiscard]] bool touch(Inches depth, Inches other) const { return std::abs(depth - other) <= tactics.abreast; }
  /// Stands are in the line in the roster's order. This is the next of its army in view, `step` being 1 or -1, if the
  /// two touch.
  [[nodiscard]] std::optional<UnitId> beside(UnitId id, int step) const;

  Battle& battle;
  Dice& dice;
  Minutes& minutes;
  const Briefing& briefing;
  const Tactics& tactics = battle.book().get<Tactics>();
  const Doctrine& doctrine = tactics.doctrine;
  DistanceLine& line = battle.distance_line;
  Fronts fronts{line, Fronts::Files::by_side};
  /// How many enemies have charged each stand, or are about to.
  IdList<UnitId, int> chargers;
};

}  // namespace volley::war1812
