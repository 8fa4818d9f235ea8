#include "rulesets/powder/rules/melee.hpp"

#include <utility>

#include "rulesets/powder/rules/hits.hpp"

namespace volley::powder {
namespace {

Attack attack_of(const Rulebook& book, std::string_view label, const Fighter& fighter, Dice& dice) {
  const auto& tables = book.get<MeleeTables>();
  const Unit& unit = fighter.unit;
  if (unit.shaken() && unit.disordered) {
    dice.ruling("shaken-or-disordered");
  }
  Modifiers modifiers = tables.to_hit.apply(fighter.tags);
  modifiers
      .add(unit.shaken() ? "shaken" : "disordered", unit.shaken() || unit.disordered ? tables.shaken_or_disordered : 0)
      .umpire(fighter.umpire);
  return {label, unit.attacks, book.get<HitTables>().need(tables.need, std::move(modifiers))};
}

bool rides_down(const Unit& unit, const Unit& foe) {
  return unit.arm == Arm::cavalry && foe.is(Arm::infantry, Formation::line);
}

/// What a side adds to the hits that it caused.
Modifiers score_bonus(const MeleeTables& tables, const Fighter& fighter, const Unit& foe) {
  const Unit& unit = fighter.unit;
  const bool on_column = unit.arm == Arm::cavalry && foe.is(Arm::infantry, Formation::column);
  Modifiers bonus = fighter.position;
  bonus.add("column", unit.is(Arm::infantry, Formation::column) ? tables.infantry_column : 0)
      .add("against a column", on_column ? tables.cavalry_on_column : 0)
      .add("against a line", rides_down(unit, foe) ? tables.cavalry_on_line : 0)
      .add("against guns", unit.arm != Arm::artillery && foe.arm == Arm::artillery ? tables.on_artillery : 0)
      .add("square", unit.formation == Formation::square && foe.arm == Arm::cavalry ? tables.square_on_cavalry : 0);
  return bonus;
}

int score(Loser side, int hits, const Modifiers& bonus, Dice& dice) {
  if (dice.recording()) {
    const bool plain = bonus.items().empty();
    dice.note("The {} scores {}: {}{}{}.", name_of(side), hits + bonus.total(), counted(hits, "unsaved hit"),
              plain ? "" : ", ", bonus.text());
    if (!plain) {
      dice.ruling("combat-score");
    }
  }
  return hits + bonus.total();
}

/// The hits that a side took, if it must test: as the loser, or in a tie that left it over its stamina.
std::optional<int> must_test(Loser side, const Unit& unit, int taken, Loser loser) {
  const bool worn = loser == Loser::none && taken > 0 && unit.after(taken).excess() > 0;
  return loser == side || worn ? std::optional(taken) : std::nullopt;
}

std::optional<Break> test_side(const Rulebook& book, std::string_view label, const Fighter& fighter, const Unit& foe,
                               std::optional<int> taken, bool defeated, Dice& dice) {
  if (!taken) {
    return std::nullopt;
  }
  const BreakTest test = {.unit = fighter.unit.after(*taken),
                          .cause = Cause::melee,
                          .tags = fighter.nerve,
                          .flanked = fighter.tags.has(MeleeTag::flanked),
                          .defeated = defeated,
                          .ridden_down = defeated && rides_down(foe, fighter.unit)};
  if (!defeated) {
    dice.ruling("tied-combat");
  }
  if (test.unit.excess() > 0) {
    dice.ruling("excess-hits");
  }
  return test_break(book.get<MoraleTables>(), test, dice, label);
}

struct Round {
  MeleeResult result{};
  /// The hits taken by a side that has still to test.
  std::optional<int> attacker_tests{};
  std::optional<int> defender_tests{};

  auto operator<=>(const Round&) const = default;
};

}  // namespace

MeleeResult fight(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice) {
  const auto& tables = book.get<HitTables>();
  dice.ruling("unit-values");
  const Attack blow = attack_of(book, "attacker hits", attacker, dice);
  const Attack reply = attack_of(book, "defender hits", defender, dice);
  const Need attacker_save = tables.need(attacker.unit.save, {});
  const Need defender_save = tables.need(defender.unit.save, {});
  const Modifiers attacker_bonus = score_bonus(book.get<MeleeTables>(), attacker, defender.unit);
  const Modifiers defender_bonus = score_bonus(book.get<MeleeTables>(), defender, attacker.unit);

  const auto attacks = [&](Round& now) { now.result.attacker.hits = throw_to_hit(tables, blow, dice).hits; };
  const auto replies = [&](Round& now) { now.result.defender.hits = throw_to_hit(tables, reply, dice).hits; };
  const auto defender_saves = [&](Round& now) {
    now.result.attacker.hits = throw_saves(tables, "defender saves", now.result.attacker.hits, defender_save, dice);
  };
  const auto attacker_saves = [&](Round& now) {
    now.result.defender.hits = throw_saves(tables, "attacker saves", now.result.defender.hits, attacker_save, dice);
  };
  const auto combat_result = [&](Round& now) {
    MeleeResult& result = now.result;
    result.loser = lower({score(Loser::attacker, result.attacker.hits, attacker_bonus, dice),
                          score(Loser::defender, result.defender.hits, defender_bonus, dice)});
    now.attacker_tests = must_test(Loser::attacker, attacker.unit, result.defender.hits, result.loser);
    now.defender_tests = must_test(Loser::defender, defender.unit, result.attacker.hits, result.loser);
    dice.settle("attacker_hits", result.attacker.hits);
    dice.settle("defender_hits", result.defender.hits);
  };
  const auto break_tests = [&](Round& now) {
    const bool defeat = now.result.loser != Loser::none;
    now.result.attacker.test =
        test_side(book, "attacker tests", attacker, defender.unit, std::exchange(now.attacker_tests, {}), defeat, dice);
    now.result.defender.test =
        test_side(book, "defender tests", defender, attacker.unit, std::exchange(now.defender_tests, {}), defeat, dice);
  };
  Round round;
  dice.stages(round, attacks, replies, defender_saves, attacker_saves, combat_result, break_tests);
  return round.result;
}

MeleeTables MeleeTables::read(const Reader& file) {
  const Reader melee = file["melee"];
  const Reader match_ups = melee["match-ups"];
  return {.need = melee["need"].number(),
          .shaken_or_disordered = melee["shaken-or-disordered"].number(),
          .to_hit = ModifierTable<MeleeTag>(melee["to-hit"]),
          .result = ModifierTable<>(melee["result"]),
          .infantry_column = match_ups["infantry-column"].number(),
          .cavalry_on_column = match_ups["cavalry-on-column"].number(),
          .cavalry_on_line = match_ups["cavalry-on-line"].number(),
          .on_artillery = match_ups["on-artillery"].number(),
          .square_on_cavalry = match_ups["square-on-cavalry"].number()};
}

void MeleeTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Melee");
  page.paragraph(formatted("{}+ hits: {}, shaken or disordered {:+}.", need, to_hit.text(), shaken_or_disordered));
  page.paragraph(formatted(
      "Score the unsaved hits caused, with {}, infantry in column {:+}, cavalry against a column {:+}, cavalry "
      "against a line {:+}, against artillery {:+}, a square against cavalry {:+}.",
      result.text(), infantry_column, cavalry_on_column, cavalry_on_line, on_artillery, square_on_cavalry));
  page.paragraph(
      "The loser tests. In a tie, so does a side that took a hit past its stamina. If nobody gives way they stay "
      "locked. A winner may advance or hold, and cavalry may charge again.");
}

}  // namespace volley::powder
