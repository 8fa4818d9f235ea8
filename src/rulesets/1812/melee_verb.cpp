#include <utility>

#include "rulesets/1812/verbs.hpp"

namespace volley::war1812 {
namespace {

constexpr Tag last_stand = {"last-stand", "it ignores flanks and enemy supports; any margin destroys"};

void read_fighter(const MeleeTables& tables, Words& words, Fighter& fighter) {
  fighter.blocked = words.has(blocked);
  fighter.last_stand = words.has(last_stand) || fighter.last_stand;
  fighter.troubles = words.tags(tables.own, fighter.troubles);
  fighter.advantages = words.tags(tables.enemy, fighter.advantages);
  fighter.umpire = words.umpire();
}

void idle_in_last_stand(Words& own, Words& enemy) {
  for (const std::string_view word : {name_of(Trouble::flanked), name_of(Trouble::flank_charged), blocked.name}) {
    own.idle(word);
  }
  enemy.idle(name_of(Advantage::supports));
  enemy.idle(blocked.name);
}

Narrative tell_without_game(const Melee& melee, const MeleeResult& result) {
  Narrative told;
  tell_melee(melee, result, formatted("The {}", name_of(result.loser)), told);
  const Fighter& winner = result.loser == Loser::attacker ? melee.defender : melee.attacker;
  const int ties = melee.attacker.troubles.count(Trouble::ties);
  if (result.cornered) {
    told.fact("It is destroyed, unless it makes a last stand or surrenders.");
  } else if (result.outcome == Outcome::destroyed && winner.last_stand) {
    told.fact("The winner breaks out to friends or cover.");
  } else if (result.outcome == Outcome::destroyed) {
    told.fact("The winner may break through two base depths; a stand right behind recoils.");
  } else if (result.outcome == Outcome::tie && !melee.to_finish) {
    told.fact("Either may fall back, or both fight on.").hint("For that, type ties={} on both sides.", ties + 1);
  }
  if (ties != melee.defender.troubles.count(Trouble::ties)) {
    told.hint("If they had tied with each other, type the same ties=N on both sides.");
  }
  return told;
}

Action ask_melee(const Rulebook& book, Arguments& args) {
  const auto stand = [&](Words& words) {
    return Fighter{.figures = read_figures(book, words), .gunners = are_gunners(words)};
  };
  const Melee melee = read_melee(book, args, {stand(args.own), stand(args.other)});
  return with_winners_at_stake(question(
      with_words(args.finish ? "hand to hand to the finish" : "hand to hand", args),
      [&book, melee](Dice& dice) { return fight(book, melee, dice); }, melee_fields,
      [melee](const MeleeResult& result) { return tell_without_game(melee, result); }));
}

}  // namespace

void fight_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MeleeTables>();
  words.both().add(tables.own).add(tables.enemy).add(blocked).add(last_stand).umpire("its throw");
}

Melee read_melee(const Rulebook& book, Arguments& args, Melee known) {
  read_fighter(book.get<MeleeTables>(), args.own, known.attacker);
  read_fighter(book.get<MeleeTables>(), args.other, known.defender);
  if (known.attacker.last_stand) {
    idle_in_last_stand(args.own, args.other);
  }
  if (known.defender.last_stand) {
    idle_in_last_stand(args.other, args.own);
  }
  known.to_finish = args.finish;
  return known;
}

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("loser", result.loser);
  record.add("outcome", result.outcome);
  record.add("cornered", result.cornered);
  record.add("gun_captured", result.gun_captured);
}

void tell_melee(const Melee& melee, const MeleeResult& result, std::string_view loser, Narrative& told) {
  if (result.outcome == Outcome::tie) {
    told.fact("{}", melee.to_finish ? "Neither stand can win any more, and both fall back." : "A tie.");
  } else if (result.cornered) {
    told.decisive("{} is beaten and cannot recoil.", loser);
  } else if (result.outcome == Outcome::destroyed) {
    told.decisive("{} is destroyed.", loser);
  } else if (result.outcome == Outcome::locked) {
    told.fact("{} has the worst of it, but the two stay locked.", loser);
  } else {
    told.fact("{} recoils a base depth.", loser);
  }
  if (result.gun_captured) {
    told.decisive("Its gun is captured.");
  }
}

constexpr Verb melee_verb = {.name = "melee",
                             .about = "one stand against another, hand to hand",
                             .examples =
                                 "melee regulars supports=1 vs militia defences\n"
                                 "melee dragoons vs warband caught-in-open --finish\n"
                                 "melee supports=2 vs militia flanked last-stand",
                             .words =
                                 [](const Rulebook& book, Vocabulary& words) {
                                   stand_words(book, words);
                                   fight_words(book, words);
                                 },
                             .ask = ask_melee,
                             .finishes = true};

}  // namespace volley::war1812
