#include "rulesets/powder/battle.hpp"

#include <stdexcept>
#include <utility>

#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

/// A damaged file must not send a number out of its list.
void check_numbers(const Battle& battle) {
  const auto within = [](int index, std::size_t size) {
    if (index < 0 || static_cast<std::size_t>(index) >= size) {
      throw std::out_of_range("a side, division or unit that is not in the game");
    }
  };
  within(battle.side, battle.armies.size());
  for (const Division& division : battle.divisions) {
    within(division.side, battle.armies.size());
  }
  for (const Regiment& regiment : battle.regiments) {
    within(regiment.division, battle.divisions.size());
    for (const int flanker : regiment.footing.flankers) {
      within(flanker, battle.regiments.size());
    }
  }
  for (const Melee& melee : battle.melees) {
    within(melee.attacker, battle.regiments.size());
    within(melee.defender, battle.regiments.size());
    within(melee.winner.value_or(0), battle.regiments.size());
  }
}

}  // namespace

void Regiment::archive(Archive& a) {
  a("name", name)("short", short_name)("division", division)("type", unit.arm)("nation", unit.nation);
  a("weapon", weapon)("grade", grade)("fast", fast)("formation", unit.formation);
  a("shots", unit.shots)("attacks", unit.attacks)("save", unit.save)("stamina", unit.stamina);
  a("hits", unit.hits)("disordered", unit.disordered)("was_shaken", was_shaken)("destroyed", destroyed);
  a("own_stamina", own_stamina)("bout", bout);
  doings.archive(a);
  footing.archive(a);
}

void Battle::archive(Archive& a) {
  a("turn", turn)("last_turn", last_turn)("side", side)("phase", phase)("called", called)("free_turn", free_turn);
  a("sides", armies)("divisions", divisions)("units", regiments)("melees", melees);
  check_numbers(*this);
}

std::vector<UnitName> Battle::names() const {
  std::vector<UnitName> all;
  all.reserve(regiments.size() + divisions.size());
  for (const Regiment& regiment : regiments) {
    all.push_back({regiment.name, regiment.short_name, static_cast<int>(all.size())});
  }
  for (const Division& division : divisions) {
    all.push_back({division.name, division.short_name, static_cast<int>(all.size())});
  }
  return all;
}

int Battle::side_named(std::string_view name) const {
  const auto found = std::ranges::find(armies, fold(name), [](const Army& army) { return fold(army.name); });
  if (found == armies.end()) {
    refuse("Name a side: {} or {}.", armies[0].name, armies[1].name);
  }
  return static_cast<int>(found - armies.begin());
}

std::vector<int> Battle::foes_of(int regiment) const {
  std::vector<int> foes;
  for (const Melee& melee : melees) {
    if (melee.holds(regiment)) {
      foes.push_back(melee.foe_of(regiment));
    }
  }
  return foes;
}

std::vector<int> Battle::foes_due(int regiment) const {
  std::vector<int> foes;
  for (const Melee& melee : melees) {
    if (melee.holds(regiment) && !melee.fought) {
      foes.push_back(melee.foe_of(regiment));
    }
  }
  return foes;
}

std::vector<int> Battle::chargers_of(int regiment) const {
  std::vector<int> chargers;
  for (const Melee& melee : melees) {
    if (melee.defender == regiment && !melee.fought && regiments[melee.attacker].footing.charging) {
      chargers.push_back(melee.attacker);
    }
  }
  return chargers;
}

Bout Battle::bout_on_contact(int regiment, int charger) const {
  // Cavalry's second charge comes after the rounds already fought, and not at the same time.
  const bool later = regiments[charger].doings.charges == Charges::second_due && foes_due(regiment).empty();
  return later ? Bout{} : regiments[regiment].bout;
}

Melee* Battle::melee_of(int one, int other) {
  const auto found =
      std::ranges::find_if(melees, [&](const Melee& each) { return each.holds(one) && each.holds(other); });
  return found == melees.end() ? nullptr : &*found;
}

std::string Battle::names_of_units(const std::vector<int>& ids) const {
  std::vector<std::string_view> all;
  all.reserve(ids.size());
  for (const int id : ids) {
    all.emplace_back(regiments[id].name);
  }
  return listed(all);
}

