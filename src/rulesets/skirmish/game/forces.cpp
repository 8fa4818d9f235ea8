// Men who join or leave in mid-game.

#include <algorithm>

#include "rulesets/skirmish/game/state.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/state.hpp"

namespace volley::skirmish {
namespace {

void remove_squad(Skirmish& game, GroupId squad) {
  game.sightings.forget(game.groups[squad].name);
  game.groups.all.erase(game.groups.begin() + index_of(squad));
  for (Man& man : game.units) {
    if (man.group > squad) {
      man.group = GroupId{index_of(man.group) - 1};
    }
  }
}

}  // namespace

void Skirmish::add_unit(UnitId like, const std::string& name, const std::string& short_name) {
  const Man& pattern = units[like];
  if (group_of(like).withdrawn) {
    forbid("The men of {} have left the table. Name a man of another squad.", group_of(like).name);
  }
  Man fresh = {{{name, short_name}, pattern.group}};
  fresh.rank = pattern.rank;
  fresh.firearm = pattern.firearm;
  fresh.bugle = pattern.bugle;
  fresh.bayonet = pattern.bayonet;
  fresh.sword = pattern.sword && pattern.rank == Rank::officer;
  fresh.body.endurance = book().get<MenTables>().full_endurance;
  fresh.give(pattern.trait);
  // What was measured to his squad may not hold for him.
  forget_ranges(*this, units.add(std::move(fresh)));
}

void Skirmish::remove_unit(UnitId id) {
  const SideId side = side_of(id);
  const GroupId squad = units[id].group;
  if (units_of(side).size() == 1 || (on_table(id) && left(side) == 1)) {
    forbid(R"(That would leave {} with nobody on the table. To stop the game, type "concede" and the side, or "end".)",
           sides[side]);
  }
  break_contact(id);
  std::erase_if(fought, [id](Pair pair) { return pair.has(id); });
  units.all.erase(units.begin() + index_of(id));
  renumber_without(*this, id);
  if (units_of(squad).empty()) {
    remove_squad(*this, squad);
  }
}

}  // namespace volley::skirmish
