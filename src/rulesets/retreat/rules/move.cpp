#include "rulesets/retreat/rules/move.hpp"

#include <algorithm>

namespace volley::retreat {

MoveTables MoveTables::read(const Reader& file) {
  const Reader move = file["move"];
  return {.dice = move["dice"].each<Gait>([](const Reader& inches) { return inches.dice(); }),
          .a_puller_short = move["a-puller-short"].number(-100, 100),
          .modifiers = ModifierTable<>(move["modifiers"]),
          .surprise = file["surprise"]["die"].dice()};
}

void MoveTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Moving in a fight");
  page.paragraph(
      formatted("Foot {}\", mounted {}\", wounded {}\", gun or cart {}\" ({:+} a puller short); {}. "
                "Surprise: {} each, and the French act first if higher.",
                dice[Gait::foot].text(), dice[Gait::mounted].text(), dice[Gait::wounded].text(),
                dice[Gait::hauled].text(), a_puller_short, modifiers.text(), surprise.text()));
}

int throw_move(const MoveTables& tables, const Move& move, Dice& dice) {
  Modifiers modifiers = move.modifiers;
  modifiers.add("pullers short", tables.a_puller_short * move.pullers_short);
  const int whole = std::max(0, dice.roll("move", tables.dice[move.gait], modifiers));
  if (!move.half) {
    dice.reads("{}\"", whole);
    return whole;
  }
  const int half = (whole + 1) / 2;
  dice.reads("half of {}: {}\"", whole, half);
  dice.ruling("half-move");
  return half;
}

First throw_surprise(const MoveTables& tables, int french_umpire, int russian_umpire, Dice& dice) {
  const auto higher = [](Dice::Totals thrown) { return thrown.first > thrown.second ? 1 : 0; };
  const Dice::Totals totals =
      dice.contest({"surprise, French", tables.surprise, Modifiers().umpire(french_umpire)},
                   {"surprise, Russians", tables.surprise, Modifiers().umpire(russian_umpire)}, higher);
  dice.ruling("surprise");
  return higher(totals) == 1 ? First::french : First::both;
}

}  // namespace volley::retreat
