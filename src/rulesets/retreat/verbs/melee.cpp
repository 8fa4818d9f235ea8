// Hand to hand: one man against another, or in a game one unit against another.

#include "rulesets/retreat/game/melee.hpp"

#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::retreat {
namespace {

constexpr Tag hold_fire = {"hold-fire", "the defender keeps its load"};

Fighter read_fighter(const MeleeTables& tables, Words& words) {
  const Fighter fighter = {words.tags(tables.modifiers), words.umpire()};
  for (const MeleeTag weapon : {MeleeTag::bayonet, MeleeTag::sword}) {
    if (fighter.tags.has(MeleeTag::unarmed) && fighter.tags.has(weapon)) {
      refuse(R"("unarmed" and "{}" cannot both hold. Give one of them.)", name_of(weapon));
    }
  }
  return fighter;
}

void read_side(const Rulebook& book, Words& words, Charge::Side& side) {
  const bool is_officer = side.fighter.tags.has(MeleeTag::officer);
  side.fighter = {words.tags(book.get<MeleeTables>().modifiers, side.fighter.tags), words.umpire()};
  // Typed for a unit, the word means an officer attached to it. He steadies the men, but strikes only his own blows.
  side.fighter.tags.set(MeleeTag::officer, is_officer);
  side.nerve = with_typed(book, side.nerve, words);
}

/// The rule for two units, whose result has other fields than that of two men.
struct UnitMelee {
  struct Request {
    std::string heading;
    Charge charge;
    bool past_budget = false;
  };
  using Result = Combat;

  static Combat rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fight_units(book, request.charge, dice);
  }

  /// The loser is the side that gives way, or failing that the one that suffers more.
  static void fields(const Request& request, const Combat& combat, Record& record) {
    const Losses attacker = losses_since(request.charge.attacker.body, combat.attacker.body);
    const Losses defender = losses_since(request.charge.defender.body, combat.defender.body);
    const auto score = [](const Combat::Side& side, const Losses& lost) {
      return -((side.gives_way() ? 4 * Ranks::most : 0) + (2 * lost.killed) + lost.wounded);
    };
    record.add("loser", lower({score(combat.attacker, attacker), score(combat.defender, defender)}));
    record.add("contact", combat.contact);
    record.add("attacker_killed", attacker.killed);
    record.add("attacker_wounded", attacker.wounded);
    record.add("attacker_morale", Value::or_none(combat.attacker.reaction));
    record.add("defender_killed", defender.killed);
    record.add("defender_wounded", defender.wounded);
    record.add("defender_morale", Value::or_none(combat.defender.reaction));
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {.heading = request.heading, .stakes = winners_at_stake(), .past_budget = request.past_budget};
  }

  static Request supply(const Campaign& game, const Unit& attacker, const Unit& defender, Arguments& args) {
    Charge charge = charge_of(game, attacker, defender);
    read_side(game.book(), args.own, charge.attacker);
    read_side(game.book(), args.other, charge.defender);
    charge.charging = charge.charging || charge.attacker.fighter.tags.has(MeleeTag::charging);
    charge.finish = args.finish;
    if (charge.closing_fire && args.other.has(hold_fire)) {
      charge.closing_fire.reset();
    }
    return {formatted("{} {} {}", attacker.name, charge.charging ? "charges" : "fights on with", defender.name), charge,
            finish_is_past_budget(game.book(), charge)};
  }
};

struct MeleeVerb {
  static constexpr VerbInfo info = {
      .name = "melee",
      .alone = {"one man against another, hand to hand",
                "melee charging bayonet vs mounted sword\nmelee bayonet elite vs unarmed --finish"},
      .in_game = {"one unit charges another, or fights on with it", "melee c1 g2\nmelee g1 p1 --finish"},
      .finishes = true};
  struct Request {
    Fighter attacker;
    Fighter defender;
    bool finish = false;
  };
  using Result = MeleeResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& modifiers = book.get<MeleeTables>().modifiers;
    if (!words.in_game()) {
      words.both().add(modifiers).umpire("his throw");
      return;
    }
    words.unit("the unit that attacks").other().unit("the unit that is attacked").add(hold_fire).both();
    for (const ModifierRows::Row& row : modifiers.rows()) {
      if (row.word != name_of(MeleeTag::officer)) {
        words.add(row);
      }
    }
    nerve_words(book, words.umpire("each man's throw"));
  }

  static MeleeResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    const auto fight = request.finish ? fight_to_finish : fight_round;
    return fight(book, request.attacker, request.defender, dice);
  }

  static void fields(const Request& /*request*/, const MeleeResult& result, Record& record) {
    record.add("loser", result.loser);
    record.add("margin", result.margin);
    record.add("harm", result.harm);
  }

  static Preview preview(const Request& request, const Arguments& args) {
    return {with_words(request.finish ? "hand to hand to the finish" : "hand to hand", args), winners_at_stake()};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<MeleeTables>();
    return {read_fighter(tables, args.own), read_fighter(tables, args.other), args.finish};
  }

  static void tell(const Request& /*request*/, const MeleeResult& result, Narrative& told) {
    if (result.loser == Loser::none) {
      told.fact("A tie: nobody is hurt.");
    } else if (result.harm == Harm::none) {
      told.fact("The {} loses by {} but is unhurt.", name_of(result.loser), result.margin);
    } else {
      told.fact("The {} loses by {} and is {}{}.", name_of(result.loser), result.margin, name_of(result.harm),
                result.harm == Harm::dying ? ", with " + counted(result.turns_to_live, "turn") + " to live" : "");
    }
  }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    Unit& attacker = fighting_unit(game, unit_named(args, args.own, "the unit that attacks"));
    Unit& defender = target_unit(game, args, attacker, unit_named(args, args.other, "the unit that is attacked"));
    args.forbid_unless_forced(objection_of(attacker, why_not_fight(game, attacker, defender)));
    if (would_surrender(game, attacker) && !defender.french()) {
      return scene_action(game, attacker.name + " reaches " + defender.name,
                          [&attacker](const Scene& scene) { accept_surrender(scene, attacker); });
    }
    const auto apply = [&](const UnitMelee::Request& request, const Combat& combat, Dice& dice, Narrative& told) {
      if (!in_contact(game, attacker, defender)) {
        lose_track(game, attacker);
        hand_over(game, attacker);
      }
      told = play_scene(game, dice,
                        [&](const Scene& scene) { settle_charge(scene, attacker, defender, request.charge, combat); });
    };
    return by_rule<UnitMelee>(game.book(), UnitMelee::supply(game, attacker, defender, args), args, apply);
  }
};

struct ChargeVerb {
  static constexpr VerbInfo info = {
      .name = "charge", .in_game = {"the same as melee between two units", "charge g1 p1"}, .finishes = true};

  static void words(const Rulebook& book, Vocabulary& words) { MeleeVerb::words(book, words); }
  static Action play(Campaign& game, Arguments& args) { return MeleeVerb::play(game, args); }
};

}  // namespace

constexpr Verb melee_verb = verb_of<MeleeVerb, Campaign>;
constexpr Verb charge_verb = verb_of<ChargeVerb, Campaign>;

}  // namespace volley::retreat
