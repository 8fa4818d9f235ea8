#include "rulesets/retreat/combat_verbs.hpp"

namespace volley::retreat {
namespace {

constexpr Number base = {"base", "the unit's base morale, in place of its kind's", -limits::figures};
constexpr Number killed = {"killed", "killed or dying so far in this action"};
constexpr Number wounded = {"wounded", "wounded so far in this action"};

void reaction_fields(const MoraleResult& result, Record& record) {
  record.add("reaction", result.reaction);
  record.add("inches", result.inches);
}

Action ask_morale(const Rulebook& book, Arguments& args) {
  const std::optional<Troops> troops =
      args.own.typed(base.name) ? std::nullopt : std::optional(args.own.choice<Troops>().value_or(Troops::french));
  const Nerve nerve = *read_nerve(book, args.own, troops);
  const auto& tables = book.get<MoraleTables>();
  return question(
             troops ? formatted("morale of the {}", name_of(*troops)) : "morale",
             [&tables, nerve](Dice& dice) { return test_morale(tables, nerve, Run::counted, dice); }, morale_fields,
             [troops](const MoraleResult& result) {
               return (result.passed ? "Passed. " : "Failed. ") + tell_reaction(troops, result.reaction, result.inches);
             })
      .at_stake("passed", "of passing");
}

Action ask_panic(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<MoraleTables>();
  return question(
             "panic table",
             [&tables, umpire = args.own.umpire()](Dice& dice) {
               return panic(tables, {}, umpire, Run::counted, dice);
             },
             reaction_fields,
             [](const MoraleResult& result) { return tell_reaction(std::nullopt, result.reaction, result.inches); })
      .at_stake("reaction", "that the unit routs or flees", {Reaction::routs, Reaction::flees});
}

}  // namespace

void morale_fields(const MoraleResult& result, Record& record) {
  record.add("number", result.number);
  record.add("passed", result.passed);
  reaction_fields(result, record);
}

void morale_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MoraleTables>();
  for (const Troops troops : all_of<Troops>) {
    words.add(Tag{name_of(troops), ride(troops) ? "troops, who ride" : "troops", "troops"},
              "base " + std::to_string(tables.base[troops]));
  }
  words.add(base).add(killed, formatted("{:+} each", tables.each_killed));
  words.add(wounded, formatted("{:+} each {}", tables.each_wounded_group, tables.wounded_group));
  words.add(tables.modifiers).add(panics).umpire("the morale test");
}

std::optional<Nerve> read_nerve(const Rulebook& book, Words& words, std::optional<Troops> troops) {
  const std::optional<int> typed_base = words.number(base);
  if (!typed_base && !troops) {
    return std::nullopt;
  }
  const auto& tables = book.get<MoraleTables>();
  return Nerve{.base = typed_base ? *typed_base : tables.base[*troops],
               .killed = words.number(killed).value_or(0),
               .wounded = words.number(wounded).value_or(0),
               .tags = words.tags(tables.modifiers),
               .panic = words.has(panics),
               .umpire = words.umpire()};
}

std::string tell_reaction(std::optional<Troops> troops, Reaction reaction, int inches) {
  const std::string who = troops == Troops::french     ? "The French"
                          : troops == Troops::cossacks ? "The Cossacks"
                                                       : formatted("The {}", troops ? name_of(*troops) : "men");
  switch (reaction) {
    case Reaction::falls_back:
      return formatted("{} fall back {}\" and steady.", who, inches);
    case Reaction::routs:
      return formatted("{} rout {}\".", who, inches);
    case Reaction::flees:
      return formatted("{} flee {}\", leaving their weapons and wounded.", who, inches);
    case Reaction::steady:
      break;
  }
  return who + " stand steady.";
}

constexpr Verb morale_verb = {.name = "morale",
                              .about = "test a unit's morale (French unless you say)",
                              .examples = "morale peasants killed=2\nmorale base=9 wounded=3 officer panic",
                              .words = morale_words,
                              .ask = ask_morale};

constexpr Verb panic_verb = {
    .name = "panic",
    .about = "throw on the panic table",
    .examples = "panic",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.umpire("the throw, towards steady"); },
    .ask = ask_panic};

}  // namespace volley::retreat
