#include "rulesets/brigade/rules/throws.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace volley::brigade {
namespace {

bool test(const Tables& tables, const Troops& unit, std::string_view what, int score, Dice& dice) {
  return dice.test(label(unit, what, dice), tables.dice, {.score = score, .modifiers = unit.modifiers});
}

void cite_formation(const Troops& unit, Dice& dice) {
  if (unit.formation == Formation::march_column && unit.stage != Stage::entering) {
    dice.ruling("march-column");
  }
}

bool strike(const Tables& tables, const Troops& unit, std::string_view what, int score, Dice& dice) {
  dice.ruling("striker-reads");
  cite_formation(unit, dice);
  const bool hit = test(tables, unit, what, score, dice);
  dice.reads("{}", hit ? "hits" : "misses");
  return hit;
}

/// A hit does no harm by itself: it forces a morale check.
Check take_hit(const Tables& tables, const Troops& unit, Dice& dice) {
  return check_morale(tables, unit, dice) ? Check::passed : Check::failed;
}

/// A side's modifiers in melee are to its blow.
Troops unmodified(const Troops& unit) { return {.name = unit.name, .stage = unit.stage}; }

bool crosses(Inches line, Inches from, Inches to) { return from > line && to <= line; }

bool dares(const Tables& tables, const Troops& unit, Inches line, Dice& dice) {
  dice.ruling("critical-distances");
  std::string what;
  if (dice.recording()) {
    what = line > 0 ? formatted("check at {}\"", line) : "check to close";
  }
  return test(tables, unit, what, tables.stages[unit.stage].morale, dice);
}

/// Where a failed check halts a unit that closes with the enemy, if one does.
std::optional<Inches> falter(const Tables& tables, const Troops& unit, Leg leg, const std::optional<Leg>& dared,
                             Dice& dice) {
  for (const Inches line : tables.critical_distances) {
    const bool passed_before = dared && crosses(line, dared->from, dared->to);
    if (crosses(line, leg.from, leg.to) && !passed_before && !dares(tables, unit, line, dice)) {
      return line;
    }
  }
  const bool closed_before = dared && dared->to == 0;
  if (leg.to == 0 && !closed_before && !dares(tables, unit, 0, dice)) {
    dice.ruling("stop-short");
    return std::min(leg.from, tables.stop_short);
  }
  return std::nullopt;
}

int throw_move(const Tables& tables, const Troops& unit, Dice& dice) {
  cite_formation(unit, dice);
  if (unit.stage == Stage::entering || unit.stage == Stage::routed) {
    dice.ruling(name_of(unit.stage));
  }
  const int inches =
      std::max(0, dice.roll(label(unit, "move", dice), tables.stages[unit.stage].move[unit.formation], unit.modifiers));
  dice.reads("{}\"", inches);
  return inches;
}

}  // namespace

std::string label(const Troops& unit, std::string_view what, const Dice& dice) {
  if (!dice.recording()) {
    return {};
  }
  return unit.name.empty() ? std::string(what) : formatted("{} {}", unit.name, what);
}

bool check_morale(const Tables& tables, const Troops& unit, Dice& dice) {
  if (unit.stage == Stage::entering) {
    dice.ruling("entering");
  }
  return test(tables, unit, "morale", tables.stages[unit.stage].morale, dice);
}

bool rally(const Tables& tables, const Troops& unit, Dice& dice) {
  return test(tables, unit, "rally", *tables.stages[unit.stage].rally, dice);
}

bool give_order(const Tables& tables, const Troops& unit, Order order, Dice& dice) {
  return test(tables, unit, name_of(order), *tables.stages[unit.stage].orders[order], dice);
}

