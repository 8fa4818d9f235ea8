#include "rulesets/powder/rules/fire.hpp"

#include "rulesets/powder/rules/hits.hpp"

namespace volley::powder {
namespace {

Modifiers to_hit(const FireTables& tables, const Shot& shot, const Unit& target, Dice& dice) {
  const Unit& firer = shot.firer;
  if (firer.shaken() && firer.disordered) {
    dice.ruling("shaken-or-disordered");
  }
  if (closing_bonus(tables, shot) != 0) {
    dice.ruling("french-fire");
  }
  const bool massed = target.formation == Formation::column || target.formation == Formation::square;
  Modifiers modifiers;
  modifiers
      .add(firer.shaken() ? "shaken" : "disordered",
           firer.shaken() || firer.disordered ? tables.shaken_or_disordered : 0)
      .add("moved", tables.for_segments(shot.segments))
      .add(shot.band == Band::long_range ? "long range" : "short range", musketry_bonus(tables, shot))
      .add("closing fire", closing_bonus(tables, shot))
      .add("point-blank", shot.band == Band::point_blank ? tables.point_blank_gun : 0)
      .add("at guns", target.formation == Formation::unlimbered ? tables.unlimbered_target : 0)
      .add(target.formation == Formation::square ? "at a square" : "at a column", massed ? tables.massed_target : 0)
      .add(shot.modifiers);
  return modifiers;
}

/// The test that this fire forces, if any.
std::optional<Break> test_target(const Rulebook& book, const Shot& shot, const Target& target, const FireResult& result,
                                 Dice& dice) {
  BreakTest test = {.unit = target.unit.after(result.unsaved), .tags = target.nerve, .flanked = shot.flank};
  if (!target.tests || result.unsaved == 0 || test.unit.excess() == 0) {
    return std::nullopt;
  }
  test.unit.disordered = test.unit.disordered || result.disordered;
  if (is_gun(shot.weapon)) {
    test.tags.set(BreakTag::shelled);
  }
  dice.ruling("break-from-fire");
  return test_break(book.get<MoraleTables>(), test, dice);
}

}  // namespace

int musketry_bonus(const FireTables& tables, const Shot& shot) {
  const FireTables::Skill& skill = tables.nations[shot.firer.nation];
  if (is_gun(shot.weapon)) {
    return 0;
  }
  return shot.band == Band::long_range ? skill.long_range : skill.short_range;
}

int closing_bonus(const FireTables& tables, const Shot& shot) {
  return shot.closing ? tables.nations[shot.firer.nation].closing : 0;
}

std::optional<int> formation_dice(const FireTables& tables, const Unit& firer) {
  if (firer.formation == Formation::column) {
    return tables.column_dice;
  }
  return firer.formation == Formation::square ? std::optional(tables.square_dice) : std::nullopt;
}

int dice_to_throw(const Rulebook& book, const Shot& shot) {
  const auto& tables = book.get<FireTables>();
  const int shots = shot.firer.shots.value_or(book.get<UnitTables>().usual_shots(shot.firer.arm, shot.band));
  return formation_dice(tables, shot.firer).value_or(shots) * (shot.flank ? tables.flank_times : 1);
}

FireResult fire(const Rulebook& book, const Shot& shot, const Target& target, Dice& dice) {
  const auto& tables = book.get<FireTables>();
  const auto& hit_tables = book.get<HitTables>();
  dice.ruling("unit-values");
  if (formation_dice(tables, shot.firer)) {
    dice.ruling("one-die");
  }
  const Attack attack = {.label = "to hit",
                         .throws = dice_to_throw(book, shot),
                         .need = hit_tables.need(tables.need, to_hit(tables, shot, target.unit, dice)),
                         .disorders = true};
  const Need save = hit_tables.need(target.unit.save,
                                    Modifiers(target.save).add(name_of(shot.weapon), tables.weapons[shot.weapon].save));

  const auto shoot = [&](FireResult& now) {
    const Struck struck = throw_to_hit(hit_tables, attack, dice);
    now.hits = struck.hits;
    now.disordered = struck.disordered;
  };
  const auto saves = [&](FireResult& now) {
    const int hits = now.hits;
    dice.settle("hits", now.hits);
    now.unsaved = throw_saves(hit_tables, "saves", hits, save, dice);
  };
  const auto break_test = [&](FireResult& now) { now.test = test_target(book, shot, target, now, dice); };
  FireResult result;
  dice.stages(result, shoot, saves, break_test);
  if (shot.closing && target.tests) {
    dice.ruling("closing-fire");
  }
  return result;
}

bool stops_charge(const Target& target, const FireResult& result) {
  return (target.unit.shaken() && result.unsaved > 0) || gives_way(result.test);
}

}  // namespace volley::powder
