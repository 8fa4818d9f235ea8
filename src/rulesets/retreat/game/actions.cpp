#include "rulesets/retreat/game/actions.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/report.hpp"

namespace volley::retreat {
namespace {

/// The unit holds one of those who are still upon it, if there are any.
void turn_to_next_foe(Campaign& game, Unit& unit) {
  const UnitId id = game.id_of(unit);
  unit.action->contact.reset();
  unit.action->fought = false;
  for (const Unit& other : game.units) {
    if (other.action && other.action->contact == id) {
      unit.action->contact = game.id_of(other);
      unit.action->fought = other.action->fought;
      return;
    }
  }
}

Gait gait_of(const Unit& unit) {
  if (unit.kit.is_gun()) {
    return Gait::hauled;
  }
  if (unit.rides()) {
    return Gait::mounted;
  }
  return unit.body.men.any_fit() ? Gait::foot : Gait::wounded;
}

}  // namespace

void break_contact(Campaign& game, Unit& unit) {
  if (!unit.action->contact) {
    return;
  }
  const UnitId id = game.id_of(unit);
  unit.action->contact.reset();
  unit.action->fought = false;
  for (Unit& other : game.units) {
    if (other.action && other.action->contact == id) {
      turn_to_next_foe(game, other);
    }
  }
}

void flee(const Scene& scene, std::span<Unit* const> units) {
  report_flight(scene, units);
  for (Unit* unit : units) {
    break_contact(scene.game, *unit);
    detach_officer(scene.game, *unit);
    pass(*unit->action);
    unit->action->heart = Heart::fled;
  }
  check_attack(scene);
}

void attach_officer(const Scene& scene, Unit& officer, Unit& unit) {
  Campaign& game = scene.game;
  detach_officer(game, officer);
  officer.action->leads = game.id_of(unit);
  unit.action->led = true;
  officer.action->position = unit.action->position;
  lose_track(game, officer);
  if (unit.routing()) {
    scene.fact("{} joins {}.", officer.name, unit.name);
    rally(scene, unit);
  } else {
    scene.routine("{} joins {}.", officer.name, unit.name);
  }
}

void detach_officer(Campaign& game, Unit& officer) {
  const std::optional<UnitId> left = std::exchange(officer.action->leads, std::nullopt);
  if (left) {
    const auto leads_it = [&](const Unit& other) { return other.action && other.action->leads == left; };
    game.units[*left].action->led = std::ranges::any_of(game.units, leads_it);
  }
}

void spend_chip(Activity& action) {
  action.chips = std::max(0, action.chips - 1);
  action.closing = false;
}

void take_body(const Scene& scene, Unit& unit, const Body& body) {
  const int killed = body.killed - unit.body.killed;
  if (body.bolting > unit.body.bolting) {
    unit.action->chips = 0;
    unit.action->closing = false;
    break_contact(scene.game, unit);
    scene.story("A bolting horse carries {} off.", unit.name);
  }
  unit.body = body;
  if (unit.french()) {
    count_lost(scene.game, unit, killed, Fate::dead);
  }
  if (body.men.empty()) {
    break_contact(scene.game, unit);
    detach_officer(scene.game, unit);
    scene.decisive("{} has no man left.", unit.name);
  }
}

void shift(Campaign& game, Unit& unit, int inches) {
  const int position = unit.action->position + (unit.french() ? inches : -inches);
  move_to(game, unit, std::clamp(position, -limits::table_number, limits::table_number));
  break_contact(game, unit);
}

void all_russians(Campaign& game, Heart heart) {
  for (Unit& unit : game.units) {
    if (!unit.french() && unit.present()) {
      unit.action->heart = heart;
      unit.action->chips = 0;
      break_contact(game, unit);
      game.prisoners += heart == Heart::surrendered ? unit.body.men.size() : 0;
    }
  }
  game.fight->may_surrender = false;
}

void check_attack(const Scene& scene) {
  const int run_at = scene.game.fight->run_at;
  if (run_at == 100) {
    return;
  }
  const Strength russians = strength_of(scene.game, false);
  const auto remains = [](const Unit& unit) { return !unit.french() && unit.present(); };
  if (std::ranges::any_of(scene.game.units, remains) && russians.out * 100 >= russians.men * run_at) {
    scene.dice.ruling("flank-attack");
    scene.decisive("With {} of {} down or routed, all the Russians run.", russians.out, russians.men);
    all_russians(scene.game, Heart::fled);
  }
}

void break_off(const Scene& scene, Unit& unit) {
  if (const std::optional<UnitId> contact = unit.action->contact) {
    scene.dice.ruling("locked");
    scene.fact("{} breaks off from {}.", unit.name, scene.game.units[*contact].name);
    break_contact(scene.game, unit);
  }
}

Move move_of(const Unit& unit) {
  const Gait gait = gait_of(unit);
  return {.gait = gait,
          .half = unit.is_foot() && unit.action->moves > 0,
          .pullers_short = gait == Gait::hauled ? std::max(0, unit.pullers - unit.body.men.fit()) : 0};
}

bool runs_in_rout(const Unit& unit) { return unit.routing() && gait_of(unit) != Gait::wounded; }

int throw_move_for(const Campaign& game, const Unit& unit, const Modifiers& ground, Dice& dice) {
  Move move = move_of(unit);
  move.modifiers = ground;
  if (!runs_in_rout(unit)) {
    return throw_move(game.tables<MoveTables>(), move, dice);
  }
  const int inches = std::max(0, dice.roll("rout", game.tables<MoraleTables>().rout, ground));
  dice.reads("{}\"", inches);
  return inches;
}

void make_move(Campaign& game, Unit& unit, int inches) {
  Activity& action = *unit.action;
  spend_chip(action);
  ++action.moves;
  action.charging.reset();
  // A charge waits only under `solo`, and cannot land on a unit that has gone.
  if (game.handover) {
    for (Unit& other : game.units) {
      if (other.action && other.action->charging == game.id_of(unit)) {
        other.action->charging.reset();
      }
    }
  }
  action.closing = inches >= 0 && action.heart == Heart::steady;
  shift(game, unit, inches);
}

void tell_move(const Scene& scene, const Unit& unit, int inches) {
  scene.routine("{} {} {}\". Chips left: {}.", unit.name, unit.routing() ? "routs" : "moves", inches,
                unit.action->chips);
}

void pass(Activity& action) {
  action.chips = 0;
  action.closing = false;
}

void rally(const Scene& scene, Unit& unit) {
  unit.action->heart = Heart::steady;
  scene.fact("{} rallies.", unit.name);
}

Nerve nerve_of(const Campaign& game, const Unit& unit) {
  Nerve nerve = {.base = unit.french() ? game.morale : game.tables<MoraleTables>().base[unit.troops],
                 .panic = unit.action->chips == 0};
  nerve.tags.set(MoraleTag::elite, unit.kit.elite).set(MoraleTag::officer, unit.officer() || unit.action->led);
  return nerve;
}

void react(const Scene& scene, Unit& unit, Reaction reaction, int inches) {
  Activity& action = *unit.action;
  if (reaction == Reaction::steady) {
    scene.routine("{} {}.", unit.name, action.heart == Heart::steady ? "stands" : "is no worse");
    return;
  }
  shift(scene.game, unit, -inches);
  action.closing = false;
  if (reaction == Reaction::falls_back) {
    scene.routine("{} falls back {}\".", unit.name, inches);
    scene.story("{} gives ground.", unit.name);
    return;
  }
  detach_officer(scene.game, unit);
  // The rout counts as its move.
  spend_chip(action);
  ++action.moves;
  action.has_routed = true;
  action.heart = std::max(action.heart, reaction == Reaction::routs ? Heart::routing : Heart::fled);
  action.chips = reaction == Reaction::routs ? action.chips : 0;
  scene.routine("{} {} {}\"{}.", unit.name, name_of(reaction), inches, reaction == Reaction::flees ? ", for good" : "");
  scene.story("{} {}.", unit.name, reaction == Reaction::flees ? "flees the field" : "breaks and runs");
}

}  // namespace volley::retreat
