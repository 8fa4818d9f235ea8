#include "rulesets/retreat/game/turn.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/rules/hits.hpp"

namespace volley::retreat {
namespace {

void turn_out(const Scene& scene, const FightTables& tables) {
  const bool fights = scene.dice.roll("they turn out", tables.turn_out) % 2 != 0;
  scene.dice.reads("{}", fights ? "odd: they fight" : "even: they run");
  scene.dice.ruling("battery");
  if (fights) {
    scene.decisive("The Russians turn out to fight.");
  } else {
    scene.decisive("The Russians turn out, and run.");
    all_russians(scene.game, Heart::fled);
  }
}

void begin_turn(const Scene& scene, const FightTables& tables, Unit& unit) {
  Activity& action = *unit.action;
  action.chips = chips_for(tables, *scene.game.fight, unit);
  action.moves = 0;
  action.fired = action.closing = action.played = action.fought = false;
  action.charging.reset();
  Body& body = unit.body;
  body.men.rest();
  for (int& turns : body.dying) {
    --turns;
  }
  if (const auto died = std::erase_if(body.dying, [](int turns) { return turns <= 0; }); died > 0) {
    scene.routine("Dead of their wounds: {} of {}.", died, unit.name);
  }
  body.bolting = unit.present() && body.men.mounted() > 0 ? body.bolting : 0;
  if (body.bolting > 0) {
    --body.bolting;
    const int inches = scene.dice.roll("bolting", scene.tables<HitTables>().bolt_inches);
    shift(scene.game, unit, -inches);
    action.chips = 0;
    scene.dice.ruling("bolting");
    scene.routine("{} is carried {}\" away by a bolting horse.", unit.name, inches);
  }
}

}  // namespace

int chips_for(const FightTables& tables, const Fight& fight, const Unit& unit) {
  if (!unit.present() || (!unit.french() && fight.unready > 0)) {
    return 0;
  }
  if (unit.officer()) {
    return tables.officer_chips;
  }
  return unit.rides() ? tables.rider_chips : tables.foot_chips;
}

void next_turn(const Scene& scene) {
  Fight& fight = *scene.game.fight;
  const auto& tables = scene.tables<FightTables>();
  // The umpire may have changed the count.
  check_attack(scene);
  ++fight.turn;
  scene.routine("Turn {} of the fight.", fight.turn);
  report_round(scene);
  fight.russians_go = fight.attacked;
  fight.unready = std::max(0, fight.unready - 1);
  if (fight.unready == 0 && std::exchange(fight.may_surrender, false)) {
    turn_out(scene, tables);
  }
  for (Unit& unit : scene.game.units) {
    if (unit.action) {
      begin_turn(scene, tables, unit);
    }
  }
  if (fight.unready > 0) {
    scene.routine("The Russians have not yet turned out.");
  }
}

std::optional<UnitId> next_russian(const Campaign& game) {
  const auto found = std::ranges::find_if(game.units, [](const Unit& unit) {
    return !unit.french() && unit.present() && unit.action->chips > 0 && !unit.action->played;
  });
  return found == game.units.end() ? std::nullopt : std::optional(game.id_of(*found));
}

void hand_over(Campaign& game, const Unit& acted) { game.fight->russians_go = acted.french(); }

bool can_act(const Campaign& game, SideId side) {
  if (side == second_side) {
    return next_russian(game).has_value();
  }
  return std::ranges::any_of(
      game.units, [](const Unit& unit) { return unit.french() && unit.present() && unit.action->chips > 0; });
}

std::optional<SideId> side_to_act(const Campaign& game) {
  if (game.handover) {
    const SideId players = opponent_of(game.handover->side);
    return can_act(game, players) ? std::optional(players) : std::nullopt;
  }
  const bool french_can = can_act(game, first_side);
  if (can_act(game, second_side) && (game.fight->russians_go || !french_can)) {
    return second_side;
  }
  return french_can ? std::optional(first_side) : std::nullopt;
}

}  // namespace volley::retreat
