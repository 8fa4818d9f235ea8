#include "rulesets/1812/rules/melee.hpp"

#include <algorithm>

namespace volley::war1812 {
namespace {

Modifiers modifiers_of(const MeleeTables& tables, Fighter own, Fighter enemy) {
  if (own.last_stand) {
    own.troubles.set(Trouble::flanked, false).set(Trouble::flank_charged, false);
    enemy.advantages.set(Advantage::supports, false);
  }
  return Modifiers()
      .add("figures", own.figures)
      .add(tables.own.apply(own.troubles))
      .add(tables.enemy.against(enemy.advantages))
      .umpire(own.umpire);
}

void cite_rulings(const Fighter& fighter, Dice& dice) {
  if (fighter.advantages != Tags<Advantage>{}) {
    dice.ruling("whose-roll");
  }
  if (fighter.advantages.has(Advantage::general) && fighter.advantages.has(Advantage::famous_general)) {
    dice.ruling("one-general");
  }
  if (fighter.last_stand) {
    dice.ruling("last-stand");
  }
}

MeleeResult fight_round(const Rulebook& book, const Melee& melee, Dice& dice) {
  const auto& tables = book.get<MeleeTables>();
  const auto& [attacker, defender, to_finish] = melee;
  const Opposed thrown = throw_opposed(book.get<StandTables>(), {"attacker", modifiers_of(tables, attacker, defender)},
                                       {"defender", modifiers_of(tables, defender, attacker)}, dice);
  if (thrown.loser == Loser::none) {
    return {};
  }
  const Fighter& loser = thrown.loser == Loser::attacker ? attacker : defender;
  MeleeResult result = {.loser = thrown.loser, .outcome = Outcome::destroyed, .gun_captured = loser.gunners};
  if (thrown.doubled || attacker.last_stand || defender.last_stand) {
    return result;
  }
  if (loser.blocked || loser.troubles.has(Trouble::flanked)) {
    result.cornered = true;
  } else if (attacker.troubles.has(Trouble::ties) || defender.troubles.has(Trouble::ties)) {
    dice.ruling("locked");
    dice.note("Locked stands do not recoil.");
    result = {.loser = thrown.loser, .outcome = Outcome::locked};
  } else {
    result.outcome = Outcome::recoil;
  }
  return result;
}

Melee after_ties(Melee melee, int ties) {
  for (Tags<Trouble>* troubles : {&melee.attacker.troubles, &melee.defender.troubles}) {
    troubles->set_count(Trouble::ties, troubles->count(Trouble::ties) + ties);
  }
  return melee;
}

/// Neither total can pass the least, so that every further round would be a tie.
bool is_stalemate(const Rulebook& book, const Melee& melee) {
  const auto& tables = book.get<MeleeTables>();
  const auto& stands = book.get<StandTables>();
  const int best = std::max(modifiers_of(tables, melee.attacker, melee.defender).total(),
                            modifiers_of(tables, melee.defender, melee.attacker).total());
  return stands.die.highest() + best <= stands.least_total;
}

struct Struggle {
  int ties = 0;
  MeleeResult last{};

  auto operator<=>(const Struggle&) const = default;
};

MeleeResult fight_to_finish(const Rulebook& book, const Melee& melee, Dice& dice) {
  // If a house rule makes ties free only the first matters, and the odds need the count to stop.
  const int most_ties = book.get<MeleeTables>().own.value(Trouble::ties) == 0 ? 1 : limits::table_number;
  Struggle struggle;
  dice.repeat(struggle, [&](Struggle& now) {
    const MeleeResult round = fight_round(book, after_ties(melee, now.ties), dice);
    if (round.outcome == Outcome::locked) {
      return false;
    }
    if (round.outcome == Outcome::tie) {
      now.ties = std::min(now.ties + 1, most_ties);
      if (!is_stalemate(book, after_ties(melee, now.ties))) {
        return false;
      }
      dice.ruling("stalemate");
    }
    now = {.last = round};
    return true;
  });
  return struggle.last;
}

}  // namespace

MeleeResult fight(const Rulebook& book, const Melee& melee, Dice& dice) {
  cite_rulings(melee.attacker, dice);
  cite_rulings(melee.defender, dice);
  if (melee.attacker.troubles.count(Trouble::ties) != melee.defender.troubles.count(Trouble::ties)) {
    dice.note("The two stands have different ties.");
  }
  return melee.to_finish ? fight_to_finish(book, melee, dice) : fight_round(book, melee, dice);
}

MeleeTables MeleeTables::read(const Reader& file) {
  const Reader melee = file["melee"];
  MeleeTables tables = {ModifierTable<Trouble>(melee["own"]), {melee["enemy"], "enemy"}};
  if (tables.own.value(Trouble::ties) > 0) {
    melee["own"]["ties"].reject("a tie must cost 0 or less, or locked stands might never part.");
  }
  return tables;
}

void MeleeTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Hand to hand");
  page.paragraph(formatted("On a stand's own throw: {}.", own.text()));
  page.paragraph(formatted("On its enemy's throw: {}. Only the greater general counts.", enemy.text()));
  page.paragraph(
      "After a tie either may fall back; if both stay they are locked until one is destroyed. Destroying a stand "
      "allows a breakthrough of two base depths, and the stand behind it recoils. Beaten gunners lose their gun.");
  page.paragraph(
      "A last stand ignores its flanks and the enemy's supports, and any margin destroys. A surrender takes one enemy "
      "stand off as a guard.");
}

}  // namespace volley::war1812
