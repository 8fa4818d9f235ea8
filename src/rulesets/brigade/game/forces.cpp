// Units that join or leave in mid-game.

#include <algorithm>

#include "rulesets/brigade/game/state.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/state.hpp"

namespace volley::brigade {
namespace {

template <class Id>
void close_up(Id& id, Id erased) {
  if (id > erased) {
    id = Id{index_of(id) - 1};
  }
}

void remove_side(Battle& battle, SideId side) {
  battle.sides.all.erase(battle.sides.begin() + index_of(side));
  for (Brigade& brigade : battle.groups) {
    close_up(brigade.side, side);
  }
  // The distances may have been from this side.
  battle.forget_distances();
}

void remove_brigade(Battle& battle, GroupId brigade) {
  const SideId side = battle.groups[brigade].side;
  battle.groups.all.erase(battle.groups.begin() + index_of(brigade));
  for (Unit& unit : battle.units) {
    close_up(unit.group, brigade);
  }
  if (battle.units_of(side).empty()) {
    remove_side(battle, side);
  }
}

}  // namespace

void Battle::add_unit(UnitId like, const std::string& name, const std::string& short_name) {
  Unit fresh = {{{name, short_name}, units[like].group}};
  fresh.formation = units[like].formation;
  // There it changes no enemy's distance.
  const UnitId rearmost = std::ranges::max(units_of(fresh.group), {}, [&](UnitId id) { return units[id].depth; });
  fresh.depth = units[rearmost].depth;
  fresh.measured = units[rearmost].measured;
  units.add(std::move(fresh));
}

void Battle::remove_unit(UnitId id) {
  const GroupId brigade = units[id].group;
  if (sides.size() <= 2 && units_of(side_of(id)).size() == 1) {
    forbid(R"(That would leave {} with no unit. To stop the game, type "concede" and the side, or "end".)",
           sides[side_of(id)]);
  }
  units.all.erase(units.begin() + index_of(id));
  renumber_without(*this, id);
  if (units_of(brigade).empty()) {
    remove_brigade(*this, brigade);
  }
  for (const UnitId other : units.ids()) {
    units[other].turn.contact = units[other].turn.contact && known_distance(other).value_or(0) == 0;
  }
}

}  // namespace volley::brigade
