#include "rulesets/skirmish/game/turn.hpp"

#include <algorithm>
#include <utility>

namespace volley::skirmish {
namespace {

constexpr Hindrance no_firearm = "has no musket or rifle";
constexpr Hindrance sword_in_hand = "dropped his weapon to draw his sword, and must sheathe it first";

Hindrance busy(const Skirmish& game, int id) {
  constexpr auto done = named("", "has shot this turn", "has moved this turn", "has spent this turn reloading",
                              "has taken this turn's action");
  const Hindrance hindrance = cannot_attack(game, id);
  return hindrance.empty() ? done[static_cast<std::size_t>(game.men[id].deed)] : hindrance;
}

Hindrance empty_handed(const Man& man) { return man.arm == Arm::none ? no_firearm : man.sword ? sword_in_hand : ""; }

void reach(Skirmish& game, Phase phase) { game.phase = std::max(game.phase, phase); }

bool either_gave_ground(const Skirmish& game, Pair pair) {
  return game.men[pair.attacker].driven_back || game.men[pair.defender].driven_back;
}

/// Ends those of this man's contacts that have been fought, and that either man has left.
void part(Skirmish& game, int id) {
  std::erase_if(game.contacts, [&](Pair pair) {
    return pair.has(id) && either_gave_ground(game, pair) && has_pair(game.fought, pair.attacker, pair.defender);
  });
}

/// The fights of a turn happen at once, so one that is still to be entered outlasts the ground given in another.
void give_ground(Skirmish& game, int id) {
  game.men[id].cover = Cover::none;
  if (game.phase != Phase::melee) {
    break_contact(game, id);
  } else if (!std::exchange(game.men[id].driven_back, true)) {
    part(game, id);
  }
}

void fall_back(Skirmish& game, int id) {
  game.men[id].disturbed = true;
  cower(game.men[id]);
  give_ground(game, id);
}

void leader_falls(Skirmish& game, int id, Dice& dice) {
  dice.ruling("leaders");
  if (game.men[id].rank == Rank::officer) {
    game.fallen.push_back(id);
    return;
  }
  for (int man = 0; man < game.size(); ++man) {
    if (game.men[man].squad == game.men[id].squad && game.on_table(man)) {
      fall_back(game, man);
    }
  }
}

/// Takes a man's body as a rule left it.
void suffer(Skirmish& game, int id, const Body& after, Dice& dice) {
  Man& man = game.men[id];
  const Body before = std::exchange(man.body, after);
  if (after.dead && !before.dead) {
    // All who were at him have spent their turn's fight on him.
    for (const Pair pair : game.contacts) {
      if (pair.has(id) && game.phase == Phase::melee) {
        game.men[pair.other_than(id)].engaged = true;
      }
    }
    break_contact(game, id);
    if (man.rank != Rank::soldier) {
      leader_falls(game, id, dice);
    }
  } else if (after.wounds > before.wounds) {
    man.lost_next = Lost::wound;
    dice.ruling("wound-turn");
  }
}

void rest(Skirmish& game, int id, Dice& dice) {
  Man& man = game.men[id];
  const bool idle = man.deed == Deed::nothing && man.lost == Lost::no && !man.disturbed;
  if (idle && man.body.endurance < game.book().get<MenTables>().full_endurance && !game.in_contact(id)) {
    ++man.body.endurance;
    dice.note("{} rests: endurance {}.", man.name, man.body.endurance);
    dice.ruling("rest");
  }
}

void check_reload(const Skirmish& game, Man& man, Dice& dice) {
  const bool interrupted = man.deed != Deed::reloaded || man.disturbed;
  if (interrupted && man.to_load > 0 && man.to_load < reload_turns(game, man)) {
    man.to_load = reload_turns(game, man);
    dice.note("{} broke off his reload, and must start it again.", man.name);
    dice.ruling("reload-interrupted");
  }
}

}  // namespace

Hindrance absent(const Skirmish& game, int id) {
  return game.on_table(id) ? "" : game.men[id].body.dead ? "is dead" : "has left the table";
}

Hindrance cannot_attack(const Skirmish& game, int id) {
  constexpr auto lost = named("", "is cowering this turn", "loses this turn to his wound");
  return game.on_table(id) ? lost[static_cast<std::size_t>(game.men[id].lost)] : absent(game, id);
}

Hindrance cannot_start_fight(const Skirmish& game, int id) {
  const Man& man = game.men[id];
  // A game saved in mid-turn may have only the list of fights to show it.
  if (man.engaged || std::ranges::count(game.fought, id, &Pair::attacker) > 0) {
    return "has had his fight this turn";
  }
  return man.deed == Deed::moved ? cannot_attack(game, id) : cannot_move(game, id, false);
}

std::optional<Pair> fight_due(const Skirmish& game, Pair contact) {
  if (!cannot_attack(game, contact.attacker).empty()) {
    std::swap(contact.attacker, contact.defender);
  }
  const bool due = cannot_attack(game, contact.attacker).empty() && game.on_table(contact.defender) &&
                   game.side_of(contact.attacker) != game.side_of(contact.defender) &&
                   !has_pair(game.fought, contact.attacker, contact.defender);
  return due ? std::optional(contact) : std::nullopt;
}

std::vector<Pair> fights_due(const Skirmish& game) {
  std::vector<Pair> fights;
  for (const Pair contact : game.contacts) {
    if (const std::optional<Pair> fight = fight_due(game, contact)) {
      fights.push_back(*fight);
    }
  }
  return fights;
}

std::vector<int> touching(const Skirmish& game, int id) {
  std::vector<int> men;
  for (const Pair pair : game.contacts) {
    if (pair.has(id)) {
      men.push_back(pair.other_than(id));
    }
  }
  std::ranges::sort(men);
  return men;
}

Hindrance cannot_shoot(const Skirmish& game, int id) {
  const Man& man = game.men[id];
  for (const Hindrance hindrance : {busy(game, id), empty_handed(man)}) {
    if (!hindrance.empty()) {
      return hindrance;
    }
  }
  return man.to_load > 0 ? "is not loaded, and must reload first" : game.in_contact(id) ? "is in contact" : "";
}

Hindrance cannot_move(const Skirmish& game, int id, bool running) {
  const Man& man = game.men[id];
  if (const Hindrance hindrance = busy(game, id); !hindrance.empty()) {
    return hindrance;
  }
  return man.response == Response::failed  ? "failed to respond this turn"
         : running && man.body.exhausted() ? "is exhausted and cannot run"
                                           : "";
}

Hindrance cannot_act(const Skirmish& game, int id, Drill action) {
  const Man& man = game.men[id];
  const bool handles_firearm = action != Drill::draw && action != Drill::sheathe;
  for (const Hindrance hindrance : {busy(game, id), handles_firearm ? empty_handed(man) : ""}) {
    if (!hindrance.empty()) {
      return hindrance;
    }
  }
  switch (action) {
    case Drill::reload:
      if (man.to_load == 0) {
        return "is loaded already";
      }
      return man.disturbed ? "has not stood still this turn" : "";
    case Drill::fix:
      return man.bayonet ? "has his bayonet fixed already" : "";
    case Drill::unfix:
      return man.bayonet ? "" : "has no bayonet fixed";
    case Drill::draw:
      return man.sword ? "has his sword drawn already" : "";
    default:
      return man.sword ? "" : "has no sword drawn";
  }
}

Shot shot_by(const Man& man, Inches range) {
  Shot shot = {.weapon = man.arm == Arm::rifle ? Weapon::rifle : Weapon::musket, .range = range};
  shot.firer.set(FirerTag::crack_shot, man.trait == Trait::crack_shot).set(FirerTag::bayonet, man.bayonet);
  shot.firer.set_count(FirerTag::wounds, man.body.wounds).set(FirerTag::exhausted, man.body.exhausted());
  return shot;
}

Tags<TargetTag> tags_of(Cover cover) {
  return Tags<TargetTag>{}
      .set(TargetTag::soft_cover, cover == Cover::soft)
      .set(TargetTag::hard_cover, cover == Cover::hard);
}

Nerve nerve_of(const Man& man, bool to_attack) {
  return {man.body.endurance, man.rank == Rank::officer                 ? Exempt::officer
                              : man.rank == Rank::nco                   ? Exempt::nco
                              : to_attack && man.trait == Trait::killer ? Exempt::killer
                                                                        : Exempt::no};
}

Tags<MoveTag> pace_of(const Man& man) {
  return Tags<MoveTag>{}.set(MoveTag::fox, man.trait == Trait::fox).set(MoveTag::wounded, man.body.wounds > 0);
}

Fighter fighter_of(const Man& man, bool to_finish) {
  Tags<MeleeTag> tags;
  tags.set(MeleeTag::sword, man.sword).set(MeleeTag::bayonet, man.bayonet && !man.sword);
  tags.set(MeleeTag::killer, man.trait == Trait::killer);
  const std::optional<Wear> opening = to_finish ? std::nullopt : man.opening;
  return {
      .name = man.name, .body = man.body, .tags = worn(tags, opening.value_or(man.body.wear())), .opening = opening};
}

bool obeys(const Skirmish& game, int id, const Nerve& nerve, Dice& dice) {
  return game.men[id].response != Response::untested || respond(game.book().get<MoraleTables>(), nerve, dice);
}

void record_shot(Skirmish& game, const Aim& aim, const FireResult& result, Dice& dice) {
  Man& firer = game.men[aim.firer];
  firer.deed = Deed::shot;
  firer.to_load = reload_turns(game, firer);
  suffer(game, aim.target, result.target, dice);
  if (aim.bystander) {
    suffer(game, *aim.bystander, result.bystander, dice);
  }
  if (result.cowers) {
    cower(game.men[aim.target]);
  }
}

void record_response(Skirmish& game, int id, bool passed) {
  reach(game, Phase::movement);
  game.men[id].response = passed ? Response::passed : Response::failed;
}

void record_move(Skirmish& game, int id, bool running, std::optional<int> enemy) {
  game.men[id].deed = Deed::moved;
  game.men[id].cover = Cover::none;
  if (running) {
    spend_endurance(game.men[id].body);
  }
  break_contact(game, id);
  if (enemy) {
    make_contact(game, {id, *enemy});
  }
}

void record_action(Skirmish& game, int id, Drill action) {
  reach(game, Phase::actions);
  Man& man = game.men[id];
  man.deed = action == Drill::reload ? Deed::reloaded : Deed::acted;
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
  const bool in_contact = has_pair(game.contacts, pair.attacker, pair.defender);
  if (!in_contact) {
    game.men[pair.attacker].cover = Cover::none;
    make_contact(game, pair);
  }
  for (const int id : {pair.attacker, pair.defender}) {
    Man& man = game.men[id];
    man.disturbed = true;
    man.engaged = man.engaged || in_contact || id == pair.attacker;
    man.opening = man.opening.value_or(man.body.wear());
  }
  suffer(game, pair.attacker, result.attacker, dice);
  suffer(game, pair.defender, result.defender, dice);
  if (result.loser != Loser::none) {
    const int loser = result.loser == Loser::attacker ? pair.attacker : pair.defender;
    game.men[loser].lost_next = Lost::cowering;
    give_ground(game, loser);
  }
  if (either_gave_ground(game, pair)) {
    part(game, pair.attacker);
  }
}

void cower(Man& man) { man.lost_next = std::max(man.lost_next, Lost::cowering); }

void witness(Skirmish& game, const std::vector<int>& men) {
  for (const int id : men) {
    fall_back(game, id);
  }
  if (!game.fallen.empty()) {
    game.fallen.erase(game.fallen.begin());
  }
}

void withdraw(Skirmish& game, int squad) {
  game.squads[squad].withdrawn = true;
  clear_contacts(game);
}

void clear_contacts(Skirmish& game) {
  std::erase_if(game.contacts,
                [&](Pair pair) { return !game.on_table(pair.attacker) || !game.on_table(pair.defender); });
}

void make_contact(Skirmish& game, Pair pair) {
  if (game.on_table(pair.attacker) && game.on_table(pair.defender) &&
      !has_pair(game.contacts, pair.attacker, pair.defender)) {
    game.contacts.push_back(pair);
  }
}

void break_contact(Skirmish& game, int id) {
  std::erase_if(game.contacts, [&](Pair pair) { return pair.has(id); });
}

void end_turn(Skirmish& game, Dice& dice) {
  std::erase_if(game.contacts, [&](Pair pair) { return either_gave_ground(game, pair); });
  for (int id = 0; id < game.size(); ++id) {
    Man& man = game.men[id];
    if (game.on_table(id)) {
      rest(game, id, dice);
      check_reload(game, man, dice);
    }
    man.lost = std::exchange(man.lost_next, Lost::no);
    man.deed = Deed::nothing;
    man.response = Response::untested;
    man.disturbed = false;
    man.opening.reset();
    man.engaged = false;
    man.driven_back = false;
  }
  ++game.turn;
  game.phase = Phase::shooting;
  game.initiative.reset();
  game.fought.clear();
  game.fallen.clear();
}

}  // namespace volley::skirmish