Stage saving_throw(const Tables& tables, const Troops& brigade, Dice& dice) {
  dice.ruling("saving-throw");
  Troops thrower = unmodified(brigade);
  // Plus always helps, whichever way the throw is read.
  thrower.modifiers.umpire(brigade.modifiers.total() * (tables.save_keeps ? 1 : -1));
  const bool keeps =
      test(tables, thrower, "saving throw", *tables.stages[brigade.stage].save, dice) == tables.save_keeps;
  const Stage after = keeps ? brigade.stage : static_cast<Stage>(static_cast<int>(brigade.stage) + 1);
  dice.reads("{} {}", keeps ? "stays" : "now", name_of(after));
  return after;
}

FireResult fire(const Tables& tables, const Troops& firer, const std::optional<Troops>& target, Dice& dice) {
  if (firer.formation == Formation::artillery) {
    dice.ruling("gun-range");
  }
  if (!strike(tables, firer, "to hit", *tables.stages[firer.stage].fire[firer.formation], dice)) {
    return {};
  }
  return {.hit = true, .morale = target ? take_hit(tables, *target, dice) : Check::none};
}

MeleeResult melee(const Tables& tables, const Troops& attacker, const Troops& defender, Dice& dice) {
  const int blow = *tables.stages[attacker.stage].melee[attacker.formation];
  const Score reply = tables.stages[defender.stage].melee[defender.formation];
  if (!reply || !tables.stages[attacker.stage].orders[Order::enter_combat]) {
    dice.ruling("enter-combat");
  }
  if (reply && dice.recording()) {
    dice.together({label(attacker, "to hit", dice), label(defender, "to hit", dice)}, 2,
                  "the blows of {} ({}+), then {} ({}+)", attacker.name, blow - attacker.modifiers.total(),
                  defender.name, *reply - defender.modifiers.total());
  }
  MeleeResult result;
  result.attacker_scores = strike(tables, attacker, "to hit", blow, dice);
  if (reply) {
    result.defender_scores = strike(tables, defender, "to hit", *reply, dice);
  } else {
    dice.note("A unit that is {} does not strike back.", name_of(defender.stage));
  }
  if (result.attacker_scores) {
    result.defender_morale = take_hit(tables, reply ? unmodified(defender) : defender, dice);
  }
  if (result.defender_scores) {
    result.attacker_morale = take_hit(tables, unmodified(attacker), dice);
  }
  return result;
}

Inches rounded(Inches inches) { return std::round(inches * 100) / 100; }

Inches greatest_move(const Tables& tables, const Troops& unit) {
  return std::max(0.0, static_cast<Inches>(tables.stages[unit.stage].move[unit.formation].highest()));
}

Inches destination(const Tables& tables, Order order, Inches from, Inches inches) {
  if (order == Order::retreat) {
    return rounded(from + inches);
  }
  return std::max(rounded(from - inches), order == Order::enter_combat ? 0 : std::min(from, tables.stop_short));
}

bool is_critical(const Tables& tables, Stage stage, Inches from, Inches to) {
  return stage != Stage::entering && (to == 0 || std::ranges::any_of(tables.critical_distances, [&](Inches line) {
                                        return crosses(line, from, to);
                                      }));
}

MoveResult move(const Tables& tables, const Troops& unit, const Move& how, Dice& dice) {
  MoveResult result;
  if (!how.to) {
    result.thrown = throw_move(tables, unit, dice);
  }
  const int thrown = result.thrown.value_or(0);
  if (!how.from) {
    result.inches = thrown;
    return result;
  }
  const Leg leg = {.from = *how.from, .to = how.to ? *how.to : destination(tables, how.order, *how.from, thrown)};
  // A unit that already touches the enemy has nothing to dare unless it means to fight.
  const bool closes = leg.to < leg.from || how.order == Order::enter_combat;
  std::optional<Inches> halt;
  if (closes && unit.stage != Stage::entering) {
    halt = falter(tables, how.to ? unit : unmodified(unit), leg, how.dared, dice);
  }
  const Inches end = halt.value_or(leg.to);
  result.inches = rounded(std::abs(leg.from - end));
  result.distance = end;
  result.halted = halt.has_value();
  return result;
}

}  // namespace volley::brigade
