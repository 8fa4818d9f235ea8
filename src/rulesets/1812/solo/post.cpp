#include "rulesets/1812/solo/post.hpp"

namespace volley::war1812 {

void Post::survey() {
  fronts.survey([&](UnitId id) { return battle.units[id].in_view(); });
  chargers.all.assign(battle.units.size(), 0);
  for (const Stand& stand : battle.units) {
    if (stand.turn.against && stand.in_view()) {
      ++chargers[*stand.turn.against];
    }
  }
}

std::string Post::names(std::span<const UnitId> stands) const {
  std::vector<std::string> all;
  all.reserve(stands.size());
  for (const UnitId id : stands) {
    all.push_back(name(id));
  }
  return join(all, " ");
}

bool Post::is_engaged(UnitId id) const {
  const Stand& stand = battle.units[id];
  return stand.foe || stand.turn.contact || stand.turn.against || chargers[id] > 0;
}

std::optional<UnitId> Post::beside(UnitId id, int step) const {
  for (int place = index_of(id) + step; place >= 0 && place < battle.units.size(); place += step) {
    const UnitId other{place};
    if (battle.units[other].in_view() && battle.units[other].side() == battle.units[id].side()) {
      return touch(line.depth(id), line.depth(other)) ? std::optional(other) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace volley::war1812
