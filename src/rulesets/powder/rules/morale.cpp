#include "rulesets/powder/rules/morale.hpp"

#include "volley/tables/print.hpp"

namespace volley::powder {

Break test_break(const MoraleTables& tables, const BreakTest& test, Dice& dice, std::string_view label) {
  const Unit& unit = test.unit;
  Modifiers modifiers;
  modifiers.add("disordered", unit.disordered ? tables.disordered : 0)
      .add("shaken", unit.shaken() ? tables.shaken : 0)
      .add("excess hits", unit.excess() * tables.excess)
      .add(tables.modifiers.apply(test.tags))
      .add("ridden down", test.ridden_down ? tables.ridden_down : 0)
      .add("beaten guns", test.defeated && unit.arm == Arm::artillery ? tables.beaten_guns : 0)
      .add("flanked", test.flanked ? tables.flanked : 0)
      .umpire(test.umpire);

  const RollTable<Break>& chart = tables.charts[unit.arm][test.cause];
  const int total = dice.roll(label, chart.dice, modifiers, [&](int each) { return static_cast<int>(chart.at(each)); });
  dice.reads("{}: {}", total, name_of(chart.at(total)));
  return chart.at(total);
}

MoraleTables MoraleTables::read(const Reader& file) {
  const Reader test = file["break"];
  MoraleTables tables = {.disordered = test["disordered"].number(),
                         .shaken = test["shaken"].number(),
                         .excess = test["excess"].number(),
                         .flanked = test["flanked"].number(),
                         .ridden_down = test["ridden-down"].number(),
                         .beaten_guns = test["beaten-guns"].number(),
                         .modifiers = ModifierTable<BreakTag>(test["modifiers"])};
  for (const Arm arm : all_of<Arm>) {
    for (const Cause cause : all_of<Cause>) {
      tables.charts[arm][cause] =
          test[name_of(arm)][name_of(cause)].roll_table<Break>(formatted("{}-{}", name_of(arm), name_of(cause)));
    }
  }
  return tables;
}

void MoraleTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Break tests");
  page.table({"Test", "Dice", "Results"});
  for (const Arm arm : all_of<Arm>) {
    for (const Cause cause : all_of<Cause>) {
      page.row(table_row(formatted("{}, {}", name_of(arm), name_of(cause)), charts[arm][cause]));
    }
  }
  page.paragraph(formatted(
      "Disordered {:+}, shaken {:+}, each hit past stamina {:+}, {}, flanked {:+}, infantry in line beaten by "
      "cavalry {:+}, artillery beaten in melee {:+}. To retire is to go back one move.",
      disordered, shaken, excess, modifiers.text(), flanked, ridden_down, beaten_guns));
}

}  // namespace volley::powder
