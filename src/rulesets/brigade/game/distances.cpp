// Where the units stand, on a line of distances, as far as the players have said.

#include <algorithm>

#include "rulesets/brigade/game/state.hpp"
#include "volley/game/aim.hpp"

namespace volley::brigade {

Inches Battle::enemy_front(SideId side) const {
  std::optional<Inches> front;
  for (const Unit& unit : units) {
    if (groups[unit.group].side != side) {
      front = std::min(unit.depth, front.value_or(unit.depth));
    }
  }
  return front.value_or(0);
}

Inches Battle::distance(UnitId unit) const {
  return std::max(0.0, rounded(units[unit].depth + enemy_front(side_of(unit))));
}

std::optional<Inches> Battle::known_distance(UnitId unit) const {
  // Only two sides fit on one line, where each one's moves change the other's distances.
  if (sides.size() != 2) {
    return units[unit].measured;
  }
  const auto unmeasured_enemy = [&](const Unit& other) {
    return !other.measured && groups[other.group].side != side_of(unit);
  };
  if (!units[unit].measured && std::ranges::any_of(units, unmeasured_enemy)) {
    return std::nullopt;
  }
  return distance(unit);
}

Inches Battle::least_range(UnitId unit, UnitId target) const {
  if (side_of(unit) == side_of(target)) {
    return 0;
  }
  if (const std::optional<Inches> range = measured_range(unit, target)) {
    return *range;
  }
  if (const std::optional<Inches> range = distance(unit, target)) {
    return *range;
  }
  return std::max(known_distance(unit).value_or(0), known_distance(target).value_or(0));
}

std::optional<Inches> Battle::distance(UnitId one, UnitId other) const {
  if (sides.size() != 2 || !are_enemies(one, other) || !known_distance(one) || !known_distance(other)) {
    return std::nullopt;
  }
  // The line has no breadth, so a slanting shot is longer than it shows.
  const Inches on_line = std::max(0.0, rounded(units[one].depth + units[other].depth));
  return measured_range(one, other).value_or(on_line) == on_line ? std::optional(on_line) : std::nullopt;
}

std::optional<Inches> Battle::measured_range(UnitId unit, UnitId target) const {
  return sightings.range(units[unit].name, units[target].name);
}

std::optional<UnitId> Battle::last_target(UnitId unit) const {
  const std::string* name = sightings.target_of(units[unit].name);
  const auto found = name != nullptr ? std::ranges::find(units, *name, &Unit::name) : units.end();
  return found == units.end() ? std::nullopt : std::optional(UnitId{static_cast<int>(found - units.begin())});
}

Inches Battle::gap() const { return std::max(0.0, rounded(enemy_front(first_side) + enemy_front(second_side))); }

void Battle::place(UnitId unit, Inches from_enemy, Inches front) {
  units[unit].depth = rounded(from_enemy - front);
  units[unit].measured = from_enemy;
}

void Battle::place_within(UnitId unit, UnitId target, Inches range) {
  if (side_of(unit) == side_of(target)) {
    return;
  }
  if (range < distance(unit)) {
    place(unit, range);
  }
  if (range < rounded(units[unit].depth + units[target].depth)) {
    units[target].depth = rounded(range - units[unit].depth);
  }
  // A range is a unit's distance only if no enemy is nearer.
  for (const UnitId one : {unit, target}) {
    const Inches nearest = sides.size() == 2 ? distance(one) : units[one].measured.value_or(range);
    if (range <= nearest) {
      units[one].measured = range;
    }
  }
}

void Battle::forget_all_ranges() {
  for (const UnitId unit : units.ids()) {
    forget_ranges(*this, unit);
  }
}

void Battle::line_up(Inches apart) {
  forget_all_ranges();
  const Inches half = rounded(apart / 2);
  for (Unit& unit : units) {
    unit.depth = groups[unit.group].side == first_side ? half : rounded(apart - half);
    unit.measured = apart;
  }
}

void Battle::place_all(Inches apart) {
  line_up(apart);
  for (Unit& unit : units) {
    if (apart > 0) {
      unit.enemy.reset();
      unit.turn.contact = false;
    }
  }
}

void Battle::forget_distances() {
  forget_all_ranges();
  for (Unit& unit : units) {
    unit.measured.reset();
  }
}

}  // namespace volley::brigade
