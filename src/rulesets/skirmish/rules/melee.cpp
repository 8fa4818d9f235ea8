#include "rulesets/skirmish/rules/melee.hpp"

#include "rulesets/skirmish/rules/limits.hpp"

namespace volley::skirmish {
namespace {

Modifiers modifiers_of(const MeleeTables& tables, const Fighter& fighter, const Body& body, Dice& dice) {
  if (fighter.tags.has(MeleeTag::sword) && fighter.tags.has(MeleeTag::bayonet)) {
    dice.ruling("one-weapon");
  }
  Modifiers modifiers = tables.modifiers.apply(worn(fighter.tags, fighter.opening.value_or(body.wear())));
  modifiers.umpire(fighter.umpire);
  return modifiers;
}

/// A round up to the stagger, between the men as the round `before` left them.
MeleeResult trade_blows(const Rulebook& book, const Fighter& attacker, const Fighter& defender,
                        const MeleeResult& before, Dice& dice) {
  const auto& tables = book.get<MeleeTables>();
  MeleeResult round = {.attacker = before.attacker, .defender = before.defender};
  round.loser = lower(dice.contest({attacker.name, tables.die, modifiers_of(tables, attacker, round.attacker, dice)},
                                   {defender.name, tables.die, modifiers_of(tables, defender, round.defender, dice)},
                                   [](Dice::Totals thrown) { return static_cast<int>(lower(thrown)); }));
  spend_endurance(round.attacker);
  spend_endurance(round.defender);
  if (round.loser == Loser::none) {
    dice.ruling("melee-tie");
  } else {
    Body& loser = round.loser == Loser::attacker ? round.attacker : round.defender;
    round.harm = take_wound(book.get<MenTables>(), loser, dice);
  }
  return round;
}

bool staggers(const MeleeResult& round) { return round.harm == Harm::shrugged || round.harm == Harm::wounded; }

}  // namespace

MeleeTables MeleeTables::read(const Reader& file) {
  const Reader melee = file["melee"];
  return {melee["die"].dice(), melee["stagger"].dice(0), ModifierTable<MeleeTag>(melee["modifiers"])};
}

void MeleeTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Hand to hand");
  page.paragraph(
      formatted("{} each: {}. One weapon counts. The lower takes a wound, staggers back {}\" and cowers "
                "next turn; a tie hurts nobody. Both spend a point of endurance.",
                die.text(), modifiers.text(), stagger.text()));
}

Tags<MeleeTag> worn(Tags<MeleeTag> tags, Wear wear) {
  return tags.set_count(MeleeTag::wounds, wear.wounds).set(MeleeTag::exhausted, wear.exhausted);
}

MeleeResult fight_round(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice) {
  MeleeResult round =
      trade_blows(book, attacker, defender, {.attacker = attacker.body, .defender = defender.body}, dice);
  if (staggers(round)) {
    round.stagger = dice.roll("stagger", book.get<MeleeTables>().stagger);
    dice.reads("{}\"", round.stagger);
  }
  return round;
}

MeleeResult fight_to_finish(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice) {
  dice.ruling("melee-finish");
  MeleeResult fight = {.attacker = attacker.body, .defender = defender.body};
  int rounds = 0;
  dice.repeat(fight, [&](MeleeResult& now) {
    if (!dice.enumerating()) {
      dice.section("Round {}", ++rounds);
      check_dice(std::int64_t{2} * rounds, book.get<MeleeTables>().die);
    }
    now = trade_blows(book, attacker, defender, now, dice);
    if (now.harm == Harm::killed) {
      dice.forget(now.attacker);
      dice.forget(now.defender);
      return true;
    }
    if (staggers(now)) {
      dice.reads("{}\"", dice.aside("stagger", book.get<MeleeTables>().stagger));
    }
    now = {.attacker = now.attacker, .defender = now.defender};
    return false;
  });
  return fight;
}

}  // namespace volley::skirmish
