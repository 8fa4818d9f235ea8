// Melee and break tests in a saved game.

#include <set>

#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

/// A unit as it stood before any of the rounds of its `bout`.
Fighter supplied_by(const Regiment& regiment, const Bout& bout, bool charges_now, bool won_last) {
  Tags<MeleeTag> tags;
  tags.set(MeleeTag::charging, regiment.footing.charging || charges_now)
      .set(MeleeTag::won_last, won_last)
      .set(MeleeTag::flanked, regiment.footing.flanked || bout.flanked);
  Unit unit = regiment.unit;
  unit.hits = std::max(unit.hits - bout.hits, 0);
  return {.unit = unit, .tags = tags, .nerve = regiment.nerve()};
}

/// A unit need not name its only foe, or the only one that it has yet to fight.
int read_foe(const Battle& battle, Arguments& args, int id) {
  if (!args.other.units().empty()) {
    return unit_named(battle, args.other, "its foe");
  }
  const std::vector<int> due = battle.foes_due(id);
  const std::vector<int> foes = due.empty() ? battle.foes_of(id) : due;
  if (foes.empty()) {
    refuse("{} is in no melee. Name its foe to start one.", battle.regiments[id].name);
  }
  if (due.size() > 1) {
    refuse("{} has {} to fight. Name its foe for this round.", battle.regiments[id].name, battle.names_of_units(due));
  }
  return foes[0];
}

/// One of the two in a round.
struct Party {
  int id = 0;
  Fighter fighter;
  /// The players have said so for this round.
  bool typed_flanked = false;
};

/// What a round came to for one of the two.
struct Outcome {
  int taken = 0;
  std::optional<Break> test{};
  bool won = false;
};

void mark_flanked(Battle& battle, int id, int foe, bool new_contact) {
  Footing& footing = battle.regiments[id].footing;
  footing.flanked = true;
  // Among several foes, the word does not say which is on the flank.
  if (new_contact || battle.foes_of(id).size() == 1) {
    footing.flankers.push_back(foe);
  }
}

/// Marks a round on one unit, and tells its harm. If it gives way, that waits for `Battle::settle`.
void mark_outcome(Battle& battle, const Party& party, const Outcome& outcome, Dice& dice, Narrative& told) {
  Regiment& regiment = battle.regiments[party.id];
  Bout& bout = regiment.bout;
  const Unit before = regiment.unit;
  if (bout.hits > 0) {
    dice.note("{} fought with the {} that it had before this turn's melee.", regiment.name,
              counted(party.fighter.unit.hits, "hit"));
  }
  if (bout.fought || battle.foes_of(party.id).size() > 1) {
    dice.ruling("several-foes");
  }
  const Break earlier = std::max(bout.fate, bout.retired ? Break::retires : Break::holds);
  const Break fate = std::max(earlier, outcome.test.value_or(Break::holds));
  // A unit that has given way already neither holds nor retires a second time.
  const bool test_tells = !gives_way(earlier) || fate > earlier;
  tell_harm(regiment.name, before, {.unsaved = outcome.taken, .test = test_tells ? outcome.test : std::nullopt}, told);
  const std::vector<int> due = battle.foes_due(party.id);
  if (gives_way(fate) && !due.empty()) {
    told.fact("Melee is simultaneous, so {} still fights {}.", regiment.name, battle.names_of_units(due));
  } else if (!test_tells) {
    tell_late_fate(regiment, fate, told);
  }

  regiment.doings.use_charge();
  // The hits alone: they must not part it from a foe that it has yet to fight.
  battle.suffer(party.id, outcome.taken, std::nullopt);
  bout.fought = true;
  bout.hits += regiment.unit.hits - before.hits;
  bout.flanked = party.fighter.tags.has(MeleeTag::flanked);
  bout.won = bout.won || outcome.won;
  bout.fate = fate;
}

/// What a winner may do, once it is free.
void follow_up(Battle& battle, int id, Narrative& told) {
  Regiment& regiment = battle.regiments[id];
  if (!regiment.bout.won || regiment.bout.retired || regiment.destroyed || battle.locked(id) || battle.over()) {
    return;
  }
  if (regiment.unit.arm == Arm::cavalry && regiment.doings.charges == Charges::used) {
    regiment.doings.charges = Charges::second_due;
    told.fact("{} may advance, hold or charge again.", regiment.name);
  } else {
    told.fact("{} may advance or hold.", regiment.name);
  }
}

