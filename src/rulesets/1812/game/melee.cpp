// Hand to hand between the stands of a saved game.

#include "rulesets/1812/game/melee.hpp"

#include <algorithm>

#include "rulesets/1812/game/aftermath.hpp"
#include "rulesets/1812/game/report.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "volley/game/aim.hpp"

namespace volley::war1812 {
namespace {

/// The first of `side` fights, and the rest support it.
Fighter as_fighter(const Battle& battle, const std::vector<UnitId>& side, UnitId enemy) {
  const Stand& stand = battle.units[side[0]];
  Fighter fighter = {.figures = battle.figures(side[0]),
                     .gunners = battle.gun_served_by(side[0]).has_value(),
                     .last_stand = stand.plight == Plight::last_stand};
  fighter.troubles = lasting_troubles(battle, stand);
  fighter.troubles.set_count(Trouble::ties, stand.foe == enemy ? stand.ties : 0);
  fighter.advantages.set_count(Advantage::supports, static_cast<int>(side.size()) - 1)
      .set(Advantage::shaman, stand.shaman && battle.units[enemy].type != Troops::warband);
  for (const UnitId id : side) {
    if (battle.units[id].type == Troops::command) {
      fighter.advantages.set(battle.units[id].famous ? Advantage::famous_general : Advantage::general);
    }
  }
  return fighter;
}

bool from_ambush(const Stand& stand) { return stand.place == Place::hidden || stand.turn.left_hiding; }

/// Naming a stand first, after its own fight, is as good as typing `breakthrough`.
bool goes_on_unasked(const Stand& stand, bool named_first) {
  return named_first && stand.turn.may_break_through && stand.turn.fought;
}

/// Whether the fight comes of this stand's last stand or breakthrough.
bool brings_extra_fight(const Stand& stand, bool named_first) {
  return stand.plight == Plight::last_stand || stand.turn.broke_through || goes_on_unasked(stand, named_first);
}

/// The stand named first attacks, unless the game knows that it was the other.
bool first_attacks(const Battle& battle, const Fight& stands) {
  const Stand& first = battle.units[stands.first()];
  const Stand& second = battle.units[stands.second()];
  if (first.foe == stands.second() && first.attacking != second.attacking) {
    return first.attacking;
  }
  if (is_extra(battle, stands)) {
    return brings_extra_fight(first, true);
  }
  const bool waited_in_cover = first.cover != Cover::open && !first.turn.moved && !from_ambush(first);
  return !waited_in_cover || !second.turn.moved;
}

void join_fight(Stand& stand, const Fighter& fighter, bool named_first, bool extra) {
  if (goes_on_unasked(stand, named_first)) {
    stand.cover = Cover::open;
  }
  // Being picked for a last stand, or reached by a breakthrough, does not use up a stand's own fight.
  stand.turn.fought = stand.turn.fought || !extra || brings_extra_fight(stand, named_first);
  stand.turn.may_break_through = stand.turn.broke_through = stand.turn.may_pursue = stand.turn.may_fall_back = false;
  stand.plight = fighter.last_stand ? Plight::last_stand : stand.plight;
}

void after_win(Battle& battle, UnitId winner, UnitId loser, const MeleeResult& result, Dice& dice, Narrative& told) {
  battle.leave_gun(loser, battle.side_of(winner));
  const Defeat defeat = {Blow::melee, winner};
  if (result.cornered) {
    corner(battle, loser, defeat, told);
  } else if (result.outcome == Outcome::destroyed) {
    destroy(battle, loser, defeat, dice, told);
  } else {
    battle.recoil(loser);
    battle.units[winner].turn.may_pursue = true;
  }
}

void stay_locked(Battle& battle, const Fight& stands, UnitId attacker, int ties) {
  battle.lock(stands.first(), stands.second(), ties);
  battle.units[attacker].attacking = true;
  // Their next round is next turn's, whatever brought this one about.
  battle.units[stands.first()].turn.fought = battle.units[stands.second()].turn.fought = true;
  battle.reckon();
}

void show_stands(Battle& battle, const Fight& stands, Narrative& told) {
  std::vector<UnitId> all = stands.own;
  all.insert(all.end(), stands.other.begin(), stands.other.end());
  tell_arrivals(battle, all, told);
  report_arrivals(battle, all, told);
  for (const UnitId id : all) {
    battle.units[id].come_into_view();
    battle.units[id].turn.contact = false;
    battle.units[id].turn.against.reset();
    // They close, and a winner may follow up with no command to say so.
    forget_ranges(battle, id);
  }
}

}  // namespace

Tags<Trouble> lasting_troubles(const Battle& battle, const Stand& stand) {
  return Tags<Trouble>()
      .set(Trouble::general_lost, battle.sides[stand.side()].general_fell_last_turn)
      .set_count(Trouble::rocketed, stand.rocketed);
}

bool is_extra(const Battle& battle, const Fight& stands) {
  return brings_extra_fight(battle.units[stands.first()], true) ||
         brings_extra_fight(battle.units[stands.second()], false);
}

Melee melee_of(const Battle& battle, const Fight& stands) {
  return {as_fighter(battle, stands.own, stands.second()), as_fighter(battle, stands.other, stands.first())};
}

void add_ground(const Battle& battle, const Fight& stands, Melee& melee) {
  const bool as_named = first_attacks(battle, stands);
  const Stand& attacker = battle.units[as_named ? stands.first() : stands.second()];
  const Stand& defender = battle.units[as_named ? stands.second() : stands.first()];
  Fighter& fighter = as_named ? melee.defender : melee.attacker;
  if (defender.cover != Cover::open || (defender.turn.pushed_from_cover && !is_extra(battle, stands))) {
    fighter.advantages.set(Advantage::defences);
  }
  const bool irregular = defender.type == Troops::militia || defender.type == Troops::warband;
  if (irregular && attacker.mounted() && !fighter.advantages.has(Advantage::defences) &&
      !fighter.advantages.has(Advantage::home_ground)) {
    fighter.troubles.set(Trouble::caught_in_open);
  }
  if (fighter.troubles.has(Trouble::flanked) &&
      (from_ambush(attacker) || (attacker.mounted() && defender.infantry()))) {
    fighter.troubles.set(Trouble::flank_charged);
  }
}

void mark_fight(Battle& battle, const Fight& stands, const Melee& melee, const MeleeResult& result, Dice& dice,
                Narrative& told) {
  show_stands(battle, stands, told);
  Stand& first = battle.units[stands.first()];
  Stand& second = battle.units[stands.second()];
  const UnitId attacker = first_attacks(battle, stands) ? stands.first() : stands.second();
  const bool extra = is_extra(battle, stands);
  if (dice.recording()) {
    report_fight(battle, stands, attacker, result, told);
  }
  join_fight(first, melee.attacker, true, extra);
  join_fight(second, melee.defender, false, extra);
  const UnitId loser = result.loser == Loser::attacker ? stands.first() : stands.second();
  const UnitId winner = result.loser == Loser::attacker ? stands.second() : stands.first();
  tell_melee(melee, result, battle.units[loser].name, told);
  const int ties = std::max(melee.attacker.troubles.count(Trouble::ties), melee.defender.troubles.count(Trouble::ties));
  if (result.outcome == Outcome::locked) {
    stay_locked(battle, stands, attacker, ties);
  } else if (result.outcome != Outcome::tie) {
    after_win(battle, winner, loser, result, dice, told);
  } else if (melee.to_finish) {
    battle.recoil(stands.first());
    battle.recoil(stands.second());
  } else {
    stay_locked(battle, stands, attacker, ties + 1);
    first.turn.may_fall_back = first.plight != Plight::last_stand;
    second.turn.may_fall_back = second.plight != Plight::last_stand;
    told.routine("They stay locked, with {}, unless one falls back.", counted(first.ties, "tie"));
    told.hint(R"(For that, type "fall-back NAME".)");
  }
}

}  // namespace volley::war1812
