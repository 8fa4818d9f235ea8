// What each result does to the books.

#include "rulesets/brigade/battle.hpp"

#include <algorithm>
#include <cmath>

namespace volley::brigade {

Troops Battle::troops(int unit) const {
  return {.name = units[unit].name, .stage = stage_of(unit), .formation = units[unit].stands_as()};
}

std::vector<int> Battle::members(int brigade) const {
  std::vector<int> found;
  for (int unit = 0; unit < std::ssize(units); ++unit) {
    if (units[unit].brigade == brigade) {
      found.push_back(unit);
    }
  }
  return found;
}

std::optional<int> Battle::next_save(int brigade) const {
  return tables->stages[brigades[brigade].stage].next_save(brigades[brigade].failures);
}

std::optional<int> Battle::winner() const {
  std::optional<int> side;
  for (const Brigade& brigade : brigades) {
    if (brigade.stage != Stage::routed) {
      if (side && *side != brigade.side) {
        return std::nullopt;
      }
      side = brigade.side;
    }
  }
  return sides.size() > 1 ? side : std::nullopt;
}

bool Battle::decided() const {
  return winner() || std::ranges::all_of(brigades, [](const Brigade& each) { return each.stage == Stage::routed; });
}

Inches Battle::enemy_front(int side) const {
  std::optional<Inches> front;
  for (const Unit& unit : units) {
    if (brigades[unit.brigade].side != side) {
      front = std::min(unit.depth, front.value_or(unit.depth));
    }
  }
  return front.value_or(0);
}

Inches Battle::distance(int unit) const {
  return std::max(0.0, rounded(units[unit].depth + enemy_front(side_of(unit))));
}

Inches Battle::gap() const { return std::max(0.0, rounded(enemy_front(0) + enemy_front(1))); }

void Battle::place(int unit, Inches from_enemy) {
  units[unit].depth = rounded(from_enemy - enemy_front(side_of(unit)));
}

void Battle::line_up(Inches apart) {
  const Inches half = rounded(apart / 2);
  for (Unit& unit : units) {
    unit.depth = brigades[unit.brigade].side == 0 ? half : rounded(apart - half);
  }
}

void Battle::place_all(Inches apart) {
  line_up(apart);
  for (Unit& unit : units) {
    if (apart > 0) {
      unit.enemy.reset();
      unit.turn.contact = false;
    }
  }
}

void Battle::conform(Unit& unit) {
  const Stage stage = brigades[unit.brigade].stage;
  if (stage != Stage::entering && unit.formation == Formation::march_column) {
    unit.formation = Formation::column;
  }
  if (unit.level == Level::running || (stage == Stage::routed && unit.order != Order::retreat)) {
    unit.order.reset();
  }
  if (unit.level == Level::running || stage == Stage::routed) {
    unit.turn.contact = false;
  }
  if (unit.level == Level::running || !tables->stages[stage].fire[unit.stands_as()]) {
    unit.firing = false;
  }
}

void Battle::mend_melees() {
  for (Unit& unit : units) {
    if (unit.enemy && (unit.level == Level::running || units[*unit.enemy].level == Level::running)) {
      unit.enemy.reset();
    }
  }
  for (int index = 0; index < std::ssize(units); ++index) {
    const Unit& unit = units[index];
    if (unit.enemy && !units[*unit.enemy].enemy) {
      units[*unit.enemy].enemy = index;
      units[*unit.enemy].turn.fought = unit.turn.fought;
    }
  }
}

void Battle::after_set() {
  for (Unit& unit : units) {
    conform(unit);
  }
  mend_melees();
}

void Battle::after_save(int brigade, Stage stage, Dice& dice) {
  if (stage == brigades[brigade].stage) {
    return;
  }
  brigades[brigade].stage = stage;
  dice.ruling("failure-count");
  if (tables->count_restarts) {
    brigades[brigade].failures = 0;
  }
  if (stage == Stage::routed) {
    dice.ruling("routed");
  }
  after_set();
}

void Battle::throw_save(int brigade, int failures, Dice& dice) {
  const Brigade& own = brigades[brigade];
  if (tables->stages[own.stage].next_save(failures - 1) == failures) {
    dice.note("Failure {} for {} ({}): a saving throw is due.", failures, own.name, name_of(own.stage));
    after_save(brigade, saving_throw(*tables, {.stage = own.stage}, dice), dice);
  }
}

void Battle::count_failure(int brigade, Dice& dice) {
  dice.ruling("failure-count");
  ++brigades[brigade].all_failures;
  throw_save(brigade, ++brigades[brigade].failures, dice);
}

void Battle::deploy(int brigade, Dice& dice) {
  dice.ruling("deploying");
  brigades[brigade].stage = Stage::fresh;
  for (Unit& unit : units) {
    if (unit.brigade == brigade) {
      unit.turn.may_form = true;
      unit.formation = unit.formation == Formation::march_column ? Formation::line : unit.formation;
    }
  }
  // A shift that restarts the count ends this loop.
  for (int failures = 1; failures <= brigades[brigade].failures; ++failures) {
    throw_save(brigade, failures, dice);
  }
}

void Battle::after_order(int unit, Order order, Formation formation, bool passed, Dice& dice) {
  Unit& own = units[unit];
  own.turn.ordered = true;
  dice.ruling("standing-orders");
  if (!passed) {
    count_failure(own.brigade, dice);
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

void Battle::after_rally(int unit, bool passed, Dice& dice) {
  Unit& own = units[unit];
  own.turn.ordered = true;
  if (passed) {
    dice.ruling("morale-levels");
    own.level = own.level == Level::running ? Level::mob : Level::steady;
  } else {
    count_failure(own.brigade, dice);
  }
}

void Battle::after_move(int unit, const Move& how, const MoveResult& result, Dice& dice) {
  Unit& own = units[unit];
  own.turn.moved = true;
  own.turn.may_form = false;
  if (result.distance) {
    own.turn.thrown.reset();
    own.turn.contact = how.order == Order::enter_combat && *result.distance == 0;
    own.depth = rounded(own.depth + *result.distance - *how.from);
  } else {
    own.turn.thrown = static_cast<int>(std::lround(result.inches));
    if (how.order == Order::retreat) {
      own.depth = rounded(own.depth + result.inches);
    } else {
      place(unit, destination(*tables, Order::advance, distance(unit), result.inches));
    }
  }
  if (result.halted) {
    count_failure(own.brigade, dice);
  }
}

void Battle::after_failed_check(int unit, Dice& dice) {
  Unit& own = units[unit];
  dice.ruling("morale-levels");
  own.level = own.level == Level::steady ? Level::mob : Level::running;
  conform(own);
  if (own.enemy) {
    mend_melees();
  }
  count_failure(own.brigade, dice);
}

void Battle::after_fire(int unit, int target, const FireResult& result, Dice& dice) {
  units[unit].turn.fired = true;
  units[unit].turn.may_form = false;
  if (result.morale == Check::failed) {
    after_failed_check(target, dice);
  }
}

void Battle::after_melee(int unit, int target, const MeleeResult& result, Dice& dice) {
  dice.ruling("melee-lasts");
  if (units[target].enemy != unit) {
    units[unit].enemy = target;
  }
  for (const auto& [one, other] : {std::pair(unit, target), std::pair(target, unit)}) {
    Unit& own = units[one];
    own.enemy = own.enemy.value_or(other);
    own.turn.fought = own.turn.fought || own.enemy == other;
    own.turn.contact = own.turn.may_form = false;
    // The charge is spent.
    own.order = own.order == Order::enter_combat ? std::nullopt : own.order;
  }
  if (result.defender_morale == Check::failed) {
    after_failed_check(target, dice);
  }
  if (result.attacker_morale == Check::failed) {
    after_failed_check(unit, dice);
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
}

}  // namespace volley::brigade
