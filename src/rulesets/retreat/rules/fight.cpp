#include "rulesets/retreat/rules/fight.hpp"

#include "rulesets/retreat/rules/ranks.hpp"

namespace volley::retreat {

FightTables FightTables::read(const Reader& file) {
  const Reader fight = file["fight"];
  const Reader after = fight["after"];
  const auto chips = [&](std::string_view who) { return fight["chips"][who].number(1, 10); };
  return {.foot_chips = chips("foot"),
          .rider_chips = chips("riders"),
          .officer_chips = chips("officers"),
          .close = fight["close"].number(0, 100),
          .to_one = fight["to-one"].number(1, 5),
          .gun_reload = fight["gun-reload"].number(1, 100),
          .gun_crew = fight["gun-crew"].number(1, Ranks::most),
          .turn_out = fight["turn-out"].dice(),
          .unit_lost = after["unit-lost"].number(),
          .least_group = after["least-group"].number(1, Ranks::most),
          .gun_lost = after["gun-lost"].number(),
          .commander_lost = after["commander-lost"].number(),
          .well_fought = after["well-fought"].number(),
          .light_losses = after["light-losses"].number(0),
          .troops = file["troops"].each<Troops>(
              [](const Reader& kind) { return Kind{kind["size"].number(1, Ranks::most), Kit::read(kind)}; })};
}

void FightTables::print(Document& page, Detail detail) const {
  page.heading("Fights");
  page.paragraph(formatted(
      "Chips: foot {}, riders {}, officers {}. A gun reloads in {}, +1 a man under {}. Test morale when hit, at {}\" "
      "and after melee; with no chips, panic. Afterwards: {:+} a foot unit of {}+ lost, {:+} the gun, {:+} the "
      "commander; {:+} for a win if no unit routed or lost over {}.",
      foot_chips, rider_chips, officer_chips, gun_reload, gun_crew, close, unit_lost, least_group, gun_lost,
      commander_lost, well_fought, light_losses));
  if (detail == Detail::full) {
    page.paragraph(formatted("Up to {} men set upon one. A battery turns out on a {}.", to_one, turn_out.text()));
    page.table({"Troops", "Unit", "Weapon", "Blade"});
    for (const Troops kind : all_of<Troops>) {
      page.row({std::string(name_of(kind)), std::to_string(troops[kind].size),
                std::string(name_of(troops[kind].kit.weapon)), std::string(name_of(troops[kind].kit.blade))});
    }
  }
}

}  // namespace volley::retreat
