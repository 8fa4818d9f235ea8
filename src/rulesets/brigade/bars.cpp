// What a unit's state forbids. The typed verbs and `auto` both ask here.

#include "rulesets/brigade/battle.hpp"

namespace volley::brigade {
namespace {

constexpr std::string_view next_turn_cure = "Type \"next\" for a new turn.";
constexpr Bar in_melee = {"is in a melee", "That lasts until one side runs."};
constexpr Bar running = {"is running", "Stop it first: rally {0}."};
constexpr Bar gunners = {"is artillery", "Guns have no other formation."};

}  // namespace

Bar Battle::bars_any_order(int unit) const {
  const Unit& own = units[unit];
  if (own.turn.ordered) {
    return {"has had its order this turn", next_turn_cure};
  }
  if (own.turn.acted()) {
    return {"has acted this turn, and orders come first", next_turn_cure};
  }
  return own.enemy ? in_melee : Bar();
}

Bar Battle::bars_order(int unit, Order order) const {
  const Unit& own = units[unit];
  if (const Bar bar = bars_any_order(unit)) {
    return bar;
  }
  if (own.level == Level::running) {
    return running;
  }
  if (order == Order::change_formation && own.level == Level::mob) {
    return {"is a mob", "Only a rally forms it up: rally {0}."};
  }
  return order == Order::change_formation && own.formation == Formation::artillery ? gunners : Bar();
}

Bar Battle::bars_rally(int unit) const {
  return units[unit].level == Level::steady ? Bar{"is steady", "It needs no rally."} : bars_any_order(unit);
}

Bar Battle::bars_move(int unit) const {
  const Unit& own = units[unit];
  if (own.enemy) {
    return in_melee;
  }
  if (own.firing) {
    return {"is firing, and so does not move", stage_of(unit) == Stage::routed
                                                   ? "Order it back first: orders {0} retreat."
                                                   : "Stop it first: orders {0} stop-fire."};
  }
  if (own.turn.fired || own.turn.fought) {
    return {"has fired or fought this turn, and moves come first", next_turn_cure};
  }
  if (own.turn.moved) {
    return {"has moved this turn", next_turn_cure};
  }
  if (!own.course()) {
    return {"has no order to move",
            stage_of(unit) == Stage::routed ? "Give it one: orders {0} retreat." : "Give it one: orders {0} advance."};
  }
  return {};
}

Bar Battle::bars_fire(int unit) const {
  const Unit& own = units[unit];
  if (own.level == Level::running) {
    return running;
  }
  if (own.enemy) {
    return in_melee;
  }
  if (!own.firing) {
    return {"has no order to fire", stage_of(unit) == Stage::routed ? "In a rout, only units already firing may fire."
                                                                    : "Give it one: orders {0} open-fire."};
  }
  return own.turn.fired || own.turn.fought ? Bar{"has fired or fought this turn", next_turn_cure} : Bar();
}

Bar Battle::bars_melee(int unit, int target) const {
  const Unit& own = units[unit];
  const bool is_attacked = own.enemy != target && units[target].enemy == unit;
  if (is_attacked ? units[target].turn.fought : own.turn.fought) {
    return {"has fought this turn", next_turn_cure};
  }
  if (is_attacked || own.enemy == target) {
    return {};
  }
  if (own.enemy) {
    return {"is in another melee", in_melee.cure};
  }
  if (own.level == Level::running) {
    return running;
  }
  if (!own.turn.contact) {
    return {"is not in contact", own.order == Order::enter_combat ? "Move it in first, such as: move {0} from=4 to=0."
                                                                  : "Order it in first: orders {0} enter-combat."};
  }
  return {};
}

Bar Battle::bars_forming(int unit) const {
  if (units[unit].formation == Formation::artillery) {
    return gunners;
  }
  if (stage_of(unit) == Stage::entering) {
    return {"is still entering", "A brigade deploys all at once: give its name."};
  }
  if (!units[unit].turn.may_form) {
    return {"has had its free formation", "It needs an order, such as: orders {0} square."};
  }
  return {};
}

}  // namespace volley::brigade
