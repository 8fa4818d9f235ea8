// Hand to hand between the stands of a saved game.

#include <algorithm>

#include "rulesets/1812/game_verbs.hpp"

namespace volley::war1812 {
namespace {

/// The first of `group` fights, and the rest support it.
Fighter as_fighter(const Battle& battle, const Group& group, const Stand& enemy) {
  const Stand& stand = *group.front();
  Fighter fighter = {.figures = battle.figures(stand),
                     .gunners = battle.gun_served_by(stand).has_value(),
                     .last_stand = stand.plight == Plight::last_stand};
  fighter.troubles.set(Trouble::general_lost, battle.armies[stand.army].general_fell_last_turn)
      .set_count(Trouble::rocketed, stand.rocketed)
      .set_count(Trouble::ties, stand.foe == battle.number_of(enemy) ? stand.ties : 0);
  fighter.advantages.set_count(Advantage::supports, static_cast<int>(group.size()) - 1)
      .set(Advantage::shaman, stand.shaman && enemy.type != Troops::warband);
  for (const Stand* each : group) {
    if (each->type == Troops::command) {
      fighter.advantages.set(each->famous ? Advantage::famous_general : Advantage::general);
    }
  }
  return fighter;
}

bool from_ambush(const Stand& stand) { return stand.place == Place::hidden || stand.turn.left_hiding; }

/// Naming it first, after its own fight, is as good as typing `breakthrough`.
bool goes_on_unasked(const Stand& stand, bool named_first) {
  return named_first && stand.turn.may_break_through && stand.turn.fought;
}

/// Whether the fight comes of this stand's last stand or breakthrough, and so is over and above the turn's own.
bool brings_extra_fight(const Stand& stand, bool named_first) {
  return stand.plight == Plight::last_stand || stand.turn.broke_through || goes_on_unasked(stand, named_first);
}

/// The two stands of a fight, in the order that they were named.
struct Pair {
  Stand* first;
  Stand* second;

