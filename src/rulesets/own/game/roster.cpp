// Units that are mustered, or that join or leave in mid-game.

#include "volley/game/roster.hpp"

#include <algorithm>

#include "rulesets/own/game/battle.hpp"
#include "rulesets/own/game/objections.hpp"
#include "volley/game/state.hpp"

namespace volley::own {
namespace {

void add_units(Battle& game, const UnitRow& row, GroupId group) {
  for (int number = 1; number <= row.count; ++number) {
    Unit unit = {{{copy_name(row.name, number, row.count), copy_name(row.short_name, number, row.count, "")}, group}};
    unit.held = row.held;
    unit.began = row.held;
    game.refresh(unit);
    game.units.add(std::move(unit));
  }
}

void give_short_names(Battle& game, const std::array<std::string, 2>& letters) {
  ShortNames free(game.directory());
  std::array numbers = {1, 1};
  for (const UnitId id : game.units.ids()) {
    const int side = index_of(game.side_of(id));
    if (std::string& short_name = game.units[id].short_name; short_name.empty()) {
      short_name = free.numbered(letters[side], numbers[side]);
    }
  }
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  const std::vector<SideRow> rows = read_forces(roster["side"], rules());
  if (roster.has_mistakes()) {
    return;
  }
  for (const SideRow& row : rows) {
    const SideId side = sides.add(row.name);
    for (const GroupRow& group_row : row.groups) {
      const GroupId group = groups.add({{group_row.name}, side});
      for (const UnitRow& unit_row : group_row.units) {
        add_units(*this, unit_row, group);
      }
    }
  }
  give_short_names(*this, letters_of(rows));
  phase = rules().sequence.phases.empty() ? "" : rules().sequence.phases[0];
  if (const auto out = std::ranges::find_if(units, &Unit::is_out); out != units.end()) {
    roster["side"].note(
        formatted("{} would be out before the game began. Change its tracks, or leave it off.", out->name));
  }
}

Narrative Battle::begin(Dice& /*dice*/) {
  Narrative told;
  told.fact("{} ({}) against {} ({}).", sides[first_side], counted(std::ssize(units_of(first_side)), "unit"),
            sides[second_side], counted(std::ssize(units_of(second_side)), "unit"));
  return told.hint("\"status\" lists the units.").hint("{}", what_may_be_typed(*this));
}

void Battle::add_unit(UnitId like, const std::string& name, const std::string& short_name) {
  Unit fresh = {{{name, short_name}, units[like].group}};
  const Troops mustered = as_mustered(units[like]);
  fresh.held = {units[like].held[0]};
  // What the roster gave its pattern, as far as today's rules have it.
  for (TraitId id = out_trait + 1; id < mustered.size(); ++id) {
    const Trait& trait = rules().traits[id];
    if (std::ranges::count(units[like].began, trait.name, &Held::trait) > 0) {
      fresh.held.push_back(held_value(trait, mustered[id]));
    }
  }
  fresh.began = fresh.held;
  refresh(fresh);
  units.add(std::move(fresh));
}

void Battle::remove_unit(UnitId id) {
  const SideId side = side_of(id);
  const GroupId group = units[id].group;
  if (units_of(side).size() == 1 || in_play(side) == std::vector{id}) {
    forbid(R"(That would leave {} with no unit in play. To stop the game, type "concede" and the side, or "end".)",
           sides[side]);
  }
  units.all.erase(units.begin() + index_of(id));
  renumber_without(*this, id);
  if (!units_of(group).empty()) {
    return;
  }
  sightings.forget(groups[group].name);
  groups.all.erase(groups.begin() + index_of(group));
  for (Unit& unit : units) {
    unit.group = unit.group > group ? GroupId{index_of(unit.group) - 1} : unit.group;
  }
}

}  // namespace volley::own
