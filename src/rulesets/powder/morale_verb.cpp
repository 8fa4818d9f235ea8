#include "rulesets/powder/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr Number excess = {"excess", "hits past its stamina; it is shaken too"};
constexpr Tag flanked = {"flanked", "shot at or fought in flank or rear"};
constexpr Tag ridden_down = {"ridden-down", "infantry in line defeated by cavalry"};

void morale_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MoraleTables>();
  unit_words(words);
  words.add(word::shaken, formatted("{:+}", tables.shaken)).add(word::disordered, formatted("{:+}", tables.disordered));
  stamina_words(book, words);
  test_words(book, words);
}

Action ask_morale(const Rulebook& book, Arguments& args) {
  Words& words = args.own;
  const Unit unit = read_unit(book, words);
  idle_unless_stamina(book, unit, words);
  words.idle(name_of(unit.formation));
  if (!words.typed(word::hits.name)) {
    words.idle(word::stamina.name);
    words.idle(name_of(unit.nation));
  }
  if (words.typed(excess.name) && words.typed(word::hits.name)) {
    refuse("hits=N and excess=N both give the unit's hits. Give one of them.");
  }
  const BreakTest test = read_test(book, unit, words);
  return with_break_stakes(question(
      formatted("break test, {} from {}", name_of(unit.arm), name_of(test.cause)),
      [&tables = book.get<MoraleTables>(), test](Dice& dice) { return test_break(tables, test, dice); }, morale_fields,
      [unit](Break result) {
        Narrative told;
        tell_harm("The unit", unit, {.test = result}, told);
        return told;
      }));
}

}  // namespace

void test_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MoraleTables>();
  words.choice("what it tests for", Cause::shooting).add(tables.modifiers);
  words.add(flanked, formatted("{:+}", tables.flanked)).add(ridden_down, formatted("{:+}", tables.ridden_down));
  words.add(excess, formatted("{:+} each", tables.excess)).umpire("the throw");
}

BreakTest read_test(const Rulebook& book, const Unit& unit, Words& words, Tags<BreakTag> tags) {
  const bool ridden = words.has(ridden_down);
  const Cause cause = words.choice<Cause>().value_or(ridden ? Cause::melee : Cause::shooting);
  const std::optional<int> over = words.number(excess);
  return {.unit = over ? unit.after(unit.stamina + *over - unit.hits) : unit,
          .cause = cause,
          .tags = words.tags(book.get<MoraleTables>().modifiers, tags),
          .flanked = words.has(flanked),
          .defeated = cause == Cause::melee,
          .ridden_down = ridden,
          .umpire = words.umpire()};
}

void morale_fields(Break result, Record& record) { record.add("break", result); }

Action with_break_stakes(Action asked) {
  return std::move(asked)
      .at_stake("break", "that it holds", {Break::holds})
      .at_stake("break", "that it is destroyed", {Break::destroyed});
}

constexpr Verb morale_verb = {.name = "morale",
                              .about = "a break test on its own",
                              .examples = "morale disordered excess=2 shelled\nmorale cavalry melee shaken",
                              .words = morale_words,
                              .ask = ask_morale};

}  // namespace volley::powder
