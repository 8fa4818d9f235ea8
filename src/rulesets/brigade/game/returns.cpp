// The orders of battle and their losses, for the battle report.

#include <algorithm>

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {
namespace {

std::string fate_of(const Battle& battle, UnitId id) {
  const Level level = battle.units[id].level;
  std::vector<std::string> parts;
  if (level != Level::steady) {
    parts.emplace_back(level == Level::mob ? "a mob" : "running");
  }
  if (battle.left_guns(id)) {
    parts.emplace_back("left its guns");
  }
  return join(parts);
}

}  // namespace

Returns Battle::returns(const View& /*view*/) const {
  std::vector<UnitId> all = units_where([](UnitId /*id*/) { return true; });
  std::ranges::stable_sort(all, {}, [&](UnitId id) { return std::pair(side_of(id), units[id].group); });
  Returns made;
  for (const UnitId id : all) {
    const Unit& unit = units[id];
    // The game counts no casualties. As in a simulation, a unit is lost while it is a mob or running.
    made.lines.push_back({.side = sides[side_of(id)],
                          .group = group_of(id).name,
                          .name = unit.name,
                          .short_name = unit.short_name,
                          .kind = unit.formation == Formation::artillery ? "artillery" : "infantry",
                          .lost = unit.level == Level::steady ? 0 : 1,
                          .fate = fate_of(*this, id)});
  }
  return made;
}

}  // namespace volley::brigade
