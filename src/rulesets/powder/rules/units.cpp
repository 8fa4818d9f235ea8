#include "rulesets/powder/rules/units.hpp"

#include "volley/core/format.hpp"

namespace volley::powder {

std::string formations_of(Arm arm) {
  std::vector<std::string_view> open;
  for (const Formation formation : all_of<Formation>) {
    if (can_form(arm, formation)) {
      open.push_back(name_of(formation));
    }
  }
  return listed(open, "or");
}

Unit UnitTables::fresh(Arm arm, Nation nation) const {
  const Values& usual = values[arm];
  return {.arm = arm,
          .nation = nation,
          .formation = arm == Arm::artillery ? Formation::unlimbered : Formation::line,
          .attacks = usual.attacks,
          .save = usual.save,
          .stamina = nation == Nation::russian ? usual.russian_stamina : usual.stamina};
}

UnitTables UnitTables::read(const Reader& file) {
  const Reader units = file["units"];
  UnitTables tables = {
      .gun_shots = units["gun-shots"].each<Band>([](const Reader& shots) { return shots.number(1, limits::figures); })};
  for (const Arm arm : all_of<Arm>) {
    const Reader row = units[name_of(arm)];
    tables.values[arm] = {.shots = arm == Arm::artillery ? 0 : row["shots"].number(0, limits::figures),
                          .attacks = row["attacks"].number(0, limits::figures),
                          .save = row["save"].number(1, worst_save),
                          .stamina = row["stamina"].number(1, limits::figures),
                          .russian_stamina = row["russian-stamina"].number(1, limits::figures)};
  }
  return tables;
}

void UnitTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Units (assumed values)");
  page.table({"Unit", "Shots", "Attacks", "Save", "Stamina", "Russian"});
  const std::string by_band = formatted("{} point-blank, {} short, {} long", gun_shots[Band::point_blank],
                                        gun_shots[Band::short_range], gun_shots[Band::long_range]);
  for (const Arm arm : all_of<Arm>) {
    const Values& row = values[arm];
    page.row({std::string(name_of(arm)), arm == Arm::artillery ? by_band : std::to_string(row.shots),
              std::to_string(row.attacks), formatted("{}+", row.save), std::to_string(row.stamina),
              std::to_string(row.russian_stamina)});
  }
}

}  // namespace volley::powder
