#include "rulesets/powder/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

void fire_words(const Rulebook& book, Vocabulary& words) {
  unit_words(words.range().choice("weapon", Weapon::musket).both());
  shot_words(book, words);
  stamina_words(book, words.other());
}

/// A gun needs no `artillery` beside it, but artillery must say which gun.
Weapon read_weapon(Words& words) {
  const std::optional<Weapon> weapon = words.choice<Weapon>();
  if (!weapon && words.typed(name_of(Arm::artillery))) {
    refuse("Artillery has two sizes of gun. Add light-gun or heavy-gun.");
  }
  return weapon.value_or(Weapon::musket);
}

void idle_firer_words(const FireTables& tables, const Shot& shot, const Target& target, Words& words) {
  if (musketry_bonus(tables, shot) == 0 && closing_bonus(tables, shot) == 0) {
    words.idle(name_of(shot.firer.nation));
  }
  if (closing_bonus(tables, shot) == 0 && !target.tests) {
    words.idle(word::closing.name);
  }
  if (shot.firer.shaken()) {
    words.idle(word::disordered.name);
  }
}

Action ask_fire(const Rulebook& book, Arguments& args) {
  const Weapon weapon = read_weapon(args.own);
  const Unit firer = read_unit(book, args.own, is_gun(weapon) ? Arm::artillery : Arm::infantry);
  if (is_gun(weapon) != (firer.arm == Arm::artillery)) {
    refuse("A {} is not a weapon of {}. Muskets are for infantry, and light-gun or heavy-gun for artillery.",
           name_of(weapon), describe(firer));
  }
  if (firer.formation == Formation::limbered) {
    forbid("Limbered guns cannot fire. Unlimber first.");
  }
  const Inches range = args.own.required_range();
  const Shot shot = read_shot(book, firer, weapon, range, args);
  const bool tests = args.other.typed(word::hits.name) || args.other.typed(word::shaken.name);
  const Target target = read_target(book, read_unit(book, args.other), tests, args.other);

  idle_firer_words(book.get<FireTables>(), shot, target, args.own);
  idle_unless_stamina(book, target.unit, args.other);
  if (!tests) {
    for (const std::string_view name : {word::disordered.name, word::stamina.name, name_of(target.unit.nation)}) {
      args.other.idle(name);
    }
  }
  const std::string hurt = tests ? formatted(" with {} of {} hits", target.unit.hits, target.unit.stamina) : "";
  return with_fire_stakes(question(
                              formatted("{}, on {}{}", describe(shot, range), describe(target.unit), hurt),
                              [&book, shot, target](Dice& dice) { return fire(book, shot, target, dice); }, fire_fields,
                              [shot, target](const FireResult& result) {
                                Narrative told;
                                tell_fire("The target", shot, target, result, told);
                                return told;
                              }),
                          tests);
}

}  // namespace

void shot_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<FireTables>();
  const auto& infantry = book.get<UnitTables>().values[Arm::infantry];
  std::vector<std::string> by_segments;
  by_segments.reserve(tables.segments.size());
  for (const int modifier : tables.segments) {
    by_segments.push_back(std::to_string(modifier));
  }
  words.own()
      .add(word::segments, join(by_segments))
      .add(word::closing, formatted("French {:+}", tables.nations[Nation::french].closing));
  words.add(word::flank, formatted("dice x{}", tables.flank_times));
  words.add(word::shots, formatted("{}; guns by range", infantry.shots));
  words.add(tables.firer_modifiers).umpire("each die to hit");
  words.other().add(tables.save_modifiers).add(word::save, std::to_string(infantry.save)).add(tables.target_modifiers);
  words.add(book.get<MoraleTables>().modifiers).umpire("each save");
}

Shot read_shot(const Rulebook& book, const Unit& firer, Weapon weapon, Inches range, Arguments& args) {
  const auto& tables = book.get<FireTables>();
  if (book.get<UnitTables>().usual_shots(firer.arm, Band::short_range) == 0) {
    forbid("{} has no shots in these rules. It fights with melee.", capitalised(name_of(firer.arm)));
  }
  Shot shot = {.firer = with_overrides(firer, args.own),
               .weapon = weapon,
               .band = tables.band(weapon, range),
               .segments = args.own.number(word::segments).value_or(0),
               .closing = args.own.has(word::closing),
               .flank = args.own.has(word::flank),
               .modifiers = tables.firer_modifiers.apply(args.own.tags(tables.firer_modifiers))};
  shot.modifiers.add(tables.target_modifiers.apply(args.other.tags(tables.target_modifiers))).umpire(args.own.umpire());
  const int most = static_cast<int>(tables.segments.size());
  if (shot.segments > most) {
    refuse("An order gives at most {}. Type segments=N from 0 to {}.", counted(most, "segment"), most);
  }
  if (tables.for_segments(shot.segments) == 0) {
    args.own.idle(word::segments.name);
  }
  if (formation_dice(tables, firer)) {
    args.own.idle(word::shots.name);
  }
  return shot;
}

Target read_target(const Rulebook& book, const Unit& unit, bool tests, Words& words, Tags<BreakTag> nerve) {
  const ModifierTable<>& saves = book.get<FireTables>().save_modifiers;
  return {.unit = with_overrides(unit, words),
          .tests = tests,
          .save = saves.apply(words.tags(saves)).umpire(words.umpire()),
          .nerve = tests ? words.tags(book.get<MoraleTables>().modifiers, nerve) : nerve};
}

void fire_fields(const FireResult& result, Record& record) {
  record.add("hits", result.hits);
  record.add("unsaved", result.unsaved);
  record.add("disordered", result.disordered);
  record.add("break", Value::or_none(result.test));
}

std::string describe(const Shot& shot, std::optional<Inches> range) {
  const Formation formation = shot.firer.formation;
  const bool formed = formation == Formation::column || formation == Formation::square;
  return formatted("{}{} {}fire{} ({}{})", name_of(shot.weapon), formed ? formatted(" {}", name_of(formation)) : "",
                   shot.closing ? "closing " : "", range ? formatted(" at {}\"", *range) : "", name_of(shot.band),
                   shot.flank ? ", flank" : "");
}

void tell_fire(std::string_view who, const Shot& shot, const Target& target, const FireResult& result,
               Narrative& told) {
  if (result.hits == 0) {
    told.fact("No hits.");
  } else if (result.unsaved == 0) {
    told.fact("{}, saved.", counted(result.hits, "hit"));
  } else {
    told.fact("{}, {} unsaved.", counted(result.hits, "hit"), result.unsaved);
  }
  tell_harm(who, target.unit, {target.tests ? result.unsaved : 0, result.disordered, result.test}, told);
  if (!shot.closing || !target.tests || gives_way(result.test)) {
    return;
  }
  if (stops_charge(target, result)) {
    told.decisive("The charge is stopped.");
  } else {
    told.fact("The charge goes in.");
  }
}

Action with_fire_stakes(Action asked, bool tests) {
  asked.stakes = {{"unsaved", "of an unsaved hit"}, {"disordered", "of disorder"}};
  if (tests) {
    asked.stakes.push_back({"break", "that the target retires or is destroyed", {Break::retires, Break::destroyed}});
  }
  return asked;
}

constexpr Verb fire_verb = {.name = "fire",
                            .about = "shooting and saves; then any break test, if you give the target's hits",
                            .examples =
                                "fire 3 french vs column\nfire 14 heavy-gun vs russian cover hits=3\n"
                                "fire 2 french closing vs cavalry shaken",
                            .words = fire_words,
                            .ask = ask_fire};

}  // namespace volley::powder
