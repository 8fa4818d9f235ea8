#include "rulesets/powder/verbs.hpp"

namespace volley::powder {
namespace {

void melee_words(const Rulebook& book, Vocabulary& words) {
  unit_words(words.both());
  stamina_words(book, words);
  fighter_words(book, words);
}

void idle_words(const Rulebook& book, const Unit& unit, const Unit& foe, Words& words) {
  idle_unless_stamina(book, unit, words);
  const bool plain_square = unit.formation == Formation::square && foe.arm != Arm::cavalry;
  if (plain_square || unit.is(Arm::cavalry, Formation::column) || unit.formation == Formation::limbered) {
    words.idle(name_of(unit.formation));
  }
}

Narrative tell_melee(const Unit& attacker, const Unit& defender, const MeleeResult& result) {
  Narrative told;
  tell_round("The attacker", "The defender", result, told);
  tell_harm("The attacker", attacker, {.unsaved = result.defender.hits, .test = result.attacker.test}, told);
  tell_harm("The defender", defender, {.unsaved = result.attacker.hits, .test = result.defender.test}, told);
  if (!gives_way(result.attacker.test) && !gives_way(result.defender.test)) {
    told.fact("They stay locked.");
  }
  return told;
}

Action ask_melee(const Rulebook& book, Arguments& args) {
  const Fighter attacker = read_fighter(book, {read_unit(book, args.own)}, args.own);
  const Fighter defender = read_fighter(book, {read_unit(book, args.other)}, args.other);
  idle_words(book, attacker.unit, defender.unit, args.own);
  idle_words(book, defender.unit, attacker.unit, args.other);
  return with_melee_stakes(question(
      with_words("melee", args),
      [&book, attacker, defender](Dice& dice) { return fight(book, attacker, defender, dice); }, melee_fields,
      [attacker = attacker.unit, defender = defender.unit](const MeleeResult& result) {
        return tell_melee(attacker, defender, result);
      }));
}

}  // namespace

void fighter_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MeleeTables>();
  const auto& values = book.get<UnitTables>().values;
  words.both().add(tables.to_hit).add(tables.result).add(book.get<MoraleTables>().modifiers);
  words.add(word::attacks, formatted("{}; guns {}", values[Arm::infantry].attacks, values[Arm::artillery].attacks));
  words.add(word::save, std::to_string(values[Arm::infantry].save)).umpire("each die to hit");
}

Fighter read_fighter(const Rulebook& book, const Fighter& supplied, Words& words) {
  const auto& tables = book.get<MeleeTables>();
  const Unit unit = with_overrides(supplied.unit, words);
  return {.unit = unit,
          .tags = words.tags(tables.to_hit, supplied.tags),
          .position = tables.result.apply(words.tags(tables.result)),
          .nerve = words.tags(book.get<MoraleTables>().modifiers, supplied.nerve),
          .umpire = unit.attacks > 0 ? words.umpire() : 0};
}

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("attacker_hits", result.attacker.hits);
  record.add("defender_hits", result.defender.hits);
  record.add("loser", result.loser);
  record.add("attacker_break", Value::or_none(result.attacker.test));
  record.add("defender_break", Value::or_none(result.defender.test));
}

void tell_round(std::string_view attacker, std::string_view defender, const MeleeResult& result, Narrative& told) {
  const bool attacker_lost = result.loser == Loser::attacker;
  const std::string caused = counted(attacker_lost ? result.defender.hits : result.attacker.hits, "hit");
  const int taken = attacker_lost ? result.attacker.hits : result.defender.hits;
  if (result.loser == Loser::none) {
    told.fact("A tie, with {} to {}.", caused, taken);
  } else {
    told.decisive("{} wins, causing {} and taking {}.", attacker_lost ? defender : attacker, caused, taken);
  }
}

Action with_melee_stakes(Action asked) {
  return with_winners_at_stake(std::move(asked))
      .at_stake("defender_break", "that the defender retires or is destroyed", {Break::retires, Break::destroyed});
}

constexpr Verb melee_verb = {.name = "melee",
                             .about = "a round of close combat, its result and the break tests",
                             .examples =
                                 "melee column charging rear=1 vs russian hits=2\n"
                                 "melee cavalry charging vs square disordered",
                             .words = melee_words,
                             .ask = ask_melee};

}  // namespace volley::powder
