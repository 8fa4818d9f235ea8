// Moving, rallying, and the turns of a fight.

#include <algorithm>
#include <cmath>
#include <limits>

#include "rulesets/retreat/actions.hpp"
#include "rulesets/retreat/game_verbs.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "rulesets/retreat/road_verbs.hpp"
#include "rulesets/retreat/tactics.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr Tag back = {"back", "away from the enemy, which only matters to auto"};
constexpr Tag enemy = {"enemy", "play only the next Russian unit, or the one named"};

/// No further than its nearest enemy, on the line that `auto` plays on.
int room_ahead(Campaign& game, const Unit& unit) {
  const Unit* foe = nearest_foe(game, unit);
  return foe == nullptr ? 0 : std::abs(foe->action->position - unit.action->position);
}

Objection objection_to(const Unit& unit, const Hindrance& hindrance) {
  if (!hindrance) {
    return {};
  }
  return {formatted("{} {}.", unit.name, hindrance.why), formatted(fmt::runtime(hindrance.cure), unit.handle())};
}

struct Mover {
  Unit* unit;
  Move move;
};

std::string describe(const Mover& mover) {
  const bool routing = mover.unit->action->heart == Heart::routing;
  return formatted("{}, {}", routing ? "rout" : mover.move.half ? "half move" : "move", mover.unit->name);
}

int move_unit(const Scene& scene, const Mover& mover, bool backwards) {
  Unit& unit = *mover.unit;
  const bool routing = unit.action->heart == Heart::routing;
  const int inches = throw_move_for(scene.book, unit, mover.move, scene.dice);
  if (!routing) {
    break_off(scene, unit);
  }
  make_move(scene.game, unit, backwards || routing ? -inches : std::min(inches, room_ahead(scene.game, unit)));
  scene.routine("{} {} {}\". Chips left: {}.", unit.name, routing ? "routs" : "moves", inches, unit.action->chips);
  return inches;
}

/// Each unit throws for itself, and the result is the shortest of their moves.
Action play_move(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  const Rulebook& book = retreat.book();
  const auto& tables = book.get<MoveTables>();
  std::vector<Mover> movers;
  for (const int id : args.own.units()) {
    Unit& unit = fighting_unit(retreat, id);
    check_may(args, unit, why_not_move(unit));
    movers.push_back({&unit, move_of(unit)});
    movers.back().move.modifiers = tables.modifiers.apply(args.own.tags(tables.modifiers)).umpire(args.own.umpire());
  }
  if (movers.empty()) {
    refuse("Name the units that move. \"status\" lists the names.");
  }
  const auto shortest = [movers](FunctionRef<int(const Mover&)> inches_of) {
    int least = std::numeric_limits<int>::max();
    for (const Mover& mover : movers) {
      least = std::min(least, inches_of(mover));
    }
    return least;
  };
  Action asked = question(
      movers.size() == 1 ? describe(movers[0]) : with_words("move", args),
      [&book, shortest](Dice& dice) {
        return shortest([&](const Mover& mover) { return throw_move_for(book, *mover.unit, mover.move, dice); });
      },
      move_fields, [](int /*inches*/) { return std::string(); });
  asked.resolve = [&retreat, shortest, backwards = args.own.has(back)](Dice& dice, Verdict& verdict) {
    verdict.narrative = retreat.tell(dice, [&](const Scene& scene) {
      move_fields(shortest([&](const Mover& mover) { return move_unit(scene, mover, backwards); }), verdict.record);
    });
  };
  return asked;
}

Action play_rally(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  Unit& unit = fighting_unit(retreat, args.own.unit("the unit that rallies"));
  check_may(args, unit, why_not_rally(retreat.game, unit));
  return retreat.command("rally", [&unit](const Scene& scene) { rally(scene, unit); });
}

/// The melees that have yet to be fought this turn.
Objection rounds_due(const Campaign& game) {
  std::vector<std::string> pairs;
  std::string cure;
  for (const Unit& unit : game.units) {
    if (!owes_round(game, unit)) {
      continue;
    }
    const Unit& foe = game.units[*unit.action->contact];
    const bool listed_already = &foe < &unit && owes_round(game, foe) && &game.units[*foe.action->contact] == &unit;
    if (listed_already) {
      continue;
    }
    pairs.push_back(formatted("{} with {}", unit.name, foe.name));
    if (cure.empty()) {
      cure = formatted(R"(Type "melee {} {}" to fight on.)", unit.handle(), foe.handle());
    }
  }
  if (pairs.empty()) {
    return {};
  }
  return {formatted("Still to fight hand to hand this turn: {}.", listed(pairs)), cure};
}

/// The routing units that have yet to run this turn.
Objection routs_due(const Campaign& game) {
  std::vector<std::string> names;
  std::vector<std::string> handles;
  bool may_rally = false;
  for (const Unit& unit : game.units) {
    if (owes_rout(unit)) {
      names.push_back(unit.name);
      handles.push_back(unit.handle());
      may_rally = may_rally || !why_not_rally(game, unit);
    }
  }
  if (names.empty()) {
    return {};
  }
  return {formatted("Routing, and still to run this turn: {}.", listed(names)),
          formatted(R"(Type "move {}"{}.)", join(handles, " "),
                    may_rally ? R"(, or "rally" a unit that is behind friends or has an officer with it)" : "")};
}

