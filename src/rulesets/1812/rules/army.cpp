#include "rulesets/1812/rules/army.hpp"

#include <string>
#include <vector>

#include "volley/referee/loser.hpp"
#include "volley/tables/print.hpp"

namespace volley::war1812 {

Weather throw_weather(const ArmyTables& tables, Dice& dice) { return dice.look_up("weather", tables.weather); }

SideId throw_off(const ArmyTables& tables, const ThrowOff& labels, Dice& dice) {
  const Modifiers none;
  Loser loser = Loser::none;
  dice.repeat(loser, [&](Loser& now) {
    now = lower(dice.contest({labels.first, tables.initiative, none}, {labels.second, tables.initiative, none},
                             [](Dice::Totals thrown) { return static_cast<int>(lower(thrown)); }));
    if (now == Loser::none) {
      dice.note("A tie: both throw again.");
      dice.ruling("throw-again");
    }
    return now != Loser::none;
  });
  return loser == Loser::defender ? first_side : second_side;
}

int throw_actions(const ArmyTables& tables, int stands, std::string_view label, Dice& dice) {
  return dice.roll(label, stands > tables.large_over ? tables.large_actions : tables.actions);
}

Morale morale_of(const ArmyTables& tables, const Strength& army) {
  return {.losses = army.lost + (army.captured * tables.captured_counts),
          .breaks_at = (army.stands / tables.break_share) + tables.break_plus};
}

Morale reckon_morale(const ArmyTables& tables, const Strength& army, Dice& dice) {
  const Morale morale = morale_of(tables, army);
  dice.ruling("break-point");
  dice.note("Losses: {} destroyed + {} x {} captured = {}.", army.lost, tables.captured_counts, army.captured,
            morale.losses);
  dice.note("Break point: {} / {}, rounded down, + {} = {}.", army.stands, tables.break_share, tables.break_plus,
            morale.breaks_at);
  return morale;
}

ArmyTables ArmyTables::read(const Reader& file) {
  const Reader army = file["army"];
  ArmyTables tables = {.usual_stands = army["usual-stands"].number(1, limits::units),
                       .initiative = army["initiative"].dice(),
                       .actions = army["actions"]["dice"].dice(0),
                       .large_over = army["actions"]["large-over"].number(0),
                       .large_actions = army["actions"]["large-dice"].dice(0),
                       .break_share = army["breaks"]["share"].number(1),
                       .break_plus = army["breaks"]["plus"].number(0),
                       .captured_counts = army["breaks"]["captured"].number(0),
                       .quadrant = army["move"]["quadrant"].inches(),
                       .quick = army["move"]["quick"].number(1),
                       .base_depth = army["move"]["base-depth"].inches(),
                       .weather = file["weather"].roll_table<Weather>("weather")};
  if (tables.initiative.lowest() == tables.initiative.highest()) {
    army["initiative"].reject("this would always be a tie. Give dice, such as \"d10\".");
  }
  for (const Weather weather : all_of<Weather>) {
    if (const std::optional<Reader> inches = file["visibility"].find(name_of(weather))) {
      tables.visibility[weather] = inches->number(0);
    }
  }
  return tables;
}

void ArmyTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Setting up");
  const Document::Row skies = table_row("Weather", weather);
  std::vector<std::string> sight;
  for (const Weather each : all_of<Weather>) {
    if (visibility[each]) {
      sight.push_back(formatted("{} {}\"", name_of(each), *visibility[each]));
    }
  }
  page.paragraph(
      formatted("Weather, {}: {}. Visibility: {}. Then {} each: the higher attacks, and the defender may hide stands.",
                skies[1], skies[2], join(sight), initiative.text()));
  page.heading("The turn");
  page.table({"Step", "What happens"});
  page.row({"Initiative", formatted("{} each; the higher moves first, and a tie is thrown again", initiative.text())});
  page.row({"Moves", formatted("each side in turn: {} actions, or {} with over {} stands", actions.text(),
                               large_actions.text(), large_over)});
  page.row({"Fire", formatted("{} each for who shoots first; shooting takes no action", initiative.text())});
  page.row({"Melee", "all hand to hand, at the same time"});
  page.paragraph(formatted(
      "One action moves a stand or a touching group {}\", or returns a crew to its gun. Changing formation, limbering "
      "or an obstacle takes half the move. Once a game a stand may go {}\" at the quick, and is then rushing unless it "
      "ends in contact.",
      quadrant, quadrant * quick));
  page.paragraph(formatted(
      "An army breaks at 1/{} of its stands, rounded down, plus {}: {} of {}. A captured stand counts {}.", break_share,
      break_plus, morale_of(*this, {.stands = usual_stands}).breaks_at, usual_stands, captured_counts));
}

}  // namespace volley::war1812
