#include "rulesets/brigade/game/move.hpp"

#include <cmath>

#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

/// Where a unit's move of this turn starts, if the game knows.
std::optional<Inches> start_of(const Battle& battle, UnitId unit) {
  const Unit::Turn& turn = battle.units[unit].turn;
  if (turn.reckoned) {
    return turn.reckoned->from;
  }
  const std::optional<Inches> known = turn.thrown ? std::nullopt : battle.known_distance(unit);
  return known <= limits::table_number ? known : std::nullopt;
}

/// Whether a unit may go between two measured distances.
Bar bars_leg(const Battle& battle, UnitId unit, Leg leg) {
  const Unit& own = battle.units[unit];
  const Inches inches = rounded(std::abs(leg.from - leg.to));
  const Inches greatest = greatest_move(*battle.tables, battle.troops(unit));
  if (own.course() == Order::retreat && (leg.to < leg.from || (own.level == Level::running && inches == 0))) {
    return {"is going to the rear", "It must end farther from the enemy than it starts."};
  }
  if (own.course() != Order::retreat && leg.to > leg.from) {
    return {"has no order to retreat", "Give it one: orders {0} retreat.",
            Act{.kind = Act::Kind::order, .order = Order::retreat}};
  }
  if (leg.to == 0 && own.course() != Order::enter_combat) {
    return {"has no order to enter combat", "Stop short of the enemy."};
  }
  if (own.turn.thrown && inches > *own.turn.thrown) {
    return {"did not throw enough to go so far", "Leave out to=, and it moves as far as it threw."};
  }
  if (!own.turn.thrown && inches > greatest) {
    return {.why = "cannot go so far: its greatest move is {}\"",
            .cure = "Measure it again, or leave out to= to throw for the move.",
            .inches = greatest};
  }
  return {};
}

/// The players' tape overrules the game, but they should know if that spares a unit a check.
void note_leap(const Battle& battle, UnitId unit, Inches from, Dice& dice) {
  const std::optional<Inches> known = start_of(battle, unit);
  if (known && from > 0 && is_critical(*battle.tables, battle.stage_of(unit), *known, from)) {
    dice.note("The game had {} at {}\". It starts at {}\" as measured.", battle.units[unit].name, *known, from);
  }
}

}  // namespace

void require_start(const Move& how) {
  if (how.to && !how.from) {
    refuse("to={0} needs the distance before the move too, such as: from={1} to={0}", *how.to, rounded(*how.to + 5));
  }
}

Order heading_between(Inches from, Inches to) {
  if (to == 0) {
    return Order::enter_combat;
  }
  return to < from ? Order::advance : Order::retreat;
}

Move move_of(const Battle& battle, UnitId unit, const Move& typed) {
  const Unit& own = battle.units[unit];
  Move how = typed;
  how.order = own.course().value_or(battle.stage_of(unit) == Stage::routed ? Order::retreat : Order::advance);
  if (!typed.from && !typed.to) {
    // A second throw, which the umpire has allowed, goes on from where the first ended.
    how.from = own.turn.reckoned ? battle.known_distance(unit) : start_of(battle, unit);
    return how;
  }
  how.from = typed.from ? typed.from : start_of(battle, unit);
  require_start(how);
  how.dared = own.turn.reckoned;
  if (how.to && *how.to != *how.from) {
    how.order = heading_between(*how.from, *how.to);
  } else if (!how.to && own.turn.thrown) {
    how.to = destination(*battle.tables, how.order, *how.from, *own.turn.thrown);
  }
  return how;
}

Bar bars_distances(const Battle& battle, UnitId unit, const Move& typed) {
  const Unit& own = battle.units[unit];
  // Distances may follow the throw, in a command of their own. One that starts where the move ended is a second move.
  const std::optional<Leg>& made = own.turn.reckoned;
  const bool moves_again = made && made->to != made->from && typed.from == made->to;
  const bool follows_throw =
      (typed.from || typed.to) && own.turn.thrown && !moves_again && own.course() && !own.enemy && !own.turn.fought;
  if (const Bar bar = follows_throw ? Bar() : battle.bars_move(unit); bar || !typed.to) {
    return bar;
  }
  return bars_leg(battle, unit, {.from = move_of(battle, unit, typed).from.value_or(0), .to = *typed.to});
}

void enter_move(Battle& battle, UnitId unit, const Move& typed, const Move& how, const MoveResult& result, Dice& dice) {
  if (typed.from) {
    note_leap(battle, unit, *typed.from, dice);
  }
  if (typed.from || typed.to) {
    battle.place(unit, how.from.value_or(0));
  }
  battle.after_move(unit, how, result, dice);
  if (typed.from || !how.from) {
    return;
  }
  dice.ruling("distances");
  if (!typed.to && !result.halted) {
    // The players may still measure it for themselves.
    battle.units[unit].turn.thrown = result.thrown;
    battle.units[unit].turn.reckoned = Leg{.from = *how.from, .to = result.distance.value_or(0)};
  }
}

}  // namespace volley::brigade
