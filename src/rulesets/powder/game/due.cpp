// What may be done now.

#include "rulesets/powder/game/objections.hpp"

namespace volley::powder {
namespace {

/// The referee decides at once for his own.
bool has_closing_fire_to_decide(const Battle& battle, UnitId id, UnitId charger) {
  return !battle.is_referees(battle.side_of(id)) && may_give_closing_fire(battle, id, charger);
}

/// The players have still to choose whether to give closing fire, or how to share out a unit's dice.
bool awaits_a_choice(const Battle& battle, const Melee& melee) {
  if (battle.foes_of(melee.attacker).size() > 1 || battle.foes_of(melee.defender).size() > 1) {
    return true;
  }
  return battle.units[melee.attacker].footing.charging &&
         has_closing_fire_to_decide(battle, melee.defender, melee.attacker);
}

/// Its last target, if the range is known and it may fire there now.
std::optional<UnitId> ready_target(const Battle& battle, UnitId id) {
  const std::string& name = battle.units[id].name;
  const std::string* last = battle.sightings.target_of(name);
  const std::optional<Inches> range = last != nullptr ? battle.sightings.range(name, *last) : std::nullopt;
  if (!range || against_shot(battle, id, *range)) {
    return std::nullopt;
  }
  for (const UnitId target : battle.units.ids()) {
    if (battle.units[target].name == *last && !battle.locked(target) && !against_firer(battle, id, target, false)) {
      return target;
    }
  }
  return std::nullopt;
}

void add_acts(const Battle& battle, UnitId id, std::vector<Due>& all) {
  const std::string name = battle.units[id].typed();
  if (!against_phase(battle, id, Phase::orders) && !against_check(battle, id) && !against_order(battle, id)) {
    all.push_back({"orders " + name});
    if (!against_rally(battle, id)) {
      all.push_back({"rally " + name});
    }
  }
  if (const std::optional<UnitId> target = ready_target(battle, id)) {
    all.push_back({formatted("fire {} {}", name, battle.units[*target].typed())});
  }
}

}  // namespace

std::vector<Due> Battle::due(const View& /*view*/) const {
  if (over()) {
    return {};
  }
  std::vector<Due> all;
  for (const Melee& melee : melees) {
    if (!melee.fought) {
      const std::string pair = pair_in(melee);
      all.push_back({"melee " + pair, true, "Melee is still to be fought in this turn", pair});
      all.back().usual = !awaits_a_choice(*this, melee);
    }
  }
  const bool waits = !all.empty();
  for (const UnitId id : units.ids()) {
    for (const UnitId charger : chargers_of(id)) {
      if (has_closing_fire_to_decide(*this, id, charger)) {
        all.push_back({formatted("fire {} {}", units[id].typed(), units[charger].typed())});
      }
    }
    if (side_of(id) == side && !is_referees(side)) {
      add_acts(*this, id, all);
    }
  }
  if (!waits) {
    all.push_back({.command = "next", .usual = true});
  }
  return all;
}

}  // namespace volley::powder
