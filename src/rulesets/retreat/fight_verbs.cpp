// Fire, melee and morale on named units.

#include <algorithm>
#include <cmath>

#include "rulesets/retreat/actions.hpp"
#include "rulesets/retreat/combat_verbs.hpp"
#include "rulesets/retreat/game_verbs.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr Tag hold_fire = {"hold-fire", "the defender keeps its load"};

void nerve_words(const Rulebook& book, Vocabulary& words) { words.add(book.get<MoraleTables>().modifiers).add(panics); }

/// The unit's own, with what the words add.
Nerve add_words(const Rulebook& book, Nerve nerve, Words& words) {
  nerve.tags = words.tags(book.get<MoraleTables>().modifiers, nerve.tags);
  nerve.panic = words.has(panics) || nerve.panic;
  return nerve;
}

Unit& target_unit(Retreat& retreat, Arguments& args, const Unit& actor, int id) {
  Unit& target = fighting_unit(retreat, id);
  check_may(args, target, target.present() ? Hindrance() : why_not_act(target));
  if (target.french() == actor.french()) {
    args.forbid_unless_forced("{} and {} are on the same side.", actor.name, target.name);
  }
  return target;
}

Weapon weapon_of(const Campaign& game, const Unit& firer, Arguments& args) {
  const Weapon usual = usual_weapon(game, firer);
  const Weapon weapon = args.own.choice<Weapon>().value_or(usual);
  if (firer.kit.weapon == Firearm::none) {
    args.forbid_unless_forced("{} has no firearms.", firer.name);
  } else if (weapon != usual && !(is_gun(weapon) && is_gun(usual))) {
    args.forbid_unless_forced("{} has no {}.", firer.name, name_of(weapon));
  }
  refuse_other_weapons_words(args, weapon);
  check_may(args, firer, firer.kit.weapon == Firearm::none ? Hindrance() : why_not_fire(game, firer, weapon));
  return weapon;
}

/// One unit that a shot falls on.
struct Mark {
  Unit* unit;
  Shot shot;
  Target target;
};

Mark mark_of(Retreat& retreat, Arguments& args, const Unit& firer, Weapon weapon, int id) {
  const Rulebook& book = retreat.book();
  Unit& unit = target_unit(retreat, args, firer, id);
  Mark mark = {&unit, aim(book, retreat.game, firer, weapon, args.own.required_range(), unit),
               target_of(book, retreat.game, unit)};
  const int most = is_gun(weapon) ? unit.body.men.size() : mark.shot.men;
  mark.shot.men = typed_men(args, weapon).value_or(mark.shot.men);
  if (mark.shot.men > most) {
    args.forbid_unless_forced("{} has only {} {}.", is_gun(weapon) ? unit.name : firer.name,
                              counted(most, "man", "men"), is_gun(weapon) ? "to expose" : "able to fire");
  }
  mark.shot.modifiers = fire_modifiers(book.get<FireTables>(), args);
  mark.target.nerve = add_words(book, *mark.target.nerve, args.other);
  mark.target.nerve->umpire = args.other.umpire();
  return mark;
}

/// A measured range is the best that `auto` can know of where the Russians stand.
void take_range(Unit& firer, std::span<const Mark> marks) {
  const int range = static_cast<int>(std::ceil(marks[0].shot.range));
  std::optional<int> nearest_french;
  for (const Mark& mark : marks) {
    int& position = mark.unit->action->position;
    if (firer.french() && !mark.unit->french()) {
      position = firer.action->position + range;
    } else if (!firer.french() && mark.unit->french()) {
      nearest_french = std::max(position, nearest_french.value_or(position));
    }
  }
  if (nearest_french) {
    firer.action->position = *nearest_french + range;
  }
}

void add_up(FireResult& all, const FireResult& one) {
  for (const auto field :
       {&Casualties::hits, &Casualties::killed, &Casualties::dying, &Casualties::wounded, &Casualties::horses_killed,
        &Casualties::horses_wounded, &Casualties::bolted, &Casualties::stunned}) {
    all.casualties.*field += one.casualties.*field;
  }
  all.morale = std::max(all.morale, one.morale);
}

