// How the units and the battle stand.

#include "rulesets/brigade/game/state.hpp"

#include <algorithm>

namespace volley::brigade {

Troops Battle::troops(UnitId unit) const {
  return {.name = units[unit].name, .stage = stage_of(unit), .formation = units[unit].stands_as()};
}

Troops Battle::fighter(UnitId unit) const {
  const Unit& own = units[unit];
  return {.name = own.name,
          .stage = groups[own.group].fights_as.value_or(stage_of(unit)),
          .formation = own.turn.fights_as.value_or(own.stands_as())};
}

std::optional<int> Battle::next_save(GroupId brigade) const {
  return tables->stages[groups[brigade].stage].next_save(groups[brigade].failures);
}

std::optional<SideId> Battle::standing_side() const {
  const auto found = std::ranges::find_if(groups, [](const Brigade& each) { return each.stage != Stage::routed; });
  return found == groups.end() ? std::nullopt : std::optional(found->side);
}

bool Battle::decided() const {
  const std::optional<SideId> side = standing_side();
  if (!side) {
    return true;
  }
  const auto opposes = [&](const Brigade& each) { return each.side != *side && each.stage != Stage::routed; };
  if (sides.size() == 1 || std::ranges::any_of(groups, opposes)) {
    return false;
  }
  // A brigade that a melee has routed still strikes in the turn's others, and may rout its enemy too.
  const auto still_strikes = [](const Brigade& each) { return each.stage == Stage::routed && each.fights_as; };
  if (std::ranges::any_of(groups, still_strikes)) {
    for (const UnitId unit : units.ids()) {
      if (must_fight(unit)) {
        return false;
      }
    }
  }
  return true;
}

std::optional<SideId> Battle::winner() const { return decided() ? standing_side() : std::nullopt; }

bool Battle::must_run(UnitId unit) const {
  return units[unit].level == Level::running && !units[unit].turn.broke && !bars_move(unit);
}

bool Battle::can_strike(UnitId unit) const {
  const Troops stands = fighter(unit);
  return tables->stages[stands.stage].melee[stands.formation].has_value();
}

bool Battle::must_fight(UnitId unit) const {
  const Unit& own = units[unit];
  if (own.turn.fought) {
    return false;
  }
  if (!own.enemy) {
    return own.turn.contact && can_strike(unit);
  }
  const Unit& enemy = units[*own.enemy];
  const bool struck = enemy.enemy == unit && enemy.turn.fought;
  return !struck && (can_strike(unit) || can_strike(*own.enemy));
}

}  // namespace volley::brigade
