#include "rulesets/retreat/rules/fire.hpp"

namespace volley::retreat {

FireTables FireTables::read(const Reader& file) {
  const auto plain = [](const Reader& row) { return Band{.need = row["need"].number()}; };
  const auto volleys = [](const Reader& row) {
    return Band{row["need"].number(), row["dice"].number(1, limits::figures)};
  };
  const auto blast = [](const Reader& row) {
    return Band{.need = row["need"].number(),
                .width = row.each<Calibre>([](const Reader& wide) { return wide.inches(); })};
  };
  const Reader arms = file["small-arms"];
  const Reader gun = file["gun"];
  FireTables tables = {.volley_dice = file.ruling_switch<VolleyDice>("volley-dice"),
                       .die = arms["die"].dice(),
                       .gun_die = gun["die"].dice(),
                       .volley = arms["volley"].number(1, limits::figures),
                       .a_man_short = arms["a-man-short"].number(),
                       .always_hits = arms["always-hits"].number(),
                       .single = Bands<Band>::read(arms["single"], plain),
                       .firer_modifiers = ModifierTable<>(file["fire-modifiers"]["firer"]),
                       .target_modifiers = ModifierTable<>(file["fire-modifiers"]["target"])};
  for (const Weapon weapon : {Weapon::musket, Weapon::carbine}) {
    tables.bands[weapon] = Bands<Band>::read(arms[name_of(weapon)], volleys);
    tables.usual_men[weapon] = tables.volley;
  }
  tables.bands[Weapon::pistol] = Bands<Band>::read(arms["pistol"], plain);
  tables.usual_men[Weapon::pistol] = 1;
  tables.bands[Weapon::canister] = Bands<Band>::read(gun["canister"], blast);
  tables.bands[Weapon::ball] = Bands<Band>::read(gun["ball"], plain);
  for (const Weapon weapon : {Weapon::canister, Weapon::ball}) {
    tables.usual_men[weapon] = gun["exposed"][name_of(weapon)].number(1, limits::figures);
  }
  return tables;
}

void FireTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Fire");
  page.table({"Weapon", "Range", "Dice", "To hit"});
  const auto rows = [&](std::string_view name, const Bands<Band>& weapon) {
    for (const auto& [reach, band] : weapon.bands) {
      const bool each_man = band.dice == 0 || volley_dice == VolleyDice::per_man;
      const int thrown = each_man || volley_dice == VolleyDice::one ? 1 : band.dice;
      page.row({std::string(name), reach.text(), formatted("{} {}{}", thrown, die.text(), each_man ? " a man" : ""),
                formatted("{}+", band.need)});
    }
  };
  rows("musket", bands[Weapon::musket]);
  rows("carbine", bands[Weapon::carbine]);
  rows("one man", single);
  rows("pistol", bands[Weapon::pistol]);
  page.paragraph(formatted("{:+} for each man short of {} in a volley. A natural {} always hits.", a_man_short, volley,
                           always_hits));

  page.table({"Gun", "Range", gun_die.text() + " a man", "Width, 4pdr", "8pdr"});
  for (const Weapon weapon : {Weapon::canister, Weapon::ball}) {
    for (const auto& [reach, band] : bands[weapon].bands) {
      const auto wide = [](Inches inches) { return inches > 0 ? formatted("{}\"", inches) : ""; };
      page.row({std::string(name_of(weapon)), reach.text(), formatted("{} or less", band.need),
                wide(band.width[Calibre::four_pounder]), wide(band.width[Calibre::eight_pounder])});
    }
  }
  for (const ModifierTable<>* modifiers : {&firer_modifiers, &target_modifiers}) {
    if (!modifiers->rows().empty()) {
      page.paragraph(
          formatted("For the {}: {}.", modifiers == &firer_modifiers ? "firer" : "target", modifiers->text()));
    }
  }
}

}  // namespace volley::retreat
