#include "rulesets/skirmish/game/tale.hpp"
#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/game/turn.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

std::string tell_melee(const MeleeResult& result, std::string_view attacker, std::string_view defender) {
  if (result.loser == Loser::none) {
    return "A tie: nobody is hurt.";
  }
  const std::string_view loser = result.loser == Loser::attacker ? attacker : defender;
  if (result.harm == Harm::killed) {
    return formatted("{} is killed.", loser);
  }
  return formatted("{} {}, staggers back {}\" and cowers next turn.", loser,
                   result.harm == Harm::shrugged ? "shrugs off a wound" : harm_phrases[result.harm], result.stagger);
}

Fighter read_fighter(const Rulebook& book, std::string_view name, Words& words, bool to_finish) {
  Fighter fighter = {name, read_body(book, words), words.tags(book.get<MeleeTables>().modifiers), words.umpire()};
  fighter.body.endurance = read_endurance(book, words).value_or(book.get<MenTables>().full_endurance);
  fighter.body.spare_point = to_finish && words.has(word::ox);
  if (!to_finish && !fighter.body.exhausted()) {
    words.idle("endurance");
  }
  return fighter;
}

Fighter supply_fighter(const Rulebook& book, const Man& man, Words& words, bool to_finish) {
  Fighter fighter = man.fighter(to_finish);
  fighter.tags =
      read_tags(words, book.get<MeleeTables>().modifiers, man, fighter.tags,
                {MeleeTag::sword, MeleeTag::bayonet, MeleeTag::killer, MeleeTag::exhausted, MeleeTag::wounds});
  fighter.umpire = words.umpire();
  return fighter;
}

/// The defender need not be named if he is the only man in contact whom the attacker has still to fight.
Pair read_pair(const Skirmish& game, Arguments& args) {
  const UnitId attacker = unit_named(args, args.own, "the man who attacks");
  const std::vector<UnitId> waiting = still_to_fight(game, attacker);
  if (waiting.size() == 1 && args.other.names().empty()) {
    return {attacker, waiting[0]};
  }
  return {attacker, unit_named(args, args.other, "the man he fights")};
}

struct MeleeVerb {
  static constexpr VerbInfo info = {.name = "melee",
                                    .alone = {"one man against another, hand to hand",
                                              "melee bayonet vs sword wounds=1\nmelee bayonet killer vs ox --finish"},
                                    .in_game = {"two men fight hand to hand", "melee f3 b4\nmelee f3"},
                                    .finishes = true};
  struct Request {
    Fighter attacker;
    Fighter defender;
    bool to_finish = false;
    /// Who they are, in a game.
    std::optional<Pair> pair{};
  };
  using Result = MeleeResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the man who attacks").other().unit("the man he fights, unless he is in contact with just one");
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
    record.add("loser", result.loser);
    record.add("harm", result.harm);
    record.add("stagger", result.stagger);
  }

  static Preview preview(const Request& request, const Arguments& args) {
    const std::string_view fight = request.to_finish ? "hand to hand to the finish" : "hand to hand";
    if (!request.pair) {
      return {with_words(fight, args), winners_at_stake()};
    }
    return {formatted("{} against {}, {}", request.attacker.name, request.defender.name, fight),
            {{"loser", formatted("that {} wins", request.attacker.name), {Loser::defender}},
             {"loser", formatted("that {} wins", request.defender.name), {Loser::attacker}}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    return {read_fighter(book, "attacker", args.own, args.finish),
            read_fighter(book, "defender", args.other, args.finish), args.finish};
  }

  static void tell(const Request& /*request*/, const MeleeResult& result, Narrative& told) {
    told.fact("{}", tell_melee(result, "The attacker", "The defender"));
  }

  static Request supply(const Skirmish& game, Arguments& args) {
    check_phase(game, args, Phase::melee);
    const Pair pair = read_pair(game, args);
    const Fighter attacker = supply_fighter(game.book(), game.units[pair.attacker], args.own, args.finish);
    const Fighter defender = supply_fighter(game.book(), game.units[pair.defender], args.other, args.finish);
    args.forbid_unless_forced(against_friends(game, pair.attacker, pair.defender));
    args.forbid_unless_forced(against_absent(game, pair.attacker));
    args.forbid_unless_forced(against_absent(game, pair.defender));
    if (game.on_table(pair.attacker)) {
      args.forbid_unless_forced(against_fight(game, pair));
    }
    return {attacker, defender, args.finish, pair};
  }

  static void apply(Skirmish& game, const Request& request, const MeleeResult& result, Dice& dice, Narrative& told) {
    const Pair pair = *request.pair;
    const Man& attacker = game.units[pair.attacker];
    const Man& defender = game.units[pair.defender];
    if (attacker.doings.opening || defender.doings.opening || defender.lost != Lost::no) {
      dice.ruling("contact");
    }
    if (!has_pair(game.contacts, pair)) {
      dice.ruling("starting-a-fight");
    }
    const std::size_t fallen_before = game.fallen.size();
    record_melee(game, pair, result, dice);
    if (told.is_mute()) {
      return;
    }
    told.routine("{}", tell_melee(result, attacker.name, defender.name));
    retell_melee(game, pair, result, told);
    if (has_pair(game.contacts, pair)) {
      told.routine("They stay in contact.");
    }
    if (result.harm == Harm::killed) {
      tell_nco_death(game, pair.beaten(result.loser), told);
    }
    if (game.fallen.size() > fallen_before) {
      tell_awaited(witnesses_awaited(game), told);
    }
  }
};

}  // namespace

void do_melee(Skirmish& game, Pair pair, Dice& dice, Narrative& told) {
  const MeleeVerb::Request request = {
      .attacker = game.units[pair.attacker].fighter(), .defender = game.units[pair.defender].fighter(), .pair = pair};
  carry_out<MeleeVerb>(game, request, dice, told);
}

constexpr Verb melee_verb = verb_of<MeleeVerb, Skirmish>;

}  // namespace volley::skirmish
