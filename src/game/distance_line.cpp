#include "volley/game/distance_line.hpp"

#include <cmath>
#include <map>
#include <utility>

namespace volley {

Inches DistanceLine::rounded(Inches inches) { return std::floor((inches * 10) + 0.5) / 10; }

void DistanceLine::draw_up(std::span<const SideId> sides, Inches apart) {
  // Whole inches on one side, so that halving loses nothing to rounding.
  fronts_[0] = std::floor(apart / 2);
  fronts_[1] = apart - fronts_[0];
  places_.all.clear();
  for (const SideId side : sides) {
    places_.add({side == second_side, fronts_[side == second_side ? 1 : 0]});
  }
}

void DistanceLine::advance(UnitId unit, Inches most) {
  if (is_drawn()) {
    const Inches room = depth(unit) + enemy_front(unit) - arms_length;
    place(unit, depth(unit) - std::clamp(room, 0.0, most));
  }
}

void DistanceLine::fall_back(UnitId unit, Inches inches) {
  if (is_drawn()) {
    place(unit, depth(unit) + inches);
  }
}

void DistanceLine::set_gap(UnitId unit, UnitId enemy, Inches gap) {
  if (is_drawn() && side_of(unit) != side_of(enemy)) {
    place(unit, gap - depth(enemy));
  }
}

void DistanceLine::follow(const Directory& before, const Directory& after, std::optional<UnitId> like) {
  if (!is_drawn()) {
    return;
  }
  std::map<std::string_view, UnitId> known;
  for (const Name& unit : before.units()) {
    known.emplace(unit.full, *unit.unit);
  }
  IdList<UnitId, Place> places;
  for (const Name& unit : after.units()) {
    const auto found = known.find(unit.full);
    places.add(places_[found != known.end() ? found->second : like.value_or(UnitId{})]);
  }
  places_ = std::move(places);
}

}  // namespace volley
