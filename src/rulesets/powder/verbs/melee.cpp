#include "rulesets/powder/game/telling.hpp"
#include "rulesets/powder/verbs/rounds.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"

namespace volley::powder {
namespace {

void idle_words(const Rulebook& book, const Unit& unit, const Unit& foe, Words& words) {
  idle_unless_stamina(book, unit, words);
  const bool plain_square = unit.formation == Formation::square && foe.arm != Arm::cavalry;
  if (plain_square || unit.is(Arm::cavalry, Formation::column) || unit.formation == Formation::limbered) {
    words.idle(name_of(unit.formation));
  }
}

struct MeleeVerb {
  static constexpr VerbInfo info = {
      .name = "melee",
      .alone = {"a round of close combat, its result and the break tests",
                "melee column charging rear=1 vs russian hits=2\nmelee cavalry charging vs square disordered"},
      .in_game = {"a round between two units, the first charging if need be; or all that a division has to fight",
                  "melee f1\nmelee f1 r1\nmelee f1 rear=1 vs r1 cover\nmelee morand\nmelee all"}};
  struct Request {
    Fighter attacker;
    Fighter defender;
  };
  using Result = MeleeResult;
  using InTurn = Rounds;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<MeleeTables>();
    const auto& values = book.get<UnitTables>().values;
    if (words.in_game()) {
      words.unit("the attacker, or units in melee").other().unit("whom they fight, if not all their foes");
    } else {
      unit_words(words.both());
      stamina_words(book, words);
    }
    words.both().add(tables.to_hit).add(tables.result).add(book.get<MoraleTables>().modifiers);
    words.add(word::attacks, formatted("{}; guns {}", values[Arm::infantry].attacks, values[Arm::artillery].attacks));
    words.add(word::save, std::to_string(values[Arm::infantry].save)).umpire("each die to hit");
  }

  static MeleeResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fight(book, request.attacker, request.defender, dice);
  }

  static void fields(const Request& /*request*/, const MeleeResult& result, Record& record) {
    melee_fields(result, record);
  }

  static Preview preview(const Request& /*request*/, const Arguments& args) {
    return {with_words("melee", args), melee_stakes()};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const Fighter attacker = read_fighter(book, {read_unit(book, args.own)}, args.own);
    const Fighter defender = read_fighter(book, {read_unit(book, args.other)}, args.other);
    idle_words(book, attacker.unit, defender.unit, args.own);
    idle_words(book, defender.unit, attacker.unit, args.other);
    return {attacker, defender};
  }

  static void tell(const Request& request, const MeleeResult& result, Narrative& told) {
    tell_round("The attacker", "The defender", result, told);
    tell_harm("The attacker", request.attacker.unit, {.unsaved = result.defender.hits, .test = result.attacker.test},
              told);
    tell_harm("The defender", request.defender.unit, {.unsaved = result.attacker.hits, .test = result.defender.test},
              told);
    if (!gives_way(result.attacker.test) && !gives_way(result.defender.test)) {
      told.fact("They stay locked.");
    }
  }
};

}  // namespace

constexpr Verb melee_verb = verb_of<MeleeVerb, Battle>;

}  // namespace volley::powder