/// All that must be done before the turn ends.
Objection all_due(const Campaign& game) {
  const Objection rounds = rounds_due(game);
  const Objection routs = routs_due(game);
  if (rounds && routs) {
    return {rounds.why + ' ' + routs.why, rounds.cure + ' ' + routs.cure};
  }
  return rounds ? rounds : routs;
}

Action play_next(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  args.forbid_unless_forced(all_due(retreat.game));
  return retreat.command("next", [](const Scene& scene) {
    // The umpire may have changed the count.
    check_attack(scene);
    scene.routine("Turn {} of the fight.", scene.game.fight->turn + 1);
    next_turn(scene);
    if (scene.game.fight->unready > 0) {
      scene.fact("The Russians have not yet turned out.");
    }
    if (const Objection due = all_due(scene.game)) {
      scene.routine("{}", due.why);
      scene.hint("{}", due.cure);
    }
  });
}

Action play_end(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  args.forbid_unless_forced(rounds_due(retreat.game));
  return retreat.command("end of the fight", end_fight);
}

Action play_enemy(Retreat& retreat, Arguments& args) {
  const std::optional<int> id = args.own.typed("NAME") ? args.own.unit("the Russian unit") : next_russian(retreat.game);
  if (!id && is_won(retreat.game)) {
    forbid("No Russian unit stands. \"end\" closes the fight.");
  }
  if (!id) {
    forbid("No Russian unit is left to act this turn. \"next\" starts another.");
  }
  Unit& unit = fighting_unit(retreat, *id);
  if (unit.french()) {
    refuse("{} is French. Name a Russian unit, or none.", unit.name);
  }
  if (const Objection objection = objection_to(unit, why_not_act(unit))) {
    forbid("{}{}{}", objection.why, objection.cure.empty() ? "" : " ", objection.cure);
  }
  const std::optional<Inches> range = args.own.range();
  return retreat.command("the enemy acts, " + unit.name, [&unit, range](const Scene& scene) {
    if (const Unit* foe = nearest_foe(scene.game, unit); range && foe != nullptr) {
      unit.action->position = foe->action->position + static_cast<int>(std::ceil(*range));
    }
    scene.dice.ruling("tactics");
    unit.action->played = false;
    if (!activate(scene, unit)) {
      scene.routine("{} stays where it is.", unit.name);
    }
    if (const std::optional<int> following = next_russian(scene.game)) {
      scene.routine("{} acts next.", scene.game.units[*following].name);
    } else if (strength_of(scene.game, false).steady_units > 0) {
      scene.routine("The Russians have done for this turn.");
    }
  });
}

Action play_auto(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  if (args.own.has(enemy) || args.own.typed("NAME")) {
    return play_enemy(retreat, args);
  }
  if (args.own.range()) {
    refuse("A range is for one unit's turn. Type \"auto enemy\" with it, or leave it out.");
  }
  Action asked = retreat.command("the referee plays the fight", [](const Scene& scene) {
    play_fight(scene);
    end_fight(scene);
  });
  asked.brief = true;
  return asked;
}

}  // namespace

void check_fight(const Retreat& retreat, Arguments& args) {
  retreat.check_playing(args);
  if (!retreat.game.fight) {
    const std::string cure = retreat.game.pending.empty() ? "\"march\" plays the next turn." : retreat.asking();
    forbid("No fight is open: a card opens one. {}", cure);
  }
}

Unit& fighting_unit(Retreat& retreat, int id) {
  if (id >= first_cart) {
    refuse("{} is a cart. Name a unit.", retreat.game.carts[id - first_cart].name);
  }
  Unit& unit = retreat.game.units[id];
  if (!unit.action || unit.body.men.empty()) {
    forbid("{} has no man left. Name another unit.", unit.name);
  }
  return unit;
}

void check_may(Arguments& args, const Unit& unit, const Hindrance& hindrance) {
  args.forbid_unless_forced(objection_to(unit, hindrance));
}

constexpr Verb game_move_verb = {
    .name = "move",
    .about = "move units in a fight; a foot unit's second move is a half",
    .examples = "move g1\nmove c1 c2 rough",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          words.unit("the units that move").add(back).add(book.get<MoveTables>().modifiers).umpire("the inches");
        },
    .play = on<Retreat, play_move>};

constexpr Verb rally_verb = {
    .name = "rally",
    .about = "end a rout, once the unit is behind friends or an officer reaches it",
    .examples = "rally l2",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the routing unit"); },
    .play = on<Retreat, play_rally>};

constexpr Verb next_verb = {
    .name = "next", .about = "start the next turn of a fight", .examples = "next", .play = on<Retreat, play_next>};

constexpr Verb end_verb = {
    .name = "end", .about = "close the fight and settle morale", .examples = "end", .play = on<Retreat, play_end>};

constexpr Verb auto_verb = {.name = "auto",
                            .about = "let the referee play the fight to its end, or only the Russians",
                            .examples = "auto\nauto enemy\nauto c2 7",
                            .words =
                                [](const Rulebook& /*book*/, Vocabulary& words) {
                                  words.add(enemy).unit("the Russian unit to play");
                                  words.range("how far that unit is from the nearest French, if you have measured");
                                },
                            .play = on<Retreat, play_auto>};

}  // namespace volley::retreat
