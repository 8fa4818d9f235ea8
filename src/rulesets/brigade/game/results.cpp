// What each result does to the books.

#include <algorithm>

#include "rulesets/brigade/game/state.hpp"
#include "volley/game/aim.hpp"

namespace volley::brigade {

void Battle::conform(Unit& unit) {
  const Stage stage = groups[unit.group].stage;
  if (stage != Stage::entering && unit.formation == Formation::march_column) {
    unit.formation = Formation::column;
  }
  if (unit.level == Level::running || (stage == Stage::routed && unit.order != Order::retreat)) {
    unit.order.reset();
  }
  // No melee stops a charge that is fought at the same time.
  if ((unit.level == Level::running && !unit.turn.fights_as) ||
      (stage == Stage::routed && !groups[unit.group].fights_as)) {
    unit.turn.contact = false;
  }
  if (unit.level == Level::running || !tables->stages[stage].fire[unit.stands_as()]) {
    unit.firing = false;
  }
}

void Battle::mend_melees() {
  for (Unit& unit : units) {
    const auto has_left = [&](const Unit& one) {
      return one.level == Level::running && (unit.turn.fought || !one.turn.fights_as);
    };
    if (unit.enemy && (has_left(unit) || has_left(units[*unit.enemy]))) {
      unit.enemy.reset();
    }
  }
  for (const UnitId index : units.ids()) {
    const Unit& unit = units[index];
    if (unit.enemy && !units[*unit.enemy].enemy) {
      units[*unit.enemy].enemy = index;
      units[*unit.enemy].turn.fought = unit.turn.fought;
    }
  }
}

void Battle::after_set() {
  for (Unit& unit : units) {
    // A move that the umpire has taken back is thrown for afresh.
    if (!unit.turn.moved) {
      unit.turn.thrown.reset();
      unit.turn.reckoned.reset();
    }
    conform(unit);
  }
  mend_melees();
}

void Battle::after_save(GroupId brigade, Stage stage, Dice& dice) {
  if (stage == groups[brigade].stage) {
    return;
  }
  groups[brigade].stage = stage;
  dice.ruling("failure-count");
  if (tables->count_restarts) {
    groups[brigade].failures = 0;
  }
  if (stage == Stage::routed) {
    dice.ruling("routed");
  }
  after_set();
}

void Battle::throw_save(GroupId brigade, int failures, Dice& dice) {
  const Brigade& own = groups[brigade];
  if (tables->stages[own.stage].next_save(failures - 1) == failures) {
    dice.note("Failure {} for {} ({}): a saving throw is due.", failures, own.name, name_of(own.stage));
    after_save(brigade, saving_throw(*tables, {.stage = own.stage}, dice), dice);
  }
}

void Battle::count_failure(GroupId brigade, Dice& dice) {
  dice.ruling("failure-count");
  ++groups[brigade].all_failures;
  throw_save(brigade, ++groups[brigade].failures, dice);
}

void Battle::deploy(GroupId brigade, Dice& dice) {
  dice.ruling("deploying");
  groups[brigade].stage = Stage::fresh;
  for (Unit& unit : units) {
    if (unit.group == brigade) {
      unit.turn.may_form = true;
      unit.formation = unit.formation == Formation::march_column ? Formation::line : unit.formation;
    }
  }
  // A shift that restarts the count ends this loop.
  for (int failures = 1; failures <= groups[brigade].failures; ++failures) {
    throw_save(brigade, failures, dice);
  }
}

void Battle::after_order(UnitId unit, Order order, Formation formation, bool passed, Dice& dice) {
  Unit& own = units[unit];
  own.turn.ordered = true;
  dice.ruling("standing-orders");
  if (!passed) {
    count_failure(own.group, dice);
    return;
  }
  if (own.firing || order == Order::stop_fire) {
    dice.ruling("firing-units");
  }
  switch (order) {
    case Order::open_fire:
      own.firing = true;
      own.order.reset();
      break;
    case Order::stop_fire:
      // An order to move that was given while it fired now takes effect.
      own.order = own.firing ? own.order : std::nullopt;
      own.firing = false;
      break;
    case Order::change_formation:
      own.formation = formation;
      own.order.reset();
      break;
    case Order::retreat:
      own.firing = own.firing && stage_of(unit) != Stage::routed;
      [[fallthrough]];
    case Order::advance:
    case Order::enter_combat:
      own.order = order;
      break;
  }
}

void Battle::after_rally(UnitId unit, bool passed, Dice& dice) {
  Unit& own = units[unit];
  own.turn.ordered = true;
  if (passed) {
    dice.ruling("morale-levels");
    own.level = own.level == Level::running ? Level::mob : Level::steady;
  } else {
    count_failure(own.group, dice);
  }
}

void Battle::break_contact(UnitId unit) {
  for (const UnitId other : units.ids()) {
    if (units[other].turn.contact && side_of(other) != side_of(unit) && known_distance(other).value_or(0) > 0) {
      units[other].turn.contact = false;
    }
  }
}

void Battle::after_move(UnitId unit, const Move& how, const MoveResult& result, Dice& dice) {
  Unit& own = units[unit];
  forget_ranges(*this, unit);
  own.turn.moved = true;
  own.turn.may_form = false;
  own.turn.reckoned.reset();
  if (result.distance) {
    own.turn.thrown.reset();
    own.turn.contact = how.order == Order::enter_combat && *result.distance == 0;
    own.depth = rounded(own.depth + *result.distance - *how.from);
    own.measured = result.distance;
  } else {
    own.turn.thrown = result.thrown;
    const Inches from = distance(unit);
    const Order course = how.order == Order::retreat ? Order::retreat : Order::advance;
    own.depth = rounded(own.depth + destination(*tables, course, from, result.inches) - from);
  }
  if (how.order == Order::retreat && how.from == 0) {
    break_contact(unit);
  }
  if (result.halted) {
    count_failure(own.group, dice);
  }
}

void Battle::after_failed_check(UnitId unit, Dice& dice) {
  Unit& own = units[unit];
  dice.ruling("morale-levels");
  if (own.level == Level::mob) {
    own.turn.broke = true;
    // A move that it threw for before is no part of its flight.
    own.turn.thrown.reset();
    own.turn.reckoned.reset();
  }
  own.level = own.level == Level::steady ? Level::mob : Level::running;
  conform(own);
  if (own.enemy) {
    mend_melees();
  }
  count_failure(own.group, dice);
}

void Battle::after_fire(UnitId unit, UnitId target, const FireResult& result, Dice& dice) {
  units[unit].turn.fired = true;
  units[unit].turn.may_form = false;
  if (result.morale == Check::failed) {
    after_failed_check(target, dice);
  }
}

void Battle::after_lost_blow(UnitId unit, Dice& dice) {
  Brigade& brigade = groups[units[unit].group];
  brigade.fights_as = fighter(unit).stage;
  after_failed_check(unit, dice);
  if (brigade.fights_as == brigade.stage) {
    brigade.fights_as.reset();
  }
}

void Battle::after_melee(UnitId unit, UnitId target, const MeleeResult& result, Dice& dice) {
  dice.ruling("melee-lasts");
  if (units[unit].enemy != target && units[target].enemy != unit) {
    forget_ranges(*this, unit);
    units[unit].enemy = target;
    units[unit].turn.charged = target;
    units[unit].turn.contact = false;
  }
  for (const auto& [one, other] : {std::pair(unit, target), std::pair(target, unit)}) {
    Unit& own = units[one];
    own.enemy = own.enemy.value_or(other);
    own.turn.fought = own.turn.fought || own.enemy == other;
    own.turn.fights_as = fighter(one).formation;
    own.turn.may_form = false;
    // Its move is over, and the charge is spent.
    own.turn.thrown.reset();
    own.turn.reckoned.reset();
    own.order = own.order == Order::enter_combat ? std::nullopt : own.order;
  }
  if (result.defender_morale == Check::failed) {
    after_lost_blow(target, dice);
  }
  if (result.attacker_morale == Check::failed) {
    after_lost_blow(unit, dice);
  }
  mend_melees();
}

void Battle::next_turn(Dice& dice) {
  ++turn;
  dice.ruling("standing-orders");
  for (Unit& unit : units) {
    unit.turn = {};
    if (!tables->orders_stand) {
      unit.order.reset();
    }
  }
  for (Brigade& brigade : groups) {
    brigade.fights_as.reset();
  }
  mend_melees();
}

}  // namespace volley::brigade
