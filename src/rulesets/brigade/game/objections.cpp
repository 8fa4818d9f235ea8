#include "rulesets/brigade/game/objections.hpp"

#include "rulesets/brigade/game/telling.hpp"

namespace volley::brigade {
namespace {

std::string deploy_first(const Battle& battle, UnitId unit) {
  return formatted("First type: deploy {}.", battle.groups[battle.units[unit].group].name);
}

/// A cure that names an order holds only if the unit can be given that order.
std::string cure_for(const Battle& battle, UnitId unit, const Bar& bar) {
  const Unit& own = battle.units[unit];
  const Stage stage = battle.stage_of(unit);
  if (bar.needs && !bar.needs->score(*battle.tables, stage)) {
    return stage == Stage::entering ? deploy_first(battle, unit) : bar.needs->dash(*battle.tables, stage);
  }
  std::string cure = formatted(fmt::runtime(bar.cure), own.handle(), name_of(bar.needs.value_or(Act{}).formation));
  if (bar.needs && (own.turn.ordered || own.turn.acted())) {
    cure += " That must wait for the next turn.";
  }
  return cure;
}

}  // namespace

Objection against_playing(const Battle& battle) {
  return battle.over() ? Objection{tell_ending(battle), "To fight out the retreat, type: set play-on=yes."}
                       : Objection();
}

Objection objection_of(const Battle& battle, UnitId unit, const Bar& bar) {
  return bar ? untimely(objection_to(battle.units[unit].name, bar.reason(), cure_for(battle, unit, bar))) : Objection();
}

Objection against_act(const Battle& battle, UnitId unit, const Act& act, Stage stage, bool forced) {
  const Tables& tables = *battle.tables;
  if (act.score(tables, stage)) {
    return {};
  }
  std::string why = formatted("is {}. {}", name_of(stage), act.dash(tables, stage));
  if (forced) {
    why += formatted(" The number for {} is used.", name_of(act.nearest(tables, stage)));
  }
  why.pop_back();
  return objection_to(battle.units[unit].name, why, stage == Stage::entering ? deploy_first(battle, unit) : "");
}

}  // namespace volley::brigade
