#include "rulesets/powder/game/melee.hpp"

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/telling.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::powder {
namespace {

void idle_words(const Rulebook& book, const Unit& unit, const Unit& foe, Words& words) {
  idle_unless_stamina(book, unit, words);
  const bool plain_square = unit.formation == Formation::square && foe.arm != Arm::cavalry;
  if (plain_square || unit.is(Arm::cavalry, Formation::column) || unit.formation == Formation::limbered) {
    words.idle(name_of(unit.formation));
  }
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

/// A unit need not name its only foe, or the only one that it has yet to fight.
UnitId read_foe(const Battle& battle, Arguments& args, UnitId id) {
  if (!args.other.names().empty()) {
    return unit_named(args, args.other, "its foe");
  }
  const std::vector<UnitId> due = battle.foes_due(id);
  const std::vector<UnitId> foes = due.empty() ? battle.foes_of(id) : due;
  if (foes.empty()) {
    refuse("{} is in no melee. Name its foe to start one.", battle.units[id].name);
  }
  if (due.size() > 1) {
    refuse("{} has {} to fight. Name its foe for this round.", battle.units[id].name, battle.names_of_units(due));
  }
  // Named, so that a request for dice says who fights whom.
  args.add_target(args.directory()[foes[0]]);
  return unit_named(args, args.other, "its foe");
}

/// A unit's name with the words typed for it, so that the heading shows whose they are.
std::string with_typed(const Regiment& regiment, const Words& words) {
  std::string text = regiment.name;
  for (const Words::Typed& typed : words.all) {
    text += typed.word->kind == Word::Kind::unit ? "" : ' ' + typed.spelling;
  }
  return text;
}

struct MeleeVerb {
  static constexpr VerbInfo info = {
      .name = "melee",
      .alone = {"a round of close combat, its result and the break tests",
                "melee column charging rear=1 vs russian hits=2\nmelee cavalry charging vs square disordered"},
      .in_game = {"a round between two units; if they are not yet in contact, the first one charges",
                  "melee f1\nmelee f1 r1\nmelee f1 rear=1 vs r1 cover"}};
  struct Request {
    std::string heading;
    Combatant attacker;
    Combatant defender;
  };
  using Result = MeleeResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<MeleeTables>();
    const auto& values = book.get<UnitTables>().values;
    if (words.in_game()) {
      words.unit("the attacker").other().unit("its foe, unless it has just one");
    } else {
      unit_words(words.both());
      stamina_words(book, words);
    }
    words.both().add(tables.to_hit).add(tables.result).add(book.get<MoraleTables>().modifiers);
    words.add(word::attacks, formatted("{}; guns {}", values[Arm::infantry].attacks, values[Arm::artillery].attacks));
    words.add(word::save, std::to_string(values[Arm::infantry].save)).umpire("each die to hit");
  }

  static MeleeResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fight(book, request.attacker.fighter, request.defender.fighter, dice);
  }

  static void fields(const Request& /*request*/, const MeleeResult& result, Record& record) {
    record.add("attacker_hits", result.attacker.hits);
    record.add("defender_hits", result.defender.hits);
    record.add("loser", result.loser);
    record.add("attacker_break", Value::or_none(result.attacker.test));
    record.add("defender_break", Value::or_none(result.defender.test));
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    Preview made = {request.heading, winners_at_stake()};
    made.stakes.push_back(
        {"defender_break", "that the defender retires or is destroyed", {Break::retires, Break::destroyed}});
    return made;
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const Fighter attacker = read_fighter(book, {read_unit(book, args.own)}, args.own);
    const Fighter defender = read_fighter(book, {read_unit(book, args.other)}, args.other);
    idle_words(book, attacker.unit, defender.unit, args.own);
    idle_words(book, defender.unit, attacker.unit, args.other);
    return {with_words("melee", args), {.fighter = attacker}, {.fighter = defender}};
  }

  static void tell(const Request& request, const MeleeResult& result, Narrative& told) {
    tell_round("The attacker", "The defender", result, told);
    tell_harm("The attacker", request.attacker.fighter.unit,
              {.unsaved = result.defender.hits, .test = result.attacker.test}, told);
    tell_harm("The defender", request.defender.fighter.unit,
              {.unsaved = result.attacker.hits, .test = result.defender.test}, told);
    if (!gives_way(result.attacker.test) && !gives_way(result.defender.test)) {
      told.fact("They stay locked.");
    }
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const UnitId first = unit_named(args, args.own, "the attacker");
    const UnitId second = read_foe(battle, args, first);
    args.forbid_unless_forced(against_foe(battle, first, second));
    const Melee* melee = battle.melee_of(first, second);
    if (melee == nullptr) {
      args.forbid_unless_forced(against_charge(battle, first));
    } else if (melee->fought) {
      args.forbid_unless_forced("{} have fought their round for this turn.", battle.names_of_units({first, second}));
    }
    const auto combatant = [&](UnitId id, Words& words) {
      const bool charges_now = melee == nullptr && id == first;
      const bool won_last = melee != nullptr && melee->winner == id;
      const Regiment& regiment = battle.units[id];
      const Bout bout = melee == nullptr ? battle.bout_on_contact(id, first) : regiment.bout;
      return Combatant{id, read_fighter(battle.book(), supplied_by(regiment, bout, charges_now, won_last), words),
                       words.typed(name_of(MeleeTag::flanked))};
    };
    return {formatted("melee, {} vs {}", with_typed(battle.units[first], args.own),
                      with_typed(battle.units[second], args.other)),
            combatant(first, args.own), combatant(second, args.other)};
  }

  static void apply(Battle& battle, const Request& request, const MeleeResult& result, Dice& dice, Narrative& told) {
    mark_round(battle, request.attacker, request.defender, result, dice, told);
  }
};

}  // namespace

void do_melee(Battle& battle, const Melee& melee, const std::array<std::optional<int>, 2>& attacks, Dice& dice,
              Narrative& told) {
  const auto combatant = [&](UnitId id, std::optional<int> share) {
    Fighter fighter = supplied_by(battle.units[id], battle.units[id].bout, false, melee.winner == id);
    fighter.unit.attacks = share.value_or(fighter.unit.attacks);
    return Combatant{id, fighter};
  };
  carry_out<MeleeVerb>(battle, {"", combatant(melee.attacker, attacks[0]), combatant(melee.defender, attacks[1])}, dice,
                       told);
}

constexpr Verb melee_verb = verb_of<MeleeVerb, Battle>;

}  // namespace volley::powder
