#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

std::string worth_of(const Rulebook& book, Trait trait) {
  switch (trait) {
    case Trait::killer:
      return formatted("A natural born killer: {:+} hand to hand, and no test to attack.",
                       book.get<MeleeTables>().modifiers.value(MeleeTag::killer));
    case Trait::ox:
      return "Strong as an ox: he shrugs off his first wound and gets his first point of endurance back.";
    case Trait::crack_shot:
      return formatted("A crack shot: {:+} to hit.", book.get<FireTables>().firer.value(FirerTag::crack_shot));
    case Trait::fox:
      return formatted("Fast as a fox: {:+}\" a move.", book.get<MoveTables>().modifiers.value(MoveTag::fox));
    default:
      return "An ordinary man, with no trait.";
  }
}

struct TraitVerb {
  static constexpr VerbInfo info = {.name = "trait", .alone = {"throw for a man's trait", "trait"}};
  /// The tables, for telling what the trait is worth.
  using Request = const Rulebook*;
  using Result = Trait;

  static Trait rule(const Rulebook& book, Request /*book*/, Dice& dice) {
    return dice.look_up("trait", book.get<MenTables>().traits);
  }

  static Preview preview(Request /*book*/, const Arguments& /*args*/) {
    return {"a man's trait", {{"trait", "of a trait", {Trait::killer, Trait::ox, Trait::crack_shot, Trait::fox}}}};
  }

  static void fields(Request /*book*/, Trait trait, Record& record) { record.add("trait", trait); }
  static Request read(const Rulebook& book, Arguments& /*args*/) { return &book; }
  static void tell(Request book, Trait trait, Narrative& told) { told.fact("{}", worth_of(*book, trait)); }
};

}  // namespace

constexpr Verb trait_verb = verb_of<TraitVerb>;

}  // namespace volley::skirmish
