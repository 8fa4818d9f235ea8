// What a unit's state forbids. The typed verbs and `auto` both ask here.

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {
namespace {

constexpr std::string_view next_turn_cure = "Type \"next\" for a new turn.";
constexpr std::string_view melee_cure = "That lasts until one side runs.";
constexpr Act rallying = {Act::Kind::rally};
constexpr Bar running = {"is running", "Stop it first: rally {0}.", rallying};
constexpr Bar gunners = {"is artillery", "Guns have no other formation."};

constexpr Act ordering(Order order) { return {.kind = Act::Kind::order, .order = order}; }

}  // namespace

Bar Battle::bars_by_melee(UnitId unit) const {
  const Unit& own = units[unit];
  if (!own.enemy) {
    return {};
  }
  const bool last_blows = own.level == Level::running || units[*own.enemy].level == Level::running;
  return {"is in a melee", last_blows ? "That ends with this turn's blows: melee {0}." : melee_cure};
}

Bar Battle::bars_any_order(UnitId unit) const {
  const Unit& own = units[unit];
  if (own.enemy) {
    return bars_by_melee(unit);
  }
  if (own.turn.ordered) {
    return {"has had its order this turn", next_turn_cure};
  }
  if (own.turn.acted()) {
    return {"has acted this turn, and orders come first", next_turn_cure};
  }
  return {};
}

Bar Battle::bars_order(UnitId unit, Order order) const {
  const Unit& own = units[unit];
  if (const Bar bar = bars_any_order(unit)) {
    return bar;
  }
  if (own.level == Level::running) {
    return running;
  }
  if (order == Order::change_formation && own.level == Level::mob) {
    return {"is a mob", "Only a rally forms it up: rally {0}.", rallying};
  }
  return order == Order::change_formation && own.formation == Formation::artillery ? gunners : Bar();
}

Bar Battle::bars_rally(UnitId unit) const {
  return units[unit].level == Level::steady ? Bar{"is steady", "It needs no rally."} : bars_any_order(unit);
}

Bar Battle::bars_move(UnitId unit) const {
  const Unit& own = units[unit];
  const bool routed = stage_of(unit) == Stage::routed;
  if (own.enemy) {
    return bars_by_melee(unit);
  }
  if (own.firing && routed) {
    return {"is firing, and so does not move", "Order it back first: orders {0} retreat.", ordering(Order::retreat)};
  }
  if (own.firing) {
    return {"is firing, and so does not move", "Stop it first: orders {0} stop-fire.", ordering(Order::stop_fire)};
  }
  if (own.turn.fired || own.turn.fought) {
    return {"has fired or fought this turn, and moves come first", next_turn_cure};
  }
  if (own.turn.moved) {
    return {"has moved this turn", next_turn_cure};
  }
  if (own.course()) {
    return {};
  }
  if (routed) {
    return {"has no order to move", "Give it one: orders {0} retreat.", ordering(Order::retreat)};
  }
  return {"has no order to move", "Give it one: orders {0} advance.", ordering(Order::advance)};
}

Bar Battle::bars_fire(UnitId unit) const {
  const Unit& own = units[unit];
  if (own.enemy) {
    return bars_by_melee(unit);
  }
  if (own.level == Level::running) {
    return running;
  }
  if (!own.firing && stage_of(unit) == Stage::routed) {
    return {"has no order to fire", "In a rout, only units already firing may fire."};
  }
  if (!own.firing) {
    return {"has no order to fire", "Give it one: orders {0} open-fire.", ordering(Order::open_fire)};
  }
  return own.turn.fired || own.turn.fought ? Bar{"has fired or fought this turn", next_turn_cure} : Bar();
}

Bar Battle::bars_shot(UnitId unit, UnitId target, std::optional<Inches> range) const {
  const Inches reach = tables->range(units[unit].stands_as());
  if (range > reach) {
    return {"is out of range", nearer_cure};
  }
  if (const Bar bar = bars_fire(unit)) {
    return bar;
  }
  if (const Inches known = range ? 0 : least_range(unit, target); known > reach) {
    return {.why = "is out of range, at {}\" or more from its target",
            .cure = "If the target is nearer than that, give the range.",
            .inches = known};
  }
  return bars_friend(unit, target);
}

Bar Battle::bars_friend(UnitId unit, UnitId target) const {
  return are_enemies(unit, target) ? Bar() : Bar{"is on the same side as its target", "Name an enemy."};
}

/// For a unit that is not in contact: the next thing that it must do to get there.
Bar Battle::bars_closing(UnitId unit) const {
  constexpr std::string_view why = "is not in contact";
  const Unit& own = units[unit];
  if (own.order != Order::enter_combat) {
    return {why, "Order it in first: orders {0} enter-combat.", ordering(Order::enter_combat)};
  }
  if (own.firing) {
    return {why, "It must stop firing to move in: orders {0} stop-fire.", ordering(Order::stop_fire)};
  }
  if (own.turn.reckoned) {
    return {why, "The game has its move falling short. If it started nearer, give that distance: move {0} from=N."};
  }
  if (own.turn.thrown) {
    return {why, "If its throw takes it there, give the distance that it started at: move {0} from=N."};
  }
  if (own.turn.acted()) {
    return {why, "It can move in next turn."};
  }
  return {why, known_distance(unit) ? "Move it in first: move {0}." : "Move it in first, such as: move {0} from=4."};
}

Bar Battle::bars_melee(UnitId unit, UnitId target) const {
  constexpr Bar fought = {"has fought this turn", next_turn_cure};
  const Unit& own = units[unit];
  const Unit& other = units[target];
  if (own.enemy == target) {
    return own.turn.fought ? fought : Bar();
  }
  if (other.enemy == unit) {
    return other.turn.fought ? fought : Bar();
  }
  // A unit that has closed makes its own attack, even if another enemy's was typed first.
  if (own.turn.contact && own.turn.fights_as && target != unit && other.turn.charged != unit) {
    return {};
  }
  if (own.turn.fought) {
    return fought;
  }
  if (own.enemy) {
    return {"is in another melee", melee_cure};
  }
  if (own.level == Level::running) {
    return running;
  }
  return own.turn.contact ? Bar() : bars_closing(unit);
}

Bar Battle::bars_forming(UnitId unit, Formation wanted) const {
  if (units[unit].formation == Formation::artillery) {
    return gunners;
  }
  if (stage_of(unit) == Stage::entering) {
    return {"is still entering", "A brigade deploys all at once: give its name."};
  }
  if (!units[unit].turn.may_form) {
    return {"has had its free formation", "It needs an order: orders {0} {1}.",
            Act{.kind = Act::Kind::order, .formation = wanted, .order = Order::change_formation}};
  }
  return {};
}

std::string_view Battle::needless_order(UnitId id, Order order, Formation formation) const {
  const Unit& unit = units[id];
  // In a rout only a new order to retreat stops a unit's fire.
  if (unit.firing && stage_of(id) == Stage::routed) {
    return "";
  }
  switch (order) {
    case Order::open_fire:
      return unit.firing ? "is firing already" : "";
    case Order::stop_fire:
      return unit.firing || unit.order ? "" : "is not firing";
    case Order::change_formation:
      return unit.formation == formation ? "has that formation already" : "";
    default:
      return unit.order == order ? "has that order already" : "";
  }
}

}  // namespace volley::brigade