Action play_fire(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  const Rulebook& book = retreat.book();
  Unit& firer = fighting_unit(retreat, args.own.unit("the unit that fires"));
  const Weapon weapon = weapon_of(retreat.game, firer, args);
  const std::vector<int> ids = args.other.units();
  if (ids.empty() || (ids.size() > 1 && (!is_gun(weapon) || typed_men(args, weapon)))) {
    refuse("Name one target after the unit that fires. Only a gun with no exposed=N can have several.");
  }
  std::vector<Mark> marks;
  std::vector<std::string> names;
  marks.reserve(ids.size());
  names.reserve(ids.size());
  for (const int id : ids) {
    names.push_back(marks.emplace_back(mark_of(retreat, args, firer, weapon, id)).unit->name);
  }
  Shot whole = marks[0].shot;
  if (has_ammunition(retreat.game, firer, Weapon::ball)) {
    check_canister_reaches(book.get<FireTables>(), whole);
  }
  for (const Mark& mark : std::span(marks).subspan(1)) {
    whole.men += mark.shot.men;
  }
  Action asked = question(
      formatted("{}, {}, on {}", firer.name, describe(book.get<FireTables>(), whole, args.own), listed(names)),
      [&book, mark = marks[0]](Dice& dice) { return fire_at(book, mark.shot, mark.target, dice); }, fire_fields,
      [](const FireResult& /*result*/) { return std::string(); });
  asked.resolve = [&retreat, &firer, marks](Dice& dice, Verdict& verdict) {
    FireResult all;
    verdict.narrative = retreat.tell(dice, [&](const Scene& scene) {
      discharge(scene, firer, marks[0].shot);
      take_range(firer, marks);
      for (const Mark& mark : marks) {
        if (marks.size() > 1) {
          dice.section("On {}", mark.unit->name);
        }
        const FireResult result = fire_at(scene.book, mark.shot, mark.target, dice);
        scene.fact("{}: {}", mark.unit->name, tell_casualties(result.casualties));
        suffer(scene, *mark.unit, result);
        add_up(all, result);
      }
      check_attack(scene);
    });
    fire_fields(all, verdict.record);
  };
  asked.stakes = fire_stakes(true);
  if (marks.size() > 1) {
    asked.chances = nullptr;
  }
  return asked;
}

Action play_morale(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  Unit& unit = fighting_unit(retreat, args.own.unit("the unit that tests"));
  check_may(args, unit, unit.present() ? Hindrance() : why_not_act(unit));
  Nerve nerve = add_words(retreat.book(), nerve_of(retreat.book(), retreat.game, unit), args.own);
  nerve = shaken(retreat.book(), nerve, unit.body);
  nerve.umpire = args.own.umpire();
  const auto& tables = retreat.book().get<MoraleTables>();
  return tracked(
             "morale of " + unit.name,
             [&tables, nerve](Dice& dice) { return test_morale(tables, nerve, Run::counted, dice); }, morale_fields,
             [&retreat, &unit](const MoraleResult& result, Dice& dice) {
               return retreat.tell(dice, [&](const Scene& scene) {
                 react(scene, unit, result.reaction, result.inches);
                 check_attack(scene);
               });
             })
      .at_stake("passed", "of passing");
}

/// A melee, and what it cost each side.
struct Cost {
  Clash clash{};
  Loser loser = Loser::none;
  std::array<Losses, 2> losses{};
};

void cost_fields(const Cost& cost, Record& record) {
  record.add("loser", cost.loser);
  record.add("contact", cost.clash.contact);
  record.add("attacker_killed", cost.losses[0].killed);
  record.add("attacker_wounded", cost.losses[0].wounded);
  record.add("attacker_morale", Value::or_none(cost.clash.attacker.reaction));
  record.add("defender_killed", cost.losses[1].killed);
  record.add("defender_wounded", cost.losses[1].wounded);
  record.add("defender_morale", Value::or_none(cost.clash.defender.reaction));
}

/// The loser is the side that gives way, or failing that the one that suffers more.
Cost cost_of(const Charge& charge, const Clash& clash) {
  const std::array losses = {losses_since(charge.attacker.body, clash.attacker.body),
                             losses_since(charge.defender.body, clash.defender.body)};
  const auto score = [](const Clash::Side& side, const Losses& lost) {
    return -((side.gives_way() ? 4 * Ranks::most : 0) + (2 * lost.killed) + lost.wounded);
  };
  return {clash, lower({score(clash.attacker, losses[0]), score(clash.defender, losses[1])}), losses};
}

