#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/verbs/fights.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

Fighter read_fighter(const Rulebook& book, std::string_view name, Words& words, bool to_finish) {
  Fighter fighter = {name, read_body(book, words), words.tags(book.get<MeleeTables>().modifiers), words.umpire()};
  fighter.body.endurance = read_endurance(book, words).value_or(book.get<MenTables>().full_endurance);
  fighter.body.spare_point = to_finish && words.has(word::ox);
  if (!to_finish && !fighter.body.exhausted()) {
    words.idle("endurance");
  }
  return fighter;
}

struct MeleeVerb {
  static constexpr VerbInfo info = {.name = "melee",
                                    .alone = {"one man against another, hand to hand",
                                              "melee bayonet vs sword wounds=1\nmelee bayonet killer vs ox --finish"},
                                    .in_game = {"two men fight hand to hand, or all of a squad who are in contact",
                                                "melee f3 b4\nmelee f3\nmelee french\nmelee all"},
                                    .finishes = true};
  struct Request {
    Fighter attacker;
    Fighter defender;
    bool to_finish = false;
  };
  using Result = MeleeResult;
  using InTurn = Fights;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the man who attacks, or men in contact").other().unit("whom they fight, if not all in contact");
    }
    words.both().add(word::wounds(book)).add(book.get<MeleeTables>().modifiers);
    if (!words.in_game()) {
      words.add(word::ox).add(word::endurance(book)).add(word::exhausted);
    }
    words.umpire("his throw");
  }

  static MeleeResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return request.to_finish ? fight_to_finish(book, request.attacker, request.defender, dice)
                             : fight_round(book, request.attacker, request.defender, dice);
  }

  static void fields(const Request& /*request*/, const MeleeResult& result, Record& record) {
    melee_fields(result, record);
  }

  static Preview preview(const Request& request, const Arguments& args) {
    return {with_words(title_of_fight(request.to_finish), args), winners_at_stake()};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    return {read_fighter(book, "attacker", args.own, args.finish),
            read_fighter(book, "defender", args.other, args.finish), args.finish};
  }

  static void tell(const Request& /*request*/, const MeleeResult& result, Narrative& told) {
    told.fact("{}", tell_melee(result, "The attacker", "The defender"));
  }
};

}  // namespace

constexpr Verb melee_verb = verb_of<MeleeVerb, Skirmish>;

}  // namespace volley::skirmish
