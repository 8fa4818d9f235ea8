// The words and results of fire and melee.

#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

constexpr Tag bystander = {"bystander", "an unwounded man stands within an inch of him"};

void fire_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<FireTables>();
  words.range().choice("weapon", Weapon::musket).add(wounds_word(book)).add(tables.firer).umpire("the shot");
  response_words(book, words.other().add(tables.target).add(wounds_word(book)).add(ox).add(bystander));
}

void fire_fields(const FireResult& result, Record& record) {
  record.add("hit", result.hit());
  record.add("harm", result.harm);
  record.add("bystander", result.stray());
  record.add("cowers", result.cowers);
}

Action ask_fire(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<FireTables>();
  const Shot shot = {args.own.choice<Weapon>().value_or(Weapon::musket), args.own.required_range(),
                     args.own.tags(tables.firer), args.other.tags(tables.target), args.own.umpire()};
  need_to_hit(tables, shot);
  Target target = {.body = read_body(book, args.other)};
  if (args.other.has(bystander)) {
    target.bystander = Body{};
  }
  if (const std::optional<int> endurance = read_endurance(book, args.other)) {
    target.nerve = read_nerve(book, args.other, *endurance);
  }
  const std::string described = args.other.spelled();
  Action asked = question(
      formatted("{} at {}\"{}{}", name_of(shot.weapon), shot.range, described.empty() ? "" : " vs ", described),
      [&book, shot, target](Dice& dice) { return fire(book, shot, target, dice); }, fire_fields,
      [hopeless = !can_hit(tables, shot)](const FireResult& result) {
        return (hopeless ? "No throw could hit. " : "") + tell_shot(result, "the target", "the bystander");
      });
  asked.stakes = {{"hit", "of a hit"}, {"harm", "of a kill", {Harm::killed}}};
  if (target.nerve) {
    asked.stakes.push_back({"cowers", "that he is missed and cowers"});
  }
  return asked;
}

void melee_words(const Rulebook& book, Vocabulary& words) {
  words.both().add(wounds_word(book)).add(book.get<MeleeTables>().modifiers).add(ox).umpire("his throw");
  endurance_words(book, words);
}

Fighter read_fighter(const Rulebook& book, std::string_view name, Words& words, bool finish) {
  Fighter fighter = {name, read_body(book, words), words.tags(book.get<MeleeTables>().modifiers), words.umpire()};
  fighter.body.endurance = read_endurance(book, words).value_or(book.get<MenTables>().full_endurance);
  fighter.body.spare_point = finish && words.has(ox);
  if (!finish && !fighter.body.exhausted()) {
    words.idle("endurance");
  }
  return fighter;
}

Action ask_melee(const Rulebook& book, Arguments& args) {
  const Fighter attacker = read_fighter(book, "attacker", args.own, args.finish);
  const Fighter defender = read_fighter(book, "defender", args.other, args.finish);
  const auto fight = args.finish ? fight_to_finish : fight_round;
  return with_winners_at_stake(question(
      with_words(args.finish ? "hand to hand to the finish" : "hand to hand", args),
      [&book, fight, attacker, defender](Dice& dice) { return fight(book, attacker, defender, dice); }, melee_fields,
      [](const MeleeResult& result) { return tell_melee(result, "The attacker", "The defender"); }));
}

}  // namespace

std::string tell_shot(const FireResult& result, std::string_view target, std::string_view near) {
  if (result.hit()) {
    return formatted("A hit: {} {}.", target, tell(result.harm));
  }
  std::string text = result.cowers ? formatted("A miss, but {} cowers next turn.", target) : "A miss.";
  if (result.bystander_harm == Harm::none) {
    text += formatted(" The ball misses {} too.", near);
  } else if (result.bystander_harm) {
    text += formatted(" The ball hits {}, who {}.", near, tell(*result.bystander_harm));
  }
  return text;
}

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("loser", result.loser);
  record.add("harm", result.harm);
  record.add("stagger", result.stagger);
}

std::string tell_melee(const MeleeResult& result, std::string_view attacker, std::string_view defender) {
  if (result.loser == Loser::none) {
    return "A tie: nobody is hurt.";
  }
  const std::string_view loser = result.loser == Loser::attacker ? attacker : defender;
  if (result.harm == Harm::killed) {
    return formatted("{} is killed.", loser);
  }
  return formatted("{} {}, staggers back {}\" and cowers next turn.", loser,
                   result.harm == Harm::shrugged ? "shrugs off a wound" : tell(result.harm), result.stagger);
}

constexpr Verb fire_verb = {
    .name = "fire",
    .about = "one man's shot; if it misses, the target's response, when you give his endurance",
    .examples = "fire 6\nfire 9 rifle crack-shot vs soft-cover\nfire 3 bayonet vs bystander endurance=3",
    .words = fire_words,
    .ask = ask_fire};

constexpr Verb melee_verb = {.name = "melee",
                             .about = "one man against another, hand to hand",
                             .examples = "melee bayonet vs sword wounds=1\nmelee bayonet killer vs ox --finish",
                             .words = melee_words,
                             .ask = ask_melee,
                             .finishes = true};

}  // namespace volley::skirmish
