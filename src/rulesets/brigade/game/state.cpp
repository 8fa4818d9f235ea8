// What each result does to the books.

#include "rulesets/brigade/game/state.hpp"

#include <algorithm>

#include "volley/game/aim.hpp"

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

bool Battle::must_fight(UnitId unit) const {
  const auto strikes = [this](UnitId one) {
    const Troops stands = fighter(one);
    return tables->stages[stands.stage].melee[stands.formation].has_value();
  };
  const Unit& own = units[unit];
  if (own.turn.fought) {
    return false;
  }
  if (!own.enemy) {
    return own.turn.contact && strikes(unit);
  }
  const Unit& enemy = units[*own.enemy];
  const bool struck = enemy.enemy == unit && enemy.turn.fought;
  return !struck && (strikes(unit) || strikes(*own.enemy));
}

Inches Battle::enemy_front(SideId side) const {
  std::optional<Inches> front;
  for (const Unit& unit : units) {
    if (groups[unit.group].side != side) {
      front = std::min(unit.depth, front.value_or(unit.depth));
    }
  }
  return front.value_or(0);
}

Inches Battle::distance(UnitId unit) const {
  return std::max(0.0, rounded(units[unit].depth + enemy_front(side_of(unit))));
}

std::optional<Inches> Battle::known_distance(UnitId unit) const {
  // Only two sides fit on one line, where each one's moves change the other's distances.
  if (sides.size() != 2) {
    return units[unit].measured;
  }
  const auto unmeasured_enemy = [&](const Unit& other) {
    return !other.measured && groups[other.group].side != side_of(unit);
  };
  if (!units[unit].measured && std::ranges::any_of(units, unmeasured_enemy)) {
    return std::nullopt;
  }
  return distance(unit);
}

Inches Battle::least_range(UnitId unit, UnitId target) const {
  if (side_of(unit) == side_of(target)) {
    return 0;
  }
  if (const std::optional<Inches> range = measured_range(unit, target)) {
    return *range;
  }
  if (const std::optional<Inches> range = distance(unit, target)) {
    return *range;
  }
  return std::max(known_distance(unit).value_or(0), known_distance(target).value_or(0));
}

std::optional<Inches> Battle::distance(UnitId one, UnitId other) const {
  if (sides.size() != 2 || !are_enemies(one, other) || !known_distance(one) || !known_distance(other)) {
    return std::nullopt;
  }
  // The line has no breadth, so a slanting shot is longer than it shows.
  const Inches on_line = std::max(0.0, rounded(units[one].depth + units[other].depth));
  return measured_range(one, other).value_or(on_line) == on_line ? std::optional(on_line) : std::nullopt;
}

std::optional<Inches> Battle::measured_range(UnitId unit, UnitId target) const {
  return sightings.range(units[unit].name, units[target].name);
}

std::optional<UnitId> Battle::last_target(UnitId unit) const {
  const std::string* name = sightings.target_of(units[unit].name);
  const auto found = name != nullptr ? std::ranges::find(units, *name, &Unit::name) : units.end();
  return found == units.end() ? std::nullopt : std::optional(UnitId{static_cast<int>(found - units.begin())});
}

Inches Battle::gap() const { return std::max(0.0, rounded(enemy_front(first_side) + enemy_front(second_side))); }

void Battle::place(UnitId unit, Inches from_enemy) {
  units[unit].depth = rounded(from_enemy - enemy_front(side_of(unit)));
  units[unit].measured = from_enemy;
}

void Battle::place_within(UnitId unit, UnitId target, Inches range) {
  if (side_of(unit) == side_of(target)) {
    return;
  }
  if (range < distance(unit)) {
    place(unit, range);
  }
  if (range < rounded(units[unit].depth + units[target].depth)) {
    units[target].depth = rounded(range - units[unit].depth);
  }
  // A range is a unit's distance only if no enemy is nearer.
  for (const UnitId one : {unit, target}) {
    const Inches nearest = sides.size() == 2 ? distance(one) : units[one].measured.value_or(range);
    if (range <= nearest) {
      units[one].measured = range;
    }
  }
}

void Battle::forget_all_ranges() {
  for (const UnitId unit : units.ids()) {
    forget_ranges(*this, unit);
  }
}

void Battle::line_up(Inches apart) {
  forget_all_ranges();
  const Inches half = rounded(apart / 2);
  for (Unit& unit : units) {
    unit.depth = groups[unit.group].side == first_side ? half : rounded(apart - half);
    unit.measured = apart;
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

void Battle::forget_distances() {
  forget_all_ranges();
  for (Unit& unit : units) {
    unit.measured.reset();
  }
}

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