/// Records that two units have fought, and who won.
void mark_melee(Battle& battle, const Party& attacker, const Party& defender, Loser loser) {
  const bool new_contact = battle.melee_of(attacker.id, defender.id) == nullptr;
  if (new_contact) {
    battle.engage(attacker.id, defender.id, false);
  }
  battle.reach(Phase::melee);
  Melee* melee = battle.melee_of(attacker.id, defender.id);
  if (melee == nullptr) {
    // The umpire has forced a round with a unit that is destroyed.
    return;
  }
  melee->fought = true;
  melee->winner = std::nullopt;
  if (loser != Loser::none) {
    melee->winner = loser == Loser::attacker ? defender.id : attacker.id;
  }
  for (const Party* party : {&attacker, &defender}) {
    if (party->typed_flanked) {
      mark_flanked(battle, party->id, melee->foe_of(party->id), new_contact);
    }
  }
}

/// Marks a round on both units, and tells it.
Narrative mark_round(Battle& battle, const Party& attacker, const Party& defender, const MeleeResult& result,
                     Dice& dice) {
  const std::string score = battle.score();
  Narrative told;
  tell_round(battle.regiments[attacker.id].name, battle.regiments[defender.id].name, result, told);
  mark_melee(battle, attacker, defender, result.loser);
  mark_outcome(battle, attacker, {result.defender.hits, result.attacker.test, result.loser == Loser::defender}, dice,
               told);
  mark_outcome(battle, defender, {result.attacker.hits, result.defender.test, result.loser == Loser::attacker}, dice,
               told);
  if (!gives_way(battle.regiments[attacker.id].bout.fate) && !gives_way(battle.regiments[defender.id].bout.fate)) {
    told.fact("They stay locked.");
  }

  // A unit that leaves frees all its foes, and not only the one of this round.
  std::set<int> engaged;
  for (const int id : {attacker.id, defender.id}) {
    const std::vector<int> foes = battle.foes_of(id);
    engaged.insert(foes.begin(), foes.end());
  }
  battle.settle(attacker.id);
  battle.settle(defender.id);
  for (const int id : engaged) {
    follow_up(battle, id, told);
  }
  tell_points(battle, score, dice, told);
  return told;
}

/// A unit's name with the words typed for it, so that the heading shows whose they are.
std::string with_typed(const Regiment& regiment, const Words& words) {
  std::string text = regiment.name;
  for (const Words::Typed& typed : words.all) {
    text += typed.word->kind == Word::Kind::unit ? "" : ' ' + typed.spelling;
  }
  return text;
}

Action play_melee(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  const int first = unit_named(battle, args.own, "the attacker");
  const int second = read_foe(battle, args, first);
  check_enemies(battle, args, first, second);
  check_standing(battle, args, second);
  const Melee* melee = battle.melee_of(first, second);
  if (melee == nullptr) {
    check_charge(battle, args, first);
  } else if (melee->fought) {
    args.forbid_unless_forced("{} have fought their round for this turn.", battle.names_of_units({first, second}));
  }
  const Rulebook& book = battle.book();
  const auto party = [&](int id, Words& words) {
    const bool charges_now = melee == nullptr && id == first;
    const bool won_last = melee != nullptr && melee->winner == id;
    const Regiment& regiment = battle.regiments[id];
    const Bout bout = melee == nullptr ? battle.bout_on_contact(id, first) : regiment.bout;
    return Party{id, read_fighter(book, supplied_by(regiment, bout, charges_now, won_last), words),
                 words.typed(name_of(MeleeTag::flanked))};
  };
  const Party attacker = party(first, args.own);
  const Party defender = party(second, args.other);
  return with_melee_stakes(tracked(
      formatted("melee, {} vs {}", with_typed(battle.regiments[first], args.own),
                with_typed(battle.regiments[second], args.other)),
      [&book, attacker, defender](Dice& dice) { return fight(book, attacker.fighter, defender.fighter, dice); },
      melee_fields,
      [&battle, attacker, defender](const MeleeResult& result, Dice& dice) {
        return mark_round(battle, attacker, defender, result, dice);
      }));
}

Action play_morale(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  const int id = unit_named(battle, args.own, "the unit that tests");
  check_standing(battle, args, id);
  const Regiment& regiment = battle.regiments[id];
  BreakTest test = read_test(battle.book(), regiment.unit, args.own, regiment.nerve());
  test.flanked = test.flanked || regiment.footing.flanked;
  const int taken = test.unit.hits - regiment.unit.hits;
  const auto apply = [&battle, id, taken](Break result, Dice& dice) {
    const Regiment& tested = battle.regiments[id];
    const std::string score = battle.score();
    Narrative told;
    tell_harm(tested.name, tested.unit, {.unsaved = taken, .test = result}, told);
    battle.suffer(id, taken, result);
    tell_points(battle, score, dice, told);
    return told;
  };
  return with_break_stakes(tracked(
      formatted("break test, {} from {}", regiment.name, name_of(test.cause)),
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
