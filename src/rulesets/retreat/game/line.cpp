#include "rulesets/retreat/game/line.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "volley/game/aim.hpp"

namespace volley::retreat {

int lead_of(const Unit& unit) { return unit.french() ? unit.action->position : -unit.action->position; }

std::optional<int> known_gap(const Unit& one, const Unit& other) {
  if (one.french() == other.french() || !one.present() || !other.present()) {
    return std::nullopt;
  }
  // Once they are level, all the distance between them is sideways, of which the line knows nothing.
  const int gap = -lead_of(one) - lead_of(other);
  return one.action->placed && other.action->placed && gap > 0 ? std::optional(gap) : std::nullopt;
}

std::optional<Inches> range_between(const Campaign& game, const Unit& one, const Unit& other) {
  const std::optional<Inches> gap = known_gap(one, other);
  return gap ? gap : game.sightings.range(one.name, other.name);
}

const Unit* foremost(const Campaign& game, bool french) {
  const auto rank = [](const Unit& unit) { return std::pair(lead_of(unit), unit.action->placed); };
  // Of French who stand level, the last in the column is the nearest to an enemy behind it.
  const bool last_of_equals = french && game.fight->from == Bearing::rear;
  const Unit* found = nullptr;
  for (const Unit& unit : game.units) {
    const bool counts = unit.french() == french && unit.present() && !unit.action->contact;
    if (counts && (found == nullptr || rank(unit) > rank(*found) || (last_of_equals && rank(unit) == rank(*found)))) {
      found = &unit;
    }
  }
  return found;
}

void move_to(Campaign& game, Unit& unit, int position) {
  if (std::exchange(unit.action->position, position) != position && !game.sightings.all().empty()) {
    forget_ranges(game, game.id_of(unit));
  }
}

void lose_track(Campaign& game, Unit& unit) {
  unit.action->placed = false;
  forget_ranges(game, game.id_of(unit));
}

void take_measure(Unit& french, Unit& russian, Inches range) {
  const int kept = russian.action->position - french.action->position;
  if (range != kept) {
    // If both were thought to be known, either may be the one that stands elsewhere.
    french.action->placed = french.action->placed && !russian.action->placed;
    russian.action->placed = false;
  }
  russian.action->position = french.action->position + static_cast<int>(std::ceil(range));
}

std::optional<Inches> Campaign::distance(UnitId one, UnitId other) const {
  return cart_of(one) || cart_of(other) ? std::nullopt : known_gap(units[one], units[other]);
}

}  // namespace volley::retreat