  [[nodiscard]] bool extra() const { return brings_extra_fight(*first, true) || brings_extra_fight(*second, false); }
};

/// The one named first, unless the game knows that it was the other.
Stand* who_attacks(const Battle& battle, const Pair& pair) {
  const auto [first, second] = pair;
  if (first->foe == battle.number_of(*second) && first->attacking != second->attacking) {
    return first->attacking ? first : second;
  }
  if (pair.extra()) {
    return brings_extra_fight(*first, true) ? first : second;
  }
  const bool waited_in_cover = first->cover != Cover::open && !first->turn.moved && !from_ambush(*first);
  return waited_in_cover && second->turn.moved ? second : first;
}

/// What follows from where the defender stands, and from who falls on it.
void add_ground(Fighter& fighter, const Stand& defender, const Stand& attacker, bool extra) {
  if (defender.cover != Cover::open || (defender.turn.pushed_from_cover && !extra)) {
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

void check_last_stand(const Battle& battle, const Stand& stand, const Stand& enemy, Arguments& args) {
  if (stand.plight == Plight::last_stand && stand.foe && stand.foe != battle.number_of(enemy)) {
    const Stand& chosen = battle.stands.at(*stand.foe);
    args.forbid_unless_forced({formatted("{} has chosen {} for its last stand.", stand.name, chosen.name),
                               formatted(R"(Type "melee {} {}".)", stand.short_name, chosen.short_name)});
  }
}

void check_free_to_fight(const Battle& battle, const Stand& stand, bool extra, Arguments& args) {
  if (stand.foe) {
    args.forbid_unless_forced({formatted("{} is locked with {}.", stand.name, battle.stands.at(*stand.foe).name),
                               "Another stand can only support: name it after its friend."});
  } else if (stand.turn.fought && !extra) {
    args.forbid_unless_forced({stand.name + " has already fought this turn.",
                               stand.turn.may_break_through
                                   ? formatted(R"(If it goes on, type "breakthrough {}" first.)", stand.short_name)
                                   : "A second enemy is a support in that one fight."});
  }
}

void check_fight(const Battle& battle, const Pair& pair, Arguments& args) {
  const auto [first, second] = pair;
  check_enemies(*first, *second, args);
  check_present(*first, args);
  check_in_view(*second, args);
  if (args.odds) {
    return;
  }
  if (first->plight == Plight::last_stand || second->plight == Plight::last_stand) {
    check_last_stand(battle, *first, *second, args);
    check_last_stand(battle, *second, *first, args);
    return;
  }
  if (battle.phase != Phase::melee) {
    args.forbid_unless_forced({"Hand to hand comes last in the turn.", R"(Type "next melee" to skip to it.)"});
  }
  if (first->foe != battle.number_of(*second)) {
    check_free_to_fight(battle, *first, pair.extra(), args);
    check_free_to_fight(battle, *second, pair.extra(), args);
  }
}

void check_supports(const Group& side, bool extra, Arguments& args) {
  for (const Stand* stand : std::span(side).subspan(1)) {
    // One lost in another fight of this step was still standing during this one.
    if (extra || !stand->turn.fell_in_melee) {
      check_present(*stand, args);
    }
  }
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

void after_win(Battle& battle, Stand& winner, Stand& loser, const MeleeResult& result, Dice& dice, Narrative& told) {
  battle.leave_gun(loser, winner.army);
  const Defeat defeat = {Blow::melee, battle.number_of(winner)};
  if (result.cornered) {
    corner(battle, loser, defeat, told);
  } else if (result.outcome == Outcome::destroyed) {
    destroy(battle, loser, defeat, dice, told);
  } else {
    give_ground(battle, loser);
    winner.turn.may_pursue = true;
  }
}

void stay_locked(Battle& battle, const Pair& pair, Stand& attacker, int ties) {
  battle.lock(*pair.first, *pair.second, ties);
  attacker.attacking = true;
  // Their next round is next turn's, whatever brought this one about.
  pair.first->turn.fought = pair.second->turn.fought = true;
  battle.reckon();
}

void take_effect(Battle& battle, const Pair& pair, const Melee& melee, const MeleeResult& result, Dice& dice,
                 Narrative& told) {
  const auto [first, second] = pair;
  Stand& attacker = *who_attacks(battle, pair);
  const bool extra = pair.extra();
  join_fight(*first, melee.attacker, true, extra);
  join_fight(*second, melee.defender, false, extra);
  Stand& loser = result.loser == Loser::attacker ? *first : *second;
  tell_melee(melee, result, loser.name, told);
  const int ties = std::max(melee.attacker.troubles.count(Trouble::ties), melee.defender.troubles.count(Trouble::ties));
  if (result.outcome == Outcome::locked) {
    stay_locked(battle, pair, attacker, ties);
  } else if (result.outcome != Outcome::tie) {
    after_win(battle, &loser == first ? *second : *first, loser, result, dice, told);
  } else if (melee.to_finish) {
    give_ground(battle, *first);
    give_ground(battle, *second);
  } else {
    stay_locked(battle, pair, attacker, ties + 1);
    first->turn.may_fall_back = first->plight != Plight::last_stand;
    second->turn.may_fall_back = second->plight != Plight::last_stand;
    told.fact("They stay locked, with {}, unless one falls back.", counted(first->ties, "tie"));
    told.hint(R"(For that, type "fall-back NAME".)");
  }
}

Action play_melee(Battle& battle, Arguments& args) {
  const Group own = named_stands(battle, args.own, "the stand that attacks");
  const Group other = named_stands(battle, args.other, "the stand that it attacks");
  const Pair pair = {own.front(), other.front()};
  check_one_army(own);
  check_one_army(other);
  check_game(battle, args, std::array{pair.first, pair.second});
  check_supports(own, pair.extra(), args);
  check_supports(other, pair.extra(), args);
  check_fight(battle, pair, args);
  Melee melee =
      read_melee(battle.book(), args, {as_fighter(battle, own, *pair.second), as_fighter(battle, other, *pair.first)});
  if (who_attacks(battle, pair) == pair.first) {
    add_ground(melee.defender, *pair.second, *pair.first, pair.extra());
  } else {
    add_ground(melee.attacker, *pair.first, *pair.second, pair.extra());
  }
  Group all = own;
  all.insert(all.end(), other.begin(), other.end());
  return with_winners_at_stake(tracked(
      with_words(args.finish ? "hand to hand to the finish" : "hand to hand", args),
      [&book = battle.book(), melee](Dice& dice) { return fight(book, melee, dice); }, melee_fields,
      [&battle, pair, all, melee](const MeleeResult& result, Dice& dice) {
        Narrative told;
        tell_arrivals(all, told);
        for (Stand* stand : all) {
          come_into_view(*stand);
          stand->turn.contact = false;
        }
        take_effect(battle, pair, melee, result, dice, told);
        return told;
      }));
}

}  // namespace

constexpr Verb play_melee_verb = {
    .name = "melee",
    .about = "two stands fight; the game supplies what it knows of both",
    .examples = "melee a1 b2\nmelee a10 vs b6 flanked\nmelee a1 a2 a12 vs b1 b2 --finish",
    .words = [](const Rulebook& book,
                Vocabulary& words) { fight_words(book, words.both().unit("the stand, then any that support it")); },
    .play = naming_stands<play_melee>,
    .finishes = true};

}  // namespace volley::war1812
