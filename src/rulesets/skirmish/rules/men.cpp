#include "rulesets/skirmish/rules/men.hpp"

#include <algorithm>

#include "volley/tables/print.hpp"

namespace volley::skirmish {
namespace {

/// Keeps the states of a fight to the finish few.
constexpr int most_points = 20;

}  // namespace

MenTables MenTables::read(const Reader& file) {
  const Reader wounds = file["wounds"];
  return {.fatal_wounds = wounds["fatal"].number(1, most_points),
          .wound_die = wounds["die"].dice(),
          .kills_on = wounds["kills-on"].number(),
          .full_endurance = file["endurance"]["full"].number(1, most_points),
          .traits = file["traits"].roll_table<Trait>("trait")};
}

void MenTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Wounds, endurance and traits");
  page.paragraph(
      formatted("Each hit is a wound: throw {}, and {}+ kills. Wound number {} kills with no throw. A "
                "wounded man loses his next turn.",
                wound_die.text(), kills_on, fatal_wounds));
  page.paragraph(
      formatted("Endurance starts at {}. A run or a fight costs a point, and an idle turn gives one "
                "back. With none a man is exhausted and cannot run.",
                full_endurance));
  page.table({"Each man", "Dice", "Results"});
  page.row(table_row("trait", traits));
  page.paragraph("An ox shrugs off his first wound and gets his first point of endurance back.");
}

Harm take_wound(const MenTables& tables, Body& body, Dice& dice) {
  if (body.shrug && body.wounds == 0) {
    body.shrug = false;
    dice.note("Strong as an ox: he shrugs off his first wound.");
    dice.ruling("ox-shrug");
    return Harm::shrugged;
  }
  body.wounds = std::min(body.wounds + 1, tables.fatal_wounds);
  if (body.wounds == tables.fatal_wounds) {
    body.dead = true;
    dice.note("Wound number {} kills, with no throw.", body.wounds);
    dice.ruling("third-wound");
    return Harm::killed;
  }
  const bool kills = dice.test("wound kills", tables.wound_die, {.score = tables.kills_on});
  dice.reads("{}", kills ? "killed" : "wounded");
  body.dead = body.dead || kills;
  return kills ? Harm::killed : Harm::wounded;
}

void spend_endurance(Body& body) {
  if (body.exhausted()) {
    return;
  }
  body.endurance -= body.spare_point ? 0 : 1;
  body.spare_point = false;
}

}  // namespace volley::skirmish
