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

/// What follows from where the defender stands, and from who falls on it.
void add_ground(Fighter& fighter, const Stand& defender, const Stand& attacker) {
  if (defender.cover != Cover::open) {
    fighter.advantages.set(Advantage::defences);
  }
  const bool irregular = defender.type == Troops::militia || defender.type == Troops::warband;
  if (irregular && attacker.mounted() && !fighter.advantages.has(Advantage::defences) &&
      !fighter.advantages.has(Advantage::home_ground)) {
    fighter.troubles.set(Trouble::caught_in_open);
  }
  const bool from_ambush = attacker.place == Place::hidden || attacker.turn.left_hiding;
  if (fighter.troubles.has(Trouble::flanked) && (from_ambush || (attacker.mounted() && defender.infantry()))) {
    fighter.troubles.set(Trouble::flank_charged);
  }
}

void check_fight(const Battle& battle, const Stand& attacker, const Stand& defender, Said& said) {
  check_enemies(attacker, defender, said);
  check_in_view(defender, said);
  if (said.odds || attacker.plight == Plight::last_stand || defender.plight == Plight::last_stand) {
    return;
  }
  if (battle.phase != Phase::melee) {
    said.object("Hand to hand comes last in the turn: \"next melee\" skips to it.");
  }
  if (attacker.foe == battle.number_of(defender)) {
    return;
  }
  for (const Stand* stand : {&attacker, &defender}) {
    if (stand->foe) {
      said.object("{} is locked with {}. Another stand can only support: name it after its friend.", stand->name,
                  battle.stands.at(*stand->foe).name);
    }
  }
  if (attacker.turn.fought && !attacker.turn.may_break_through) {
    said.object("{} has already fought this turn.", attacker.name);
  }
}

std::string after_tie(Battle& battle, Stand& attacker, Stand& defender, int ties) {
  battle.lock(attacker, defender, ties);
  attacker.turn.may_fall_back = attacker.plight != Plight::last_stand;
  defender.turn.may_fall_back = defender.plight != Plight::last_stand;
  battle.reckon();
  return fmt::format(R"( Type "fall-back NAME", or they stay locked, with {}.)", counted(attacker.ties, "tie"));
}

std::string after_win(Battle& battle, Stand& winner, Stand& loser, const MeleeResult& result, Dice& dice) {
  battle.leave_gun(loser, winner.army);
  const Defeat defeat = {Blow::melee, battle.number_of(winner)};
  if (result.outcome == Outcome::destroyed) {
    return result.cornered ? corner(battle, loser, defeat) : destroy(battle, loser, defeat, dice);
  }
  give_ground(battle, loser);
  return "";
}

std::string take_effect(Battle& battle, Stand& attacker, Stand& defender, const Melee& melee, const MeleeResult& result,
                        Dice& dice) {
  const auto join_fight = [](Stand& stand, const Fighter& fighter) {
    stand.turn.fought = true;
    stand.turn.may_break_through = stand.turn.may_fall_back = false;
    stand.plight = fighter.last_stand ? Plight::last_stand : stand.plight;
  };
  join_fight(attacker, melee.attacker);
  join_fight(defender, melee.defender);
  Stand& loser = result.loser == Loser::attacker ? attacker : defender;
  std::string told = tell_melee(melee, result, loser.name);
  const int ties = std::max(melee.attacker.troubles.count(Trouble::ties), melee.defender.troubles.count(Trouble::ties));
  if (result.outcome == Outcome::locked) {
    battle.lock(attacker, defender, ties);
    battle.reckon();
    return told;
  }
  if (result.outcome != Outcome::tie) {
    return told + after_win(battle, &loser == &attacker ? defender : attacker, loser, result, dice);
  }
  if (!melee.to_finish) {
    return told + after_tie(battle, attacker, defender, ties + 1);
  }
  give_ground(battle, attacker);
  give_ground(battle, defender);
  return told;
}

Question play_melee(Battle& battle, Said& said) {
  const Group attackers = named_stands(battle, said.own, "the stand that attacks");
  const Group defenders = named_stands(battle, said.other, "the stand that it attacks");
  Stand& attacker = *attackers.front();
  Stand& defender = *defenders.front();
  check_one_army(attackers);
  check_one_army(defenders);
  check_game(battle, said, std::array{&attacker, &defender});
  Group all = attackers;
  all.insert(all.end(), defenders.begin(), defenders.end());
  for (const Stand* stand : all) {
    if (stand != &defender) {
      check_present(*stand, said);
    }
  }
  check_fight(battle, attacker, defender, said);
  Melee melee = read_melee(battle.book(), said,
                           {as_fighter(battle, attackers, defender), as_fighter(battle, defenders, attacker)});
  add_ground(melee.defender, defender, attacker);
  return with_winners_at_stake(tracked(
      with_words(said.finish ? "hand to hand to the finish" : "hand to hand", said),
      [&book = battle.book(), melee](Dice& dice) { return fight(book, melee, dice); }, melee_fields,
      [&battle, &attacker, &defender, all, melee](const MeleeResult& result, Dice& dice) {
        const std::string arrivals = tell_arrivals(all);
        for (Stand* stand : all) {
          come_into_view(*stand);
        }
        return arrivals + take_effect(battle, attacker, defender, melee, result, dice);
      }));
}

}  // namespace

constexpr Verb play_melee_verb = {
    .name = "melee",
    .about = "two stands fight; the game supplies what it knows of both",
    .examples = "melee a1 b2\nmelee a10 vs b6 flanked\nmelee a1 a2 a12 vs b1 b2 --finish",
    .words = [](const Rulebook& book,
                Vocabulary& words) { fight_words(book, words.both().unit("the stand, then any that support it")); },
    .play = on<Battle, play_melee>,
    .finishes = true};

}  // namespace volley::war1812
