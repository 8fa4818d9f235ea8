#include "rulesets/skirmish/rules/move.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/referee/loser.hpp"

namespace volley::skirmish {

MoveTables MoveTables::read(const Reader& file) {
  const Reader move = file["move"];
  MoveTables tables = {move["inches"].number(0), move["initiative"].dice(), ModifierTable<MoveTag>(move["modifiers"])};
  if (tables.initiative.lowest() == tables.initiative.highest()) {
    move["initiative"].reject("the sides would always tie. Give dice, such as \"d6\".");
  }
  return tables;
}

void MoveTables::print(Document& page, Detail /*detail*/) const {
  page.heading("The turn, and movement");
  page.paragraph(
      formatted("Shooting; movement by those who did not shoot, the higher {} choosing who starts; other "
                "actions; hand to hand; rest for the idle.",
                initiative.text()));
  page.paragraph(formatted("A man moves {}\": {}.", inches, modifiers.text()));
  page.paragraph("It takes a turn to fix or unfix a bayonet, or to draw or sheathe a sword.");
}

int allowance(const MoveTables& tables, const Tags<MoveTag>& tags) {
  return std::max(0, tables.inches + tables.modifiers.apply(tags).total());
}

int show_allowance(const MoveTables& tables, const Tags<MoveTag>& tags, Dice& dice) {
  const int inches = allowance(tables, tags);
  if (dice.recording() && tags != Tags<MoveTag>{}) {
    dice.note("Move {}\", {}: {}\".", tables.inches, tables.modifiers.apply(tags).text(), inches);
  }
  if (tags.has(MoveTag::wounded)) {
    dice.ruling("wound-turn");
  }
  return inches;
}

SideId throw_initiative(const MoveTables& tables, std::string_view first, std::string_view second, Dice& dice) {
  Loser loser = Loser::none;
  int throws = 0;
  dice.repeat(loser, [&](Loser& now) {
    throws += dice.enumerating() ? 0 : 2;
    if (throws > most_initiative_throws) {
      refuse(
          "The sides have tied {} times running, which is the limit. Start from a house file whose move.initiative "
          "ties less often.",
          most_initiative_throws / 2);
    }
    now = lower(dice.contest({first, tables.initiative, {}}, {second, tables.initiative, {}},
                             [](Dice::Totals thrown) { return static_cast<int>(lower(thrown)); }));
    return now != Loser::none;
  });
  return loser == Loser::defender ? first_side : second_side;
}

}  // namespace volley::skirmish
