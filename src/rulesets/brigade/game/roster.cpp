// Mustering the forces, and naming them.

#include "volley/game/roster.hpp"

#include <algorithm>
#include <stdexcept>

#include "rulesets/brigade/game/state.hpp"
#include "rulesets/brigade/solo/tactics.hpp"

namespace volley::brigade {
namespace {

constexpr std::size_t most_brigades = 100;
/// A name this narrow needs no short one.
constexpr std::size_t short_width = 3;

/// One line of a brigade's `units`, which may stand for several.
void muster_units(Battle& battle, const Reader& row, GroupId brigade) {
  const UnitId id = battle.units.add({{{read_name_or(row, "name")}, brigade}});
  read_unit_fields(row, battle, id);
  Unit& unit = battle.units[id];
  if (unit.level == Level::mob) {
    unit.formation = Formation::line;
  }
  battle.muster_copies(row, width(unit.name) == 1 ? "" : "-");
}

void give_short_names(Battle& battle) {
  ShortNames names(battle.directory());
  for (const GroupId index : battle.groups.ids()) {
    Brigade& brigade = battle.groups[index];
    if (brigade.short_name.empty() && (width(brigade.name) > 1 || whole_number(brigade.name))) {
      brigade.short_name = names.letter(brigade.name);
    }
    const std::string& letters = brigade.handle();
    int number = 0;
    for (const UnitId member : battle.units_of(index)) {
      Unit& unit = battle.units[member];
      ++number;
      if (unit.name.empty()) {
        unit.name = names.numbered(letters, number);
      } else if (width(unit.name) > short_width) {
        unit.short_name = names.numbered(letters, number);
      }
    }
  }
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  read_each(at_least_one(roster["brigades"], "brigade"), [&](const Reader& entry) {
    check_limit(entry, groups.all.size() + 1, "brigades", most_brigades);
    const std::string name = read_name(entry["name"]);
    const GroupId id =
        groups.add({{{name, read_name_or(entry, "short")}, muster_side(read_name_or(entry, "side", name))}});
    read_group_fields(entry, *this, id);
    read_each(at_least_one(entry["units"], "unit"), [&](const Reader& row) { muster_units(*this, row, id); });
  });
  const std::optional<Reader> apart = roster.find("apart");
  const Inches between = apart ? apart->inches() : book().get<Tactics>().apart;
  if (roster.has_mistakes()) {
    return;
  }
  give_short_names(*this);
  place_all(between);
  if (!apart) {
    forget_distances();
  }
  after_set();
}

}  // namespace volley::brigade
