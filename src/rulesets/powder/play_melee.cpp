// Melee and break tests in a saved game.

#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

Fighter supplied_by(const Regiment& regiment, bool charges_now, bool won_last) {
  Tags<MeleeTag> tags;
  tags.set(MeleeTag::charging, regiment.footing.charging || charges_now)
      .set(MeleeTag::won_last, won_last)
      .set(MeleeTag::flanked, regiment.footing.flanked);
  return {.unit = regiment.unit, .tags = tags, .nerve = regiment.nerve()};
}

/// A unit with one foe need not name it.
int read_foe(const Battle& battle, Said& said, int id) {
  const std::vector<int> foes = battle.foes_of(id);
  return foes.size() == 1 && said.other.units().empty() ? foes[0] : unit_named(battle, said.other, "its foe");
}

void note_round(Regiment& regiment, const Fighter& fighter) {
  regiment.footing = {.flanked = fighter.tags.has(MeleeTag::flanked)};
  regiment.doings.use_charge();
}

/// What the winner may do, once it is free.
std::string follow_up(Battle& battle, int winner) {
  Regiment& regiment = battle.regiments[winner];
  if (battle.locked(winner) || regiment.destroyed || battle.over()) {
    return "";
  }
  if (regiment.unit.arm == Arm::cavalry && regiment.doings.charges == Charges::used) {
    regiment.doings.charges = Charges::second_due;
    return fmt::format(" {} may advance, hold or charge again.", regiment.name);
  }
  return fmt::format(" {} may advance or hold.", regiment.name);
}

/// One of the two in a round.
struct Party {
  int id = 0;
  Fighter fighter;
};

/// Marks a round on both units, and tells it.
std::string mark_round(Battle& battle, const Party& attacker, const Party& defender, const MeleeResult& result,
                       Dice& dice) {
  Melee* melee = battle.melee_of(attacker.id, defender.id);
  melee = melee != nullptr ? melee : &battle.melees.emplace_back(Melee{attacker.id, defender.id});
  const std::optional<int> winner = result.loser == Loser::none
                                        ? std::nullopt
                                        : std::optional(result.loser == Loser::attacker ? defender.id : attacker.id);
  melee->fought = true;
  melee->winner = winner;
  if (battle.foes_of(attacker.id).size() + battle.foes_of(defender.id).size() > 2) {
    dice.ruling("several-foes");
  }
  battle.reach(Phase::melee);
  note_round(battle.regiments[attacker.id], attacker.fighter);
  note_round(battle.regiments[defender.id], defender.fighter);
  const std::string points = scoring(battle, dice, [&] {
    battle.suffer(attacker.id, result.defender.hits, result.attacker.test);
    battle.suffer(defender.id, result.attacker.hits, result.defender.test);
  });
  const std::string told = tell_melee(battle.regiments[attacker.id].name, attacker.fighter.unit,
                                      battle.regiments[defender.id].name, defender.fighter.unit, result);
  return told + (winner ? follow_up(battle, *winner) : "") + points;
}

/// A unit's name with the words typed for it, so that the heading shows whose they are.
std::string with_typed(const Regiment& regiment, const Words& words) {
  std::string text = regiment.name;
  for (const Words::Typed& typed : words.all) {
    text += typed.word->kind == Word::Kind::unit ? "" : ' ' + typed.spelling;
  }
  return text;
}

Question play_melee(Battle& battle, Said& said) {
  check_playing(battle, said);
  const int first = unit_named(battle, said.own, "the attacker");
  const int second = read_foe(battle, said, first);
  check_enemies(battle, said, first, second);
  check_standing(battle, said, second);
  const Melee* melee = battle.melee_of(first, second);
  if (melee == nullptr) {
    check_charge(battle, said, first);
  } else if (melee->fought) {
    said.object("{} have fought their round for this turn.", battle.names_of_units({first, second}));
  }
  const Rulebook& book = battle.book();
  const auto party = [&](int id, Words& words) {
    const bool charges_now = melee == nullptr && id == first;
    const bool won_last = melee != nullptr && melee->winner == id;
    return Party{id, read_fighter(book, supplied_by(battle.regiments[id], charges_now, won_last), words)};
  };
  const Party attacker = party(first, said.own);
  const Party defender = party(second, said.other);
  return with_melee_stakes(tracked(
      fmt::format("melee, {} vs {}", with_typed(battle.regiments[first], said.own),
                  with_typed(battle.regiments[second], said.other)),
      [&book, attacker, defender](Dice& dice) { return fight(book, attacker.fighter, defender.fighter, dice); },
      melee_fields,
      [&battle, attacker, defender](const MeleeResult& result, Dice& dice) {
        return mark_round(battle, attacker, defender, result, dice);
      }));
}

Question play_morale(Battle& battle, Said& said) {
  check_playing(battle, said);
  const int id = unit_named(battle, said.own, "the unit that tests");
  check_standing(battle, said, id);
  const Regiment& regiment = battle.regiments[id];
  BreakTest test = read_test(battle.book(), regiment.unit, said.own, regiment.nerve());
  test.flanked = test.flanked || regiment.footing.flanked;
  const int taken = test.unit.hits - regiment.unit.hits;
  const auto apply = [&battle, id, taken](Break result, Dice& dice) {
    const Regiment& tested = battle.regiments[id];
    const std::string told = tell_harm(tested.name, tested.unit, {.unsaved = taken, .test = result}).substr(1);
    return told + scoring(battle, dice, [&] { battle.suffer(id, taken, result); });
  };
  return with_break_stakes(tracked(
      fmt::format("break test, {} from {}", regiment.name, name_of(test.cause)),
      [&tables = battle.book().get<MoraleTables>(), test](Dice& dice) { return test_break(tables, test, dice); },
      morale_fields, apply));
}

}  // namespace

constexpr Verb play_melee_verb = {
    .name = "melee",
    .about = "a round between two units; if they are not yet in contact, the first one charges",
    .examples = "melee f1\nmelee f1 r1\nmelee f1 rear=1 vs r1 cover",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          fighter_words(book, words.unit("the attacker").other().unit("its foe, unless it has just one"));
        },
    .play = on<Battle, play_melee>};

constexpr Verb play_morale_verb = {
    .name = "morale",
    .about = "a break test that the umpire calls for",
    .examples = "morale f1\nmorale r2 melee flanked",
    .words = [](const Rulebook& book, Vocabulary& words) { test_words(book, words.unit("the unit that tests")); },
    .play = on<Battle, play_morale>};

}  // namespace volley::powder
