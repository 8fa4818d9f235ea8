#include "rulesets/powder/verbs/shot.hpp"

#include "rulesets/powder/game/telling.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {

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

std::string describe(const Shot& shot, std::optional<Inches> range) {
  const Formation formation = shot.firer.formation;
  const bool formed = formation == Formation::column || formation == Formation::square;
  return formatted("{}{} {}fire{} ({}{})", name_of(shot.weapon), formed ? formatted(" {}", name_of(formation)) : "",
                   shot.closing ? "closing " : "", range ? formatted(" at {}\"", *range) : "", name_of(shot.band),
                   shot.flank ? ", flank" : "");
}

std::vector<Stake> fire_stakes(const Target& target) {
  std::vector<Stake> stakes = {{"unsaved", "of an unsaved hit"}, {"disordered", "of disorder"}};
  if (target.tests) {
    stakes.push_back({"break", "that the target retires or is destroyed", {Break::retires, Break::destroyed}});
  }
  return stakes;
}

void fire_fields(const FireResult& result, Record& record) {
  record.add("hits", result.hits);
  record.add("unsaved", result.unsaved);
  record.add("disordered", result.disordered);
  record.add("break", Value::or_none(result.test));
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

}  // namespace volley::powder
