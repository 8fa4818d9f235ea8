#include "rulesets/powder/game/state.hpp"

#include <stdexcept>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"

namespace volley::powder {

Directory Battle::directory() const {
  Directory names = directory_of_forces();
  const std::array nations = {nation_of(first_side), nation_of(second_side)};
  for (const SideId each : {first_side, second_side}) {
    const Nation nation = nations[index_of(each)];
    if (nation != Nation::other && nations[0] != nations[1]) {
      names.call_side(each, name_of(nation));
    }
  }
  return names;
}

Nation Battle::nation_of(SideId of_side) const {
  EnumMap<Nation, int> counts{};
  for (const Regiment& each : units) {
    // The directory asks before a loaded game's ids have been checked.
    if (index_of(each.group) < groups.size() && groups[each.group].side == of_side) {
      ++counts[each.unit.nation];
    }
  }
  return all_of<Nation>[std::ranges::max_element(counts.values) - counts.values.begin()];
}

std::vector<UnitId> Battle::foes_of(UnitId regiment) const {
  std::vector<UnitId> foes;
  for (const Melee& melee : melees) {
    if (melee.holds(regiment)) {
      foes.push_back(melee.foe_of(regiment));
    }
  }
  return foes;
}

Inches Battle::pace(UnitId regiment) const {
  const auto& tables = book().get<OrderTables>();
  const Arm arm = units[regiment].unit.arm;
  return units[regiment].fast && arm == Arm::artillery ? tables.horse_artillery_pace : tables.pace[arm];
}

std::vector<UnitId> Battle::foes_due(UnitId regiment) const {
  std::vector<UnitId> foes;
  for (const Melee& melee : melees) {
    if (melee.holds(regiment) && !melee.fought) {
      foes.push_back(melee.foe_of(regiment));
    }
  }
  return foes;
}

std::vector<UnitId> Battle::chargers_of(UnitId regiment) const {
  std::vector<UnitId> chargers;
  for (const Melee& melee : melees) {
    if (melee.defender == regiment && !melee.fought && units[melee.attacker].footing.charging) {
      chargers.push_back(melee.attacker);
    }
  }
  return chargers;
}

Bout Battle::bout_on_contact(UnitId regiment, UnitId charger) const {
  // Cavalry's second charge comes after the rounds already fought, and not at the same time.
  const bool later = units[charger].doings.charges == Charges::second_due && foes_due(regiment).empty();
  return later ? Bout{} : units[regiment].bout;
}

Melee* Battle::melee_of(UnitId one, UnitId other) {
  const auto found = std::ranges::find_if(melees, [&](const Melee& each) { return each.holds(one, other); });
  return found == melees.end() ? nullptr : &*found;
}

const Melee* Battle::melee_of(UnitId one, UnitId other) const {
  const auto found = std::ranges::find_if(melees, [&](const Melee& each) { return each.holds(one, other); });
  return found == melees.end() ? nullptr : &*found;
}

std::vector<std::string> Battle::melees_due() const {
  std::vector<std::string> due;
  for (const Melee& melee : melees) {
    if (!melee.fought) {
      due.push_back(pair_in(melee));
    }
  }
  return due;
}

Points Battle::points(SideId of_side) const {
  Points sum = {std::int64_t{sides[of_side].objectives} * Points::one};
  for (const Regiment& enemy : units) {
    if (groups[enemy.group].side != of_side) {
      const VictoryTables::Worth& worth = book().get<VictoryTables>().worth[enemy.grade];
      sum.hundredths +=
          (enemy.was_shaken ? worth.shaken.hundredths : 0) + (enemy.destroyed ? worth.destroyed.hundredths : 0);
    }
  }
  return sum;
}

std::string Battle::score() const {
  return formatted("{} {}, {} {}", sides[first_side].name, points(first_side).value(), sides[second_side].name,
                   points(second_side).value());
}

bool Battle::wiped_out(SideId of_side) const {
  return std::ranges::all_of(
      units, [&](const Regiment& each) { return each.destroyed || groups[each.group].side != of_side; });
}

std::optional<SideId> Battle::leader() const {
  if (wiped_out(first_side) != wiped_out(second_side)) {
    return wiped_out(first_side) ? second_side : first_side;
  }
  if (points(first_side) == points(second_side)) {
    return std::nullopt;
  }
  return points(first_side) > points(second_side) ? first_side : second_side;
}

std::string Battle::ending() const {
  const std::optional<SideId> winner = leader();
  if (!winner) {
    return formatted("The game is over, and drawn: {}.", score());
  }
  return formatted("The game is over. Victory to {}{}: {}.", sides[*winner].name,
                   wiped_out(opponent_of(*winner)) ? ", with no enemy left" : "", score());
}

void Battle::reach(UnitId regiment, Phase next) {
  if (Division& division = group_of(regiment); division.side == side) {
    division.phase = std::max(division.phase, next);
    phase = std::max(phase, next);
  }
}

void Battle::start_phase(Phase next) {
  phase = next;
  for (Division& division : groups) {
    division.phase = division.side == side ? next : Phase::orders;
  }
}

void Battle::engage(UnitId charger, UnitId target, bool flank) {
  forget_ranges(*this, charger);
  distance_line.set_gap(charger, target, 0);
  Regiment& regiment = units[charger];
  regiment.bout = bout_on_contact(charger, charger);
  units[target].bout = bout_on_contact(target, charger);
  regiment.doings.use_charge();
  // The umpire can force a charge that has nobody to hold in melee.
  if (regiment.destroyed || units[target].destroyed) {
    return;
  }
  if (Melee* known = melee_of(charger, target)) {
    *known = {charger, target};
  } else {
    melees.push_back({charger, target});
  }
  regiment.footing.charging = true;
  if (flank) {
    units[target].footing.flanked = true;
    units[target].footing.flankers.push_back(charger);
  }
}

void Battle::part(UnitId one, UnitId other) {
  std::erase_if(melees, [&](const Melee& each) { return each.holds(one, other); });
  settle(one);
  settle(other);
}

void Battle::settle(UnitId regiment) {
  Footing& footing = units[regiment].footing;
  const bool due = !foes_due(regiment).empty();
  const bool on_flank = std::ranges::any_of(foes_of(regiment), [&](UnitId foe) {
    return footing.flankers.empty() || std::ranges::count(footing.flankers, foe) > 0;
  });
  if (!on_flank && !(due && units[regiment].bout.flanked)) {
    footing.flanked = false;
    footing.flankers.clear();
  }
  if (!due) {
    footing.charging = false;
    give_way(regiment);
  }
}

void Battle::give_way(UnitId regiment) {
  Bout& bout = units[regiment].bout;
  const Break fate = std::exchange(bout.fate, Break::holds);
  if (gives_way(fate)) {
    bout.retired = bout.retired || fate == Break::retires;
    suffer(regiment, 0, fate);
  }
}

void Battle::disengage(UnitId regiment) {
  for (const UnitId foe : foes_of(regiment)) {
    part(regiment, foe);
  }
}

void Battle::suffer(UnitId regiment, int unsaved, std::optional<Break> test) {
  Regiment& hurt = units[regiment];
  hurt.unit.hits = std::min(hurt.unit.hits + unsaved, hurt.unit.stamina);
  hurt.was_shaken = hurt.was_shaken || hurt.unit.shaken();
  hurt.destroyed = hurt.destroyed || test == Break::destroyed;
  if (hurt.destroyed || gives_way(test)) {
    forget_ranges(*this, regiment);
    distance_line.fall_back(regiment, pace(regiment));
    disengage(regiment);
  }
}

}  // namespace volley::powder
