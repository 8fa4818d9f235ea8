#include "rulesets/skirmish/game/turn.hpp"

#include <algorithm>
#include <utility>

#include "volley/game/aim.hpp"

namespace volley::skirmish {
namespace {

void reach(Skirmish& game, Phase phase) { game.phase = std::max(game.phase, phase); }

void leave_place(Skirmish& game, UnitId id) {
  game.units[id].cover = Cover::none;
  game.units[id].left_place = true;
  forget_ranges(game, id);
}

bool either_gave_ground(const Skirmish& game, Pair pair) {
  return game.units[pair.attacker].doings.driven_back || game.units[pair.defender].doings.driven_back;
}

/// Ends those of this man's contacts that have been fought, and that either man has left.
void part(Skirmish& game, UnitId id) {
  std::erase_if(game.contacts, [&](Pair pair) {
    return pair.has(id) && either_gave_ground(game, pair) && has_pair(game.fought, pair);
  });
}

/// The fights of a turn happen at once, so one that is still to be entered outlasts the ground given in another.
void give_ground(Skirmish& game, UnitId id, Inches inches) {
  Man& man = game.units[id];
  leave_place(game, id);
  game.distance_line.fall_back(id, inches);
  if (game.phase != Phase::melee) {
    game.break_contact(id);
  } else if (!man.doings.driven_back) {
    man.doings.driven_back = true;
    part(game, id);
  }
}

void fall_back(Skirmish& game, const std::vector<UnitId>& men) {
  for (const UnitId id : men) {
    game.units[id].doings.disturbed = true;
    game.units[id].cower();
    give_ground(game, id, game.book().get<MoraleTables>().fall_back);
  }
}

void record_death(Skirmish& game, UnitId id, Dice& dice) {
  // All who were at him have spent their turn's fight on him.
  for (const Pair pair : game.contacts) {
    if (pair.has(id) && game.phase == Phase::melee) {
      game.units[pair.other_than(id)].doings.engaged = true;
    }
  }
  game.break_contact(id);
  const Man& man = game.units[id];
  if (man.rank == Rank::officer) {
    dice.ruling("leaders");
    game.fallen.push_back(id);
  } else if (man.rank == Rank::nco) {
    dice.ruling("leaders");
    fall_back(game, game.men_left(man.group));
  }
}

/// Takes a man's body as a rule left it.
void suffer(Skirmish& game, UnitId id, const Body& after, Dice& dice) {
  const Body before = std::exchange(game.units[id].body, after);
  if (after.dead && !before.dead) {
    record_death(game, id, dice);
  } else if (after.wounds > before.wounds) {
    game.units[id].lost_next = Lost::wound;
    dice.ruling("wound-turn");
  }
}

void rest(Skirmish& game, UnitId id, Dice& dice) {
  Man& man = game.units[id];
  const bool idle = man.doings.activity == Activity::nothing && man.lost == Lost::no && !man.doings.disturbed;
  if (idle && man.body.endurance < game.book().get<MenTables>().full_endurance && !game.in_contact(id)) {
    ++man.body.endurance;
    dice.note("{} rests: endurance {}.", man.name, man.body.endurance);
    dice.ruling("rest");
  }
}

void check_reload(const Skirmish& game, Man& man, Dice& dice) {
  const bool interrupted = man.doings.activity != Activity::reloaded || man.doings.disturbed;
  if (interrupted && man.to_load > 0 && man.to_load < game.reload_turns(man)) {
    man.to_load = game.reload_turns(man);
    dice.note("{} broke off his reload, and must start it again.", man.name);
    dice.ruling("reload-interrupted");
  }
}

}  // namespace

void record_shot(Skirmish& game, const Aim& aim, const FireResult& result, Dice& dice) {
  Man& firer = game.units[aim.firer];
  firer.doings.activity = Activity::shot;
  firer.to_load = game.reload_turns(firer);
  suffer(game, aim.target, result.target, dice);
  if (aim.bystander) {
    suffer(game, *aim.bystander, result.bystander, dice);
  }
  if (result.cowers) {
    game.units[aim.target].cower();
  }
}

void record_response(Skirmish& game, UnitId id, bool passed) {
  reach(game, Phase::movement);
  game.units[id].doings.response = passed ? Response::passed : Response::failed;
  // The players may move him without saying so.
  if (passed) {
    forget_ranges(game, id);
  }
}

void record_move(Skirmish& game, UnitId id, Inches inches, bool running, std::optional<UnitId> enemy) {
  Man& man = game.units[id];
  man.doings.activity = Activity::moved;
  leave_place(game, id);
  if (running) {
    spend_endurance(man.body);
  }
  game.break_contact(id);
  if (enemy) {
    game.make_contact({id, *enemy});
    game.distance_line.set_gap(id, *enemy, 0);
  } else {
    game.distance_line.advance(id, inches);
  }
}

void record_action(Skirmish& game, UnitId id, Drill action) {
  reach(game, Phase::actions);
  Man& man = game.units[id];
  man.doings.activity = action == Drill::reload ? Activity::reloaded : Activity::acted;
  if (action == Drill::reload) {
    man.to_load = std::max(0, man.to_load - 1);
  } else if (action == Drill::fix || action == Drill::unfix) {
    man.bayonet = action == Drill::fix;
  } else {
    man.sword = action == Drill::draw;
  }
}

void record_melee(Skirmish& game, Pair pair, const MeleeResult& result, Dice& dice) {
  reach(game, Phase::melee);
  game.fought.push_back(pair);
  const bool in_contact = has_pair(game.contacts, pair);
  if (!in_contact) {
    leave_place(game, pair.attacker);
    game.make_contact(pair);
    game.distance_line.set_gap(pair.attacker, pair.defender, 0);
  }
  for (const UnitId id : {pair.attacker, pair.defender}) {
    Doings& doings = game.units[id].doings;
    doings.disturbed = true;
    doings.engaged = doings.engaged || in_contact || id == pair.attacker;
    doings.opening = doings.opening.value_or(game.units[id].body.wear());
  }
  suffer(game, pair.attacker, result.attacker, dice);
  suffer(game, pair.defender, result.defender, dice);
  if (result.loser != Loser::none) {
    const UnitId loser = pair.beaten(result.loser);
    game.units[loser].lost_next = Lost::cowering;
    give_ground(game, loser, result.stagger);
  }
  if (either_gave_ground(game, pair)) {
    part(game, pair.attacker);
  }
}

void record_witnesses(Skirmish& game, const std::vector<UnitId>& men) {
  fall_back(game, men);
  if (!game.fallen.empty()) {
    game.fallen.erase(game.fallen.begin());
  }
}

void record_withdrawal(Skirmish& game, const std::vector<GroupId>& squads) {
  for (const GroupId squad : squads) {
    game.groups[squad].withdrawn = true;
    for (const UnitId id : game.units_of(squad)) {
      forget_ranges(game, id);
    }
  }
  game.clear_contacts();
}

void end_turn(Skirmish& game, Dice& dice) {
  std::erase_if(game.contacts, [&](Pair pair) { return either_gave_ground(game, pair); });
  for (const UnitId id : game.units.ids()) {
    Man& man = game.units[id];
    if (game.on_table(id)) {
      rest(game, id, dice);
      check_reload(game, man, dice);
    }
    man.lost = std::exchange(man.lost_next, Lost::no);
    man.doings = {};
  }
  ++game.turn;
  game.phase = Phase::shooting;
  game.initiative.reset();
  game.fought.clear();
  game.fallen.clear();
}

}  // namespace volley::skirmish
