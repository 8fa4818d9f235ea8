// Melee and break tests in a saved game.

#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

Fighter supplied_by(const Regiment& regiment, bool charges_now) {
  Tags<MeleeTag> tags;
  tags.set(MeleeTag::charging, regiment.footing.charging || charges_now)
      .set(MeleeTag::won_last, regiment.footing.won_last)
      .set(MeleeTag::flanked, regiment.footing.flanked);
  return {.unit = regiment.unit, .tags = tags, .nerve = regiment.nerve()};
}

/// A unit with one foe need not name it.
int read_foe(const Battle& battle, Said& said, int id) {
  const std::vector<int> foes = battle.foes_of(id);
  return foes.size() == 1 && said.other.units().empty() ? foes[0] : unit_named(battle, said.other, "its foe");
}

void note_round(Regiment& regiment, const Fighter& fighter, bool won) {
  regiment.footing = {.won_last = won, .flanked = fighter.tags.has(MeleeTag::flanked)};
  regiment.doings.charges = regiment.doings.charges >= Charges::second_due ? Charges::second_used : Charges::used;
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

Question play_melee(Battle& battle, Said& said) {
  check_playing(battle, said);
  const int first = unit_named(battle, said.own, "the attacker");
  const int second = read_foe(battle, said, first);
  check_enemies(battle, said, first, second);
  check_standing(battle, said, second);
  const Melee* melee = battle.melee_of(first, second);
  const bool fresh = melee == nullptr;
  if (fresh) {
    check_charge(battle, said, first);
  } else if (melee->fought) {
    said.object("{} have fought their round for this turn.", battle.names_of_units({first, second}));
  }
  const Rulebook& book = battle.book();
  const Fighter attacker = read_fighter(book, supplied_by(battle.regiments[first], fresh), said.own);
  const Fighter defender = read_fighter(book, supplied_by(battle.regiments[second], false), said.other);

  const auto apply = [&battle, first, second, fresh, attacker, defender](const MeleeResult& result, Dice& dice) {
    if (fresh) {
      battle.melees.push_back({first, second});
    }
    if (battle.foes_of(first).size() + battle.foes_of(second).size() > 2) {
      dice.ruling("several-foes");
    }
    battle.reach(Phase::melee);
    battle.melee_of(first, second)->fought = true;
    note_round(battle.regiments[first], attacker, result.loser == Loser::defender);
    note_round(battle.regiments[second], defender, result.loser == Loser::attacker);
    const std::string points = scoring(battle, dice, [&] {
      battle.suffer(first, result.defender.hits, result.attacker.test);
      battle.suffer(second, result.attacker.hits, result.defender.test);
    });
    return tell_melee(battle.regiments[first].name, attacker.unit, battle.regiments[second].name, defender.unit,
                      result) +
           (result.loser == Loser::none ? "" : follow_up(battle, result.loser == Loser::attacker ? second : first)) +
           points;
  };
  const auto side = [&](int id, const Words& words) {
    std::string text = battle.regiments[id].name;
    for (const Words::Typed& typed : words.all) {
      text += typed.word->kind == Word::Kind::unit ? "" : ' ' + typed.spelling;
    }
    return text;
  };
  return with_melee_stakes(tracked(
      fmt::format("melee, {} vs {}", side(first, said.own), side(second, said.other)),
      [&book, attacker, defender](Dice& dice) { return fight(book, attacker, defender, dice); }, melee_fields, apply));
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
