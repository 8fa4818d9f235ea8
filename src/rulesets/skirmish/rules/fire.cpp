#include "rulesets/skirmish/rules/fire.hpp"

namespace volley::skirmish {
namespace {

constexpr int longest_reload = 20;

bool out_of_reach(const Need& need, const Expression& die) { return need.number() > die.highest(); }

bool shoot(std::string_view label, const Expression& die, const Need& need, Dice& dice) {
  const bool hit = dice.test(label, die, need);
  if (out_of_reach(need, die)) {
    dice.reads("cannot hit");
    dice.ruling("no-sure-hit");
  } else {
    dice.reads("{}", hit ? "hit" : "miss");
  }
  return hit;
}

FireTables::ForWeapon read_weapon(const Reader& weapon) {
  return {weapon["die"].dice(), weapon["reload"].number(0, longest_reload),
          Bands<int>::read(weapon["bands"], [](const Reader& band) { return band["need"].number(); })};
}

}  // namespace

FireTables FireTables::read(const Reader& file) {
  const Reader top = file["fire"];
  return {top["always-misses"].number(), top.each<Weapon>(read_weapon), ModifierTable<FirerTag>(top["firer"]),
          ModifierTable<TargetTag>(top["target"])};
}

void FireTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Shooting");
  page.table({"Weapon", "Range", "Die", "To hit", "Reload"});
  for (const Weapon weapon : all_of<Weapon>) {
    const ForWeapon& firearm = weapons[weapon];
    for (const auto& [reach, need] : firearm.needs.bands) {
      page.row({std::string(name_of(weapon)), reach.text(), firearm.die.text(), formatted("{}+", need),
                counted(firearm.reload_turns, "turn")});
    }
  }
  page.paragraph(formatted("Firer: {}. Target: {}. A natural {} misses.", firer.text(), target.text(), always_misses));
  page.paragraph("After a miss, throw again for a man within an inch of the target; then the target tests response.");
}

Need need_to_hit(const FireTables& tables, const Shot& shot) {
  Need need = {.score = tables.weapons[shot.weapon].needs.at(shot.range, name_of(shot.weapon)).row,
               .modifiers = tables.firer.apply(shot.firer),
               .never = tables.always_misses};
  need.modifiers.add(tables.target.apply(shot.cover)).umpire(shot.umpire);
  return need;
}

bool can_hit(const FireTables& tables, const Shot& shot) {
  const FireTables::ForWeapon& firearm = tables.weapons[shot.weapon];
  return firearm.needs.reaches(shot.range) && !out_of_reach(need_to_hit(tables, shot), firearm.die);
}

FireResult fire(const Rulebook& book, const Shot& shot, const Target& target, Dice& dice) {
  const auto& tables = book.get<FireTables>();
  const auto& men = book.get<MenTables>();
  const Expression& die = tables.weapons[shot.weapon].die;
  const Need need = need_to_hit(tables, shot);
  FireResult result = {.target = target.body, .bystander = target.bystander.value_or(Body{})};
  if (shoot("to hit", die, need, dice)) {
    result.harm = take_wound(men, result.target, dice);
    return result;
  }
  if (target.bystander) {
    dice.ruling("close-miss");
    result.bystander_harm = shoot("bystander", die, need, dice) ? take_wound(men, result.bystander, dice) : Harm::none;
  }
  result.cowers = target.nerve && !respond(book.get<MoraleTables>(), *target.nerve, dice);
  return result;
}

}  // namespace volley::skirmish
