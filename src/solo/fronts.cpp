#include "volley/solo/fronts.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace volley {
namespace {

/// Units within this of the foremost are in the first rank.
constexpr Inches rank_depth = 2;

}  // namespace

void Fronts::survey(Test present) {
  for (Front& front : fronts_) {
    front.units.clear();
    front.units.reserve(line_->size());
  }
  for (const UnitId unit : IdRange<UnitId>(line_->size())) {
    if (present(unit)) {
      fronts_[index_of(line_->side_of(unit))].units.push_back(unit);
    }
  }
  for (const SideId side : {first_side, second_side}) {
    Front& front = fronts_[index_of(side)];
    std::ranges::sort(front.units, {}, [&](UnitId unit) { return std::pair(line_->depth(unit), unit); });
    if (!front.units.empty()) {
      line_->set_front(side, line_->depth(front.units[0]));
    }
    front.abreast = std::ranges::count_if(
        front.units, [&](UnitId unit) { return line_->depth(unit) <= line_->depth(front.units[0]) + rank_depth; });
  }
  if (files_ == Files::by_side && !is_surveyed_) {
    std::array<int, 2> counts{};
    places_.reserve(line_->size());
    for (const UnitId unit : IdRange<UnitId>(line_->size())) {
      places_.push_back(counts[index_of(line_->side_of(unit))]++);
    }
  }
  is_surveyed_ = true;
}

void Fronts::offer(UnitId unit, Test take) const {
  const Front& enemy = fronts_[index_of(opponent_of(line_->side_of(unit)))];
  const int file = places_.empty() ? index_of(unit) : places_[index_of(unit)];
  for (std::size_t step = 0; step < enemy.units.size(); ++step) {
    if (take(enemy.units[step < enemy.abreast ? (file + step) % enemy.abreast : step])) {
      return;
    }
  }
}

std::optional<UnitId> Fronts::facing(UnitId unit, Test suits) const {
  std::optional<UnitId> found;
  offer(unit, [&](UnitId enemy) {
    found = suits(enemy) ? std::optional(enemy) : std::nullopt;
    return found.has_value();
  });
  return found;
}

std::vector<UnitId> Fronts::nearest(UnitId unit, Test suits, std::size_t most) const {
  std::vector<UnitId> found;
  offer(unit, [&](UnitId enemy) {
    if (suits(enemy)) {
      found.push_back(enemy);
    }
    return found.size() == most;
  });
  return found;
}

std::optional<UnitId> Fronts::foe_for(UnitId unit, Test suits, const Doctrine& doctrine,
                                      FunctionRef<Looks(UnitId)> looks_of, Inches reach) const {
  const std::optional<UnitId> fair =
      facing(unit, [&](UnitId enemy) { return suits(enemy) && !doctrine.avoids(looks_of(enemy)); });
  if (!fair) {
    return facing(unit, suits);
  }
  if (line_->gap(unit, *fair) <= reach || line_->gap_to_front(unit) > reach) {
    return fair;
  }
  // In a fog, whoever stands in the way may be all that it can see.
  return facing(unit, [&](UnitId enemy) { return suits(enemy) && line_->gap(unit, enemy) <= reach; }).value_or(*fair);
}

bool draw_line(Game& game, FunctionRef<SideId(UnitId)> side_of, int units, std::optional<Inches> range, Inches usual) {
  DistanceLine& line = game.distance_line;
  if (line.is_drawn() && !range) {
    return false;
  }
  std::vector<SideId> sides;
  sides.reserve(units);
  for (const UnitId unit : IdRange<UnitId>(units)) {
    sides.push_back(side_of(unit));
  }
  line.draw_up(sides, range.value_or(usual));
  if (range || game.sightings.all().empty()) {
    return true;
  }
  const Directory names = game.directory();
  std::map<std::string_view, UnitId> ids;
  for (const Name& unit : names.units()) {
    ids.emplace(unit.full, *unit.unit);
  }
  for (const Sightings::Sighting& shot : game.sightings.all()) {
    if (shot.range && ids.contains(shot.firer) && ids.contains(shot.target)) {
      line.set_gap(ids[shot.firer], ids[shot.target], *shot.range);
    }
  }
  return true;
}

void finish_move(DistanceLine& line, UnitId unit, Inches from, Inches inches, std::string_view name, Narrative& told) {
  line.place(unit, from);
  if (inches < 0) {
    line.fall_back(unit, -inches);
  } else {
    line.advance(unit, inches);
  }
  const Inches moved = DistanceLine::rounded(from - line.depth(unit));
  if (moved != 0) {
    told.routine("Move {} {}\" {}.", name, std::abs(moved), moved > 0 ? "forward" : "back");
  }
}

}  // namespace volley
