#include "rulesets/retreat/rules/melee.hpp"

#include <cstdlib>

namespace volley::retreat {
namespace {

struct Duel {
  Fighter attacker;
  Fighter defender;
  MeleeResult last{};

  auto operator<=>(const Duel&) const = default;
};

}  // namespace

MeleeTables MeleeTables::read(const Reader& file) {
  return {file["melee"]["die"].dice(), ModifierTable<MeleeTag>(file["melee"]["modifiers"])};
}

void MeleeTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Hand to hand");
  page.paragraph(formatted("{} each; read the margin on the hit table. One weapon counts. {}.", die.text(),
                           capitalised(modifiers.text())));
}

MeleeResult fight_round(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice) {
  const auto& tables = book.get<MeleeTables>();
  const auto& hits = book.get<HitTables>();
  const Dice::Totals totals =
      dice.contest({"attacker", tables.die, tables.modifiers.apply(attacker.tags).umpire(attacker.umpire)},
                   {"defender", tables.die, tables.modifiers.apply(defender.tags).umpire(defender.umpire)},
                   [](Dice::Totals thrown) { return thrown.first - thrown.second; });
  MeleeResult result = {.loser = lower(totals), .margin = std::abs(totals.first - totals.second)};
  if (result.loser == Loser::none) {
    return result;
  }
  result.harm = hits.hit.at(result.margin);
  dice.note("Margin {} on the hit table: {}.", result.margin,
            result.harm == Harm::none ? "no harm" : name_of(result.harm));
  dice.ruling("melee-margin");
  result.turns_to_live = dice.aside("turns to live", hits.dying_turns, result.harm == Harm::dying ? 1 : 0);
  return result;
}

MeleeResult fight_to_finish(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice) {
  dice.ruling("melee-finish");
  Duel duel = {attacker, defender};
  dice.repeat(duel, [&](Duel& now) {
    MeleeResult round = fight_round(book, now.attacker, now.defender, dice);
    Fighter& loser = round.loser == Loser::attacker ? now.attacker : now.defender;
    if (round.harm == Harm::wounded && loser.tags.has(MeleeTag::wounded)) {
      dice.note("A second wound kills.");
      round.harm = Harm::killed;
    }
    if (round.harm >= Harm::dying) {
      now = {.last = round};
      return true;
    }
    if (round.harm == Harm::wounded) {
      loser.tags.set(MeleeTag::wounded);
    }
    for (Fighter* fighter : {&now.attacker, &now.defender}) {
      fighter->tags.set(MeleeTag::charging, false).set(MeleeTag::second, false);
    }
    return false;
  });
  return duel.last;
}

}  // namespace volley::retreat
