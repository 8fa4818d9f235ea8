#include "rulesets/1812/rules/fire.hpp"

namespace volley::war1812 {

FireTables FireTables::read(const Reader& file) {
  const Reader fire = file["fire"];
  const Reader rocket = fire["rocket"];
  FireTables tables = {.target_roll = file.ruling_switch<TargetRoll>("target-roll"),
                       .rocket = {.die = rocket["die"].dice(),
                                  .on_target = rocket["on-target"].number(),
                                  .bearing = rocket["bearing"].dice(1, 12),
                                  .distance = rocket["distance"].dice(0)},
                       .either = ModifierTable<Shaken>(fire["either"]),
                       .shooter = ModifierTable<Haste>(fire["shooter"]),
                       .shooter_on_target = {fire["shooter-on-target"], "enemy"},
                       .target = ModifierTable<Exposure>(fire["target"]),
                       .target_on_shooter = {fire["target-on-shooter"], "target"}};
  const Reader weapons = fire["weapons"];
  for (const Weapon weapon : all_of<Weapon>) {
    tables.bands[weapon] =
        weapon == Weapon::rocket
            ? tables.bands[Weapon::shot]
            : Bands<int>::read(weapons[name_of(weapon)], [](const Reader& row) { return row["add"].number(); });
  }
  return tables;
}

void FireTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Fire");
  page.table({"Weapon", "Figures", "By range"});
  for (const Weapon weapon : all_of<Weapon>) {
    std::vector<std::string> cells;
    for (const auto& [reach, add] : bands[weapon].bands) {
      cells.push_back(formatted("{} {:+}", reach.text(), add));
    }
    page.row({std::string(name_of(weapon)), is_gun(weapon) ? "no" : "added", join(cells)});
  }
  page.paragraph(formatted(
      "The target {}. Only a shooter who wins has any effect. Gunners who recoil from gunfire abandon their gun. A "
      "rocket is on target on {}+ on {}; otherwise it flies {} inches toward {} o'clock.",
      target_roll == TargetRoll::figures ? "adds its figures" : "adds no figures", rocket.on_target, rocket.die.text(),
      rocket.distance.text(), rocket.bearing.text()));
  page.paragraph(formatted("Either stand, on its own throw: {}.", either.text()));
  page.paragraph(
      formatted("The shooter, on its own throw: {}; on the target's: {}.", shooter.text(), shooter_on_target.text()));
  page.paragraph(
      formatted("The target, on its own throw: {}; on the shooter's: {}.", target.text(), target_on_shooter.text()));
}

}  // namespace volley::war1812
