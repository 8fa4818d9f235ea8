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

Question ask_melee(const Rulebook& book, Said& said) {
  const auto stand = [&](Words& words) {
    return Fighter{.figures = read_figures(book, words), .gunners = are_gunners(words)};
  };
  const Melee melee = read_melee(book, said, {stand(said.own), stand(said.other)});
  return with_winners_at_stake(question(
      with_words(said.finish ? "hand to hand to the finish" : "hand to hand", said),
      [&book, melee](Dice& dice) { return fight(book, melee, dice); }, melee_fields,
      [melee](const MeleeResult& result) {
        std::string text = tell_melee(melee, result, fmt::format("The {}", name_of(result.loser)));
        const Fighter& winner = result.loser == Loser::attacker ? melee.defender : melee.attacker;
        if (result.cornered) {
          text += " It is destroyed, unless it makes a last stand or surrenders.";
        } else if (result.outcome == Outcome::destroyed) {
          text += winner.last_stand ? " The winner breaks out to friends or cover."
                                    : " The winner may break through two base depths; a stand right behind recoils.";
        } else if (result.outcome == Outcome::tie && !melee.to_finish) {
          text += fmt::format(" Either may fall back, or both fight on with ties={}.",
                              melee.attacker.troubles.count(Trouble::ties) + 1);
        }
        return text;
      }));
}

}  // namespace

void fight_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MeleeTables>();
  words.both().add(tables.own).add(tables.enemy).add(blocked).add(last_stand).umpire("its throw");
}

Melee read_melee(const Rulebook& book, Said& said, Melee known) {
  read_fighter(book.get<MeleeTables>(), said.own, known.attacker);
  read_fighter(book.get<MeleeTables>(), said.other, known.defender);
  if (known.attacker.last_stand) {
    idle_in_last_stand(said.own, said.other);
  }
  if (known.defender.last_stand) {
    idle_in_last_stand(said.other, said.own);
  }
  known.to_finish = said.finish;
  return known;
}

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("loser", result.loser);
  record.add("outcome", result.outcome);
  record.add("cornered", result.cornered);
  record.add("gun_captured", result.gun_captured);
}

std::string tell_melee(const Melee& melee, const MeleeResult& result, std::string_view loser) {
  if (result.outcome == Outcome::tie) {
    return melee.to_finish ? "Neither stand can win any more, and both fall back." : "A tie.";
  }
  return fmt::format("{} {}.{}", loser,
                     result.cornered                        ? "is beaten and cannot recoil"
                     : result.outcome == Outcome::destroyed ? "is destroyed"
                     : result.outcome == Outcome::locked    ? "has the worst of it, but the two stay locked"
                                                            : "recoils a base depth",
                     result.gun_captured ? " Its gun is captured." : "");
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