void read_side(const Rulebook& book, Words& words, Charge::Side& side) {
  const bool is_officer = side.fighter.tags.has(MeleeTag::officer);
  side.fighter = {words.tags(book.get<MeleeTables>().modifiers, side.fighter.tags), words.umpire()};
  // Typed for a unit, the word means an officer attached to it. He steadies the men, but strikes only his own blows.
  side.fighter.tags.set(MeleeTag::officer, is_officer);
  side.nerve = add_words(book, side.nerve, words);
}

Action play_melee(Retreat& retreat, Arguments& args) {
  check_fight(retreat, args);
  const Rulebook& book = retreat.book();
  Unit& attacker = fighting_unit(retreat, args.own.unit("the unit that attacks"));
  Unit& defender = target_unit(retreat, args, attacker, args.other.unit("the unit that is attacked"));
  check_may(args, attacker, why_not_fight(retreat.game, attacker, defender));
  if (would_surrender(retreat.game, attacker) && !defender.french()) {
    return retreat.command(attacker.name + " reaches " + defender.name,
                           [&attacker](const Scene& scene) { accept_surrender(scene, attacker); });
  }
  Charge charge = charge_of(book, retreat.game, attacker, defender);
  read_side(book, args.own, charge.attacker);
  read_side(book, args.other, charge.defender);
  charge.charging = charge.charging || charge.attacker.fighter.tags.has(MeleeTag::charging);
  charge.finish = args.finish;
  if (charge.closing_fire && args.other.has(hold_fire)) {
    charge.closing_fire.reset();
  }
  return with_winners_at_stake(tracked(
      formatted("{} {} {}", attacker.name, charge.charging ? "charges" : "fights on with", defender.name),
      [&book, charge](Dice& dice) { return cost_of(charge, fight_units(book, charge, dice)); }, cost_fields,
      [&retreat, &attacker, &defender, charge](const Cost& cost, Dice& dice) {
        return retreat.tell(dice,
                            [&](const Scene& scene) { settle_charge(scene, attacker, defender, charge, cost.clash); });
      }));
}

void fire_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<FireTables>();
  words.unit("the unit that fires").range().choice<Weapon>("weapon, if not its usual one").add(men_firing);
  words.choice("the gun's calibre", Calibre::four_pounder).add(tables.firer_modifiers).umpire("each die to hit");
  words.other().unit("the target; a gun may have several").add(exposed).add(tables.target_modifiers);
  nerve_words(book, words.umpire("the morale test"));
}

void melee_words(const Rulebook& book, Vocabulary& words) {
  words.unit("the unit that attacks").other().unit("the unit that is attacked").add(hold_fire);
  words.both();
  for (const ModifierRows::Row& row : book.get<MeleeTables>().modifiers.rows()) {
    if (row.word != name_of(MeleeTag::officer)) {
      words.add(row);
    }
  }
  nerve_words(book, words.umpire("each man's throw"));
}

}  // namespace

constexpr Verb game_fire_verb = {.name = "fire",
                                 .about = "one unit fires at another, which then tests morale",
                                 .examples = "fire g1 c2 8\nfire gun vs c1 c2 10",
                                 .words = fire_words,
                                 .play = on<Retreat, play_fire>};

constexpr Verb game_melee_verb = {.name = "melee",
                                  .about = "one unit charges another, or fights on with it",
                                  .examples = "melee c1 g2\nmelee g1 p1 --finish",
                                  .words = melee_words,
                                  .play = on<Retreat, play_melee>,
                                  .finishes = true};

constexpr Verb game_morale_verb = {
    .name = "morale",
    .about = "test a named unit's morale",
    .examples = "morale p1\nmorale l2 officer",
    .words = [](const Rulebook& book,
                Vocabulary& words) { nerve_words(book, words.unit("the unit that tests").umpire("the morale test")); },
    .play = on<Retreat, play_morale>};

}  // namespace volley::retreat
