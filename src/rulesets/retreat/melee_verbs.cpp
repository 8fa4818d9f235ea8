#include "rulesets/retreat/combat_verbs.hpp"
#include "rulesets/retreat/melee.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

void melee_words(const Rulebook& book, Vocabulary& words) {
  words.both().add(book.get<MeleeTables>().modifiers).umpire("his throw");
}

Fighter read_fighter(const MeleeTables& tables, Words& words) {
  const Fighter fighter = {words.tags(tables.modifiers), words.umpire()};
  for (const MeleeTag weapon : {MeleeTag::bayonet, MeleeTag::sword}) {
    if (fighter.tags.has(MeleeTag::unarmed) && fighter.tags.has(weapon)) {
      refuse(R"("unarmed" and "{}" cannot both hold. Give one of them.)", name_of(weapon));
    }
  }
  return fighter;
}

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("loser", result.loser);
  record.add("margin", result.margin);
  record.add("harm", result.harm);
}

std::string tell_melee(const MeleeResult& result) {
  if (result.loser == Loser::none) {
    return "A tie: nobody is hurt.";
  }
  return formatted("The {} loses by {} {} {}{}.", name_of(result.loser), result.margin,
                   result.harm == Harm::none ? "but is" : "and is",
                   result.harm == Harm::none ? "unhurt" : name_of(result.harm),
                   result.harm == Harm::dying ? ", with " + counted(result.turns_to_live, "turn") + " to live" : "");
}

Action ask_melee(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<MeleeTables>();
  const Fighter attacker = read_fighter(tables, args.own);
  const Fighter defender = read_fighter(tables, args.other);
  const auto fight = args.finish ? fight_to_finish : fight_round;
  return with_winners_at_stake(question(
      with_words(args.finish ? "hand to hand to the finish" : "hand to hand", args),
      [&book, fight, attacker, defender](Dice& dice) { return fight(book, attacker, defender, dice); }, melee_fields,
      tell_melee));
}

}  // namespace

constexpr Verb melee_verb = {
    .name = "melee",
    .about = "one man against another, hand to hand",
    .examples = "melee charging bayonet vs mounted sword\nmelee bayonet elite vs unarmed --finish",
    .words = melee_words,
    .ask = ask_melee,
    .finishes = true};

}  // namespace volley::retreat