std::vector<std::string> Battle::melees_due() const {
  std::vector<std::string> due;
  for (const Melee& melee : melees) {
    if (!melee.fought) {
      due.push_back(formatted("{} vs {}", regiments[melee.attacker].short_name, regiments[melee.defender].short_name));
    }
  }
  return due;
}

Points Battle::points(int of_side) const {
  Points sum = {std::int64_t{armies[of_side].objectives} * Points::one};
  for (const Regiment& enemy : regiments) {
    if (divisions[enemy.division].side != of_side) {
      const VictoryTables::Worth& worth = book().get<VictoryTables>().worth[enemy.grade];
      sum.hundredths +=
          (enemy.was_shaken ? worth.shaken.hundredths : 0) + (enemy.destroyed ? worth.destroyed.hundredths : 0);
    }
  }
  return sum;
}

std::string Battle::score() const {
  return formatted("{} {}, {} {}", armies[0].name, points(0).value(), armies[1].name, points(1).value());
}

bool Battle::wiped_out(int of_side) const {
  return std::ranges::all_of(
      regiments, [&](const Regiment& each) { return each.destroyed || divisions[each.division].side != of_side; });
}

std::optional<int> Battle::leader() const {
  if (wiped_out(0) != wiped_out(1)) {
    return wiped_out(0) ? 1 : 0;
  }
  return points(0) == points(1) ? std::nullopt : std::optional(points(0) > points(1) ? 0 : 1);
}

std::string Battle::ending() const {
  const std::optional<int> winner = leader();
  if (!winner) {
    return formatted("The game is over, and drawn: {}.", score());
  }
  return formatted("The game is over. Victory to {}{}: {}.", armies[*winner].name,
                   wiped_out(1 - *winner) ? ", with no enemy left" : "", score());
}

void Battle::engage(int charger, int target, bool flank) {
  Regiment& regiment = regiments[charger];
  regiment.bout = bout_on_contact(charger, charger);
  regiments[target].bout = bout_on_contact(target, charger);
  regiment.doings.use_charge();
  // The umpire can force a charge that has nobody to hold in melee.
  if (regiment.destroyed || regiments[target].destroyed) {
    return;
  }
  if (Melee* known = melee_of(charger, target)) {
    *known = {charger, target};
  } else {
    melees.push_back({charger, target});
  }
  regiment.footing.charging = true;
  if (flank) {
    regiments[target].footing.flanked = true;
    regiments[target].footing.flankers.push_back(charger);
  }
}

void Battle::part(int one, int other) {
  std::erase_if(melees, [&](const Melee& each) { return each.holds(one) && each.holds(other); });
  settle(one);
  settle(other);
}

void Battle::settle(int regiment) {
  Footing& footing = regiments[regiment].footing;
  const bool due = !foes_due(regiment).empty();
  const bool on_flank = std::ranges::any_of(foes_of(regiment), [&](int foe) {
    return footing.flankers.empty() || std::ranges::count(footing.flankers, foe) > 0;
  });
  if (!on_flank && !(due && regiments[regiment].bout.flanked)) {
    footing.flanked = false;
    footing.flankers.clear();
  }
  if (!due) {
    footing.charging = false;
    give_way(regiment);
  }
}

void Battle::give_way(int regiment) {
  Bout& bout = regiments[regiment].bout;
  const Break fate = std::exchange(bout.fate, Break::holds);
  if (gives_way(fate)) {
    bout.retired = bout.retired || fate == Break::retires;
    suffer(regiment, 0, fate);
  }
}

void Battle::disengage(int regiment) {
  for (const int foe : foes_of(regiment)) {
    part(regiment, foe);
  }
}

void Battle::suffer(int regiment, int unsaved, std::optional<Break> test) {
  Regiment& hurt = regiments[regiment];
  hurt.unit.hits = std::min(hurt.unit.hits + unsaved, hurt.unit.stamina);
  hurt.was_shaken = hurt.was_shaken || hurt.unit.shaken();
  hurt.destroyed = hurt.destroyed || test == Break::destroyed;
  if (hurt.destroyed || gives_way(test)) {
    disengage(regiment);
  }
}

}  // namespace volley::powder
