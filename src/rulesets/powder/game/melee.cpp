// What a round of melee does to the books.

#include "rulesets/powder/game/melee.hpp"

#include <algorithm>
#include <set>

#include "rulesets/powder/game/tale.hpp"
#include "volley/game/aim.hpp"

namespace volley::powder {
namespace {

/// What a round came to for one of the two.
struct Outcome {
  UnitId foe{};
  int taken = 0;
  std::optional<Break> test{};
  bool won = false;
};

void mark_flanked(Battle& battle, UnitId id, UnitId foe, bool new_contact) {
  Footing& footing = battle.units[id].footing;
  footing.flanked = true;
  // Among several foes, the word does not say which is on the flank.
  if (new_contact || battle.foes_of(id).size() == 1) {
    footing.flankers.push_back(foe);
  }
}

/// Marks a round on one unit, and tells its harm. If it gives way, that waits for `Battle::settle`.
void mark_outcome(Battle& battle, const Combatant& combatant, const Outcome& outcome, Dice& dice, Narrative& told) {
  Regiment& regiment = battle.units[combatant.id];
  Bout& bout = regiment.bout;
  const Unit before = regiment.unit;
  if (bout.hits > 0) {
    dice.note("{} fought with the {} that it had before this turn's melee.", regiment.name,
              counted(combatant.fighter.unit.hits, "hit"));
  }
  if (bout.fought || battle.foes_of(combatant.id).size() > 1) {
    dice.ruling("several-foes");
  }
  const Break earlier = std::max(bout.fate, bout.retired ? Break::retires : Break::holds);
  const Break fate = std::max(earlier, outcome.test.value_or(Break::holds));
  // A unit that has given way already neither holds nor retires a second time.
  const bool test_tells = !gives_way(earlier) || fate > earlier;
  const Harm harm = {.unsaved = outcome.taken, .test = test_tells ? outcome.test : std::nullopt};
  Narrative screen;
  tell_harm(regiment.name, before, harm, screen);
  show_only(screen, told);
  retell_harm(regiment.name, before, harm, battle.units[outcome.foe].name, told);
  const std::vector<UnitId> due = battle.foes_due(combatant.id);
  if (gives_way(fate) && !due.empty()) {
    told.routine("Melee is simultaneous, so {} still fights {}.", regiment.name, battle.names_of_units(due));
  } else if (!test_tells) {
    tell_late_fate(regiment, fate, told);
  }

  regiment.doings.use_charge();
  // The hits alone: they must not part it from a foe that it has yet to fight.
  battle.suffer(combatant.id, outcome.taken, std::nullopt);
  bout.fought = true;
  bout.hits += regiment.unit.hits - before.hits;
  bout.flanked = combatant.fighter.tags.has(MeleeTag::flanked);
  bout.won = bout.won || outcome.won;
  bout.fate = fate;
}

/// What a winner may do, once it is free.
void follow_up(Battle& battle, UnitId id, Narrative& told) {
  Regiment& regiment = battle.units[id];
  if (!regiment.bout.won || regiment.bout.retired || regiment.destroyed || battle.locked(id) || battle.over()) {
    return;
  }
  if (regiment.unit.arm == Arm::cavalry && regiment.doings.charges == Charges::used) {
    regiment.doings.charges = Charges::second_due;
    told.routine("{} may advance, hold or charge again.", regiment.name);
  } else {
    told.routine("{} may advance or hold.", regiment.name);
  }
}

/// Records that two units have fought, and who won.
void mark_melee(Battle& battle, const Combatant& attacker, const Combatant& defender, Loser loser) {
  const bool new_contact = battle.melee_of(attacker.id, defender.id) == nullptr;
  if (new_contact) {
    battle.engage(attacker.id, defender.id, false);
  }
  for (const UnitId id : {attacker.id, defender.id}) {
    battle.reach(id, Phase::melee);
  }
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
  for (const Combatant* combatant : {&attacker, &defender}) {
    if (combatant->typed_flanked) {
      mark_flanked(battle, combatant->id, melee->foe_of(combatant->id), new_contact);
    }
  }
}

}  // namespace

Fighter supplied_by(const Regiment& regiment, const Bout& bout, bool charges_now, bool won_last) {
  Tags<MeleeTag> tags;
  tags.set(MeleeTag::charging, regiment.footing.charging || charges_now)
      .set(MeleeTag::won_last, won_last)
      .set(MeleeTag::flanked, regiment.footing.flanked || bout.flanked);
  Unit unit = regiment.unit;
  unit.hits = std::max(unit.hits - bout.hits, 0);
  return {.unit = unit, .tags = tags, .nerve = regiment.nerve()};
}

void mark_round(Battle& battle, const Combatant& attacker, const Combatant& defender, const MeleeResult& result,
                Dice& dice, Narrative& told) {
  const BothPoints score = battle.both_points();
  Narrative screen;
  tell_round(battle.units[attacker.id].name, battle.units[defender.id].name, result, screen);
  show_only(screen, told);
  retell_round(battle.units[attacker.id].name, battle.units[defender.id].name, result, told);
  mark_melee(battle, attacker, defender, result.loser);
  mark_outcome(battle, attacker,
               {defender.id, result.defender.hits, result.attacker.test, result.loser == Loser::defender}, dice, told);
  mark_outcome(battle, defender,
               {attacker.id, result.attacker.hits, result.defender.test, result.loser == Loser::attacker}, dice, told);
  if (!gives_way(battle.units[attacker.id].bout.fate) && !gives_way(battle.units[defender.id].bout.fate)) {
    told.routine("They stay locked.");
  }

  // A unit that leaves frees all its foes, and not only the one of this round.
  std::set<UnitId> engaged;
  for (const UnitId id : {attacker.id, defender.id}) {
    const std::vector<UnitId> foes = battle.foes_of(id);
    engaged.insert(foes.begin(), foes.end());
  }
  battle.settle(attacker.id);
  battle.settle(defender.id);
  for (const UnitId id : engaged) {
    // A winner may advance, with no command to say so.
    forget_ranges(battle, id);
    follow_up(battle, id, told);
  }
  tell_points(battle, score, dice, told);
}

}  // namespace volley::powder
