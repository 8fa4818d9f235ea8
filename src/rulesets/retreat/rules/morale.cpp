#include "rulesets/retreat/rules/morale.hpp"

#include "volley/tables/print.hpp"

namespace volley::retreat {
namespace {

enum class Passing { under, equal_or_under };
constexpr auto names(Passing /*unused*/) { return named("under", "equal-or-under"); }

int inches_run(std::string_view label, const Nerve& unit, const Expression& usual, Flight flight, Dice& dice) {
  const Expression& distance = unit.limp != nullptr ? *unit.limp : usual;
  const int inches = flight == Flight::counted ? dice.roll(label, distance) : dice.aside(label, distance);
  dice.reads("{}\"", inches);
  return inches;
}

}  // namespace

MoraleTables MoraleTables::read(const Reader& file) {
  const Reader morale = file["morale"];
  MoraleTables tables = {
      .die = morale["die"].dice(),
      .way = file.ruling_switch<Passing>("morale-under") == Passing::under ? Need::Way::under : Need::Way::at_most,
      .base = morale["base"].each<Troops>([](const Reader& base) { return base.number(); }),
      .each_killed = morale["killed"].number(),
      .each_wounded_group = morale["wounded"].number(),
      .wounded_group = morale["wounded-group"].number(1),
      .modifiers = ModifierTable<MoraleTag>(morale["modifiers"]),
      .rout = morale["rout"].dice(0),
      .panic = file["panic"].roll_table<Reaction>("panic")};
  for (const Reaction reaction : {Reaction::falls_back, Reaction::routs, Reaction::flees}) {
    tables.panic_inches[reaction] = file["panic"]["inches"][name_of(reaction)].dice(0);
  }
  return tables;
}

void MoraleTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Morale");
  Document::Row bases = {"Base"};
  page.table({"Troops"});
  for (const Troops troops : all_of<Troops>) {
    page.blocks.back().rows[0].emplace_back(name_of(troops));
    bases.push_back(std::to_string(base[troops]));
  }
  page.row(bases);
  page.paragraph(formatted(
      "{} {} the base passes, with {:+} each killed or dying, {:+} each {} wounded, {}. A unit that fails routs {}\".",
      die.text(), way == Need::Way::under ? "under" : "at or under", each_killed, each_wounded_group, wounded_group,
      modifiers.text(), rout.text()));
  page.paragraph(formatted("Panic, {}: {}. It falls back {}\", routs {}\" or flees {}\".", panic.dice.text(),
                           table_row("", panic).back(), panic_inches[Reaction::falls_back].text(),
                           panic_inches[Reaction::routs].text(), panic_inches[Reaction::flees].text()));
}

MoraleResult panic(const MoraleTables& tables, const Nerve& unit, int umpire, Flight flight, Dice& dice) {
  // Plus always helps, and on this table low is good.
  const Reaction reaction = dice.look_up("panic", tables.panic, Modifiers().umpire(-umpire));
  const int inches =
      reaction == Reaction::steady ? 0 : inches_run("distance", unit, tables.panic_inches[reaction], flight, dice);
  return {.passed = false, .reaction = reaction, .inches = inches};
}

Need morale_need(const MoraleTables& tables, const Nerve& unit) {
  Need need = {.way = tables.way, .score = unit.base, .modifiers = tables.modifiers.apply(unit.tags)};
  need.modifiers.add("killed", tables.each_killed * unit.killed)
      .add("wounded", tables.each_wounded_group * (unit.wounded / tables.wounded_group))
      .umpire(unit.umpire);
  return need;
}

MoraleResult test_morale(const MoraleTables& tables, const Nerve& unit, Flight flight, Dice& dice) {
  const Need need = morale_need(tables, unit);
  dice.ruling("morale-under");
  if (dice.test("morale", tables.die, need)) {
    return {.number = need.number()};
  }
  MoraleResult failed = unit.panic ? panic(tables, unit, 0, flight, dice)
                                   : MoraleResult{.passed = false,
                                                  .reaction = Reaction::routs,
                                                  .inches = inches_run("rout", unit, tables.rout, flight, dice)};
  failed.number = need.number();
  return failed;
}

}  // namespace volley::retreat
