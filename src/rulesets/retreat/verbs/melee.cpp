// Hand to hand: one man against another, or in a game one unit against another.

#include "rulesets/retreat/rules/melee.hpp"

#include "rulesets/retreat/verbs/unit_melee.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

Fighter read_fighter(const MeleeTables& tables, Words& words) {
  const Fighter fighter = {words.tags(tables.modifiers), words.umpire()};
  for (const MeleeTag weapon : {MeleeTag::bayonet, MeleeTag::sword}) {
    if (fighter.tags.has(MeleeTag::unarmed) && fighter.tags.has(weapon)) {
      refuse(R"("unarmed" and "{}" cannot both hold. Give one of them.)", name_of(weapon));
    }
  }
  return fighter;
}

struct MeleeVerb {
  static constexpr VerbInfo info = {
      .name = "melee",
      .alone = {"one man against another, hand to hand",
                "melee charging bayonet vs mounted sword\nmelee bayonet elite vs unarmed --finish"},
      .in_game = {"units charge others, or fight on with them",
                  "melee c1 g2\nmelee g1 p1 --finish\nmelee l1-l3 p1\nmelee all"},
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
    words.unit("the units that attack")
        .other()
        .unit("those attacked, unless the units fight on")
        .add(word::hold_fire)
        .both();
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

  static Action play(Campaign& game, Arguments& args) { return unit_melee(game, args); }
};

struct ChargeVerb {
  static constexpr VerbInfo info = {
      .name = "charge", .in_game = {"the same as melee between units", "charge g1 p1"}, .finishes = true};

  static void words(const Rulebook& book, Vocabulary& words) { MeleeVerb::words(book, words); }
  static Action play(Campaign& game, Arguments& args) { return MeleeVerb::play(game, args); }
};

}  // namespace

constexpr Verb melee_verb = verb_of<MeleeVerb, Campaign>;
constexpr Verb charge_verb = verb_of<ChargeVerb, Campaign>;

}  // namespace volley::retreat
