#include "rulesets/powder/verbs/words.hpp"

#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

/// Any other nation needs no word.
constexpr NameList nation_words = NameList(names_of<Nation>).first(2);

int read_hits(const Unit& unit, Words& words) {
  const bool shaken = words.has(word::shaken);
  const int hits = words.number(word::hits).value_or(shaken ? unit.stamina : 0);
  if (shaken && hits < unit.stamina) {
    refuse(R"("shaken" and "hits={}" cannot both hold: this unit is shaken at {}. Give one of them, or its stamina=N.)",
           hits, counted(unit.stamina, "hit"));
  }
  return hits;
}

}  // namespace

void unit_words(Vocabulary& words) {
  words.choice("type", Arm::infantry).choice("nation", nation_words).choice("formation", Formation::line);
  words.add(word::shaken).add(word::disordered);
}

void stamina_words(const Rulebook& book, Vocabulary& words) {
  const auto& values = book.get<UnitTables>().values;
  words.add(word::hits)
      .add(word::stamina, formatted("{}; guns {}", values[Arm::infantry].stamina, values[Arm::artillery].stamina));
}

Unit with_overrides(Unit unit, Words& words) {
  if (const std::optional<int> shots = words.number(word::shots)) {
    unit.shots = shots;
  }
  unit.attacks = words.number(word::attacks).value_or(unit.attacks);
  unit.save = words.number(word::save).value_or(unit.save);
  return unit;
}

Unit read_unit(const Rulebook& book, Words& words, Arm usual) {
  const std::optional<Formation> formation = words.choice<Formation>();
  const bool of_guns = formation && can_form(Arm::artillery, *formation);
  const Arm arm = words.choice<Arm>().value_or(of_guns ? Arm::artillery : usual);
  const std::optional<std::size_t> nation = words.choice(nation_words);
  Unit unit = book.get<UnitTables>().fresh(arm, nation ? static_cast<Nation>(*nation) : Nation::other);
  if (arm == Arm::artillery && formation == Formation::line) {
    words.idle(name_of(Formation::line));
  } else if (formation && !can_form(arm, *formation)) {
    refuse(R"("{}" is not a formation of {}. Give {}, or leave it out.)", name_of(*formation), name_of(arm),
           formations_of(arm));
  } else {
    unit.formation = formation.value_or(unit.formation);
  }
  unit.stamina = words.number(word::stamina).value_or(unit.stamina);
  unit.hits = read_hits(unit, words);
  unit.disordered = words.has(word::disordered);
  return with_overrides(unit, words);
}

void idle_unless_stamina(const Rulebook& book, const Unit& unit, Words& words) {
  if (words.typed(word::stamina.name) || unit.stamina == book.get<UnitTables>().values[unit.arm].stamina) {
    words.idle(name_of(unit.nation));
  }
}

void leave_out_side(Arguments& args, SideId side) {
  const auto is_across = [&](const Words::Typed& typed) {
    return typed.name != nullptr && args.directory().side_of(*typed.name) != side;
  };
  if (std::ranges::any_of(args.own.all, is_across)) {
    std::erase_if(args.own.all, [&](const Words::Typed& typed) { return !typed.outright && !is_across(typed); });
  }
}

std::string describe(const Unit& unit) {
  if (unit.formation == Formation::column || unit.formation == Formation::square) {
    return formatted("{} in {}", name_of(unit.arm), name_of(unit.formation));
  }
  return formatted("{}{}", unit.formation == Formation::limbered ? "limbered " : "", name_of(unit.arm));
}

}  // namespace volley::powder
