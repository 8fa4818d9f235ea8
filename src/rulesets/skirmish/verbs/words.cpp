// The verbs about one man: morale, orders, move and trait.

#include "rulesets/skirmish/rules/move.hpp"
#include "rulesets/skirmish/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::skirmish {
namespace {

constexpr Tag exhausted = {"exhausted", "he has no endurance left"};
constexpr Tag led = {"led", "near an officer or NCO: no test"};
constexpr Tag officer = {"officer", "he does not test", "rank"};
constexpr Tag nco = {"nco", "he does not test", "rank"};
constexpr Tag killer = {"killer", "a natural born killer"};

Number endurance_word(const Rulebook& book) {
  return {"endurance", "the points he has left", 0, book.get<MenTables>().full_endurance};
}

Action ask_response(const Rulebook& book, Arguments& args, std::string_view heading, Exempt exempt,
                    std::string_view passes, std::string_view fails) {
  const int endurance = read_endurance(book, args.own).value_or(book.get<MenTables>().full_endurance);
  const Nerve nerve = read_nerve(book, args.own, endurance, exempt);
  return question(
             with_words(heading, args),
             [&book, nerve](Dice& dice) { return respond(book.get<MoraleTables>(), nerve, dice); },
             [](bool passed, Record& record) { record.add("passed", passed); },
             [passes, fails](bool passed) { return std::string(passed ? passes : fails); })
      .at_stake("passed", "that he passes");
}

Action ask_morale(const Rulebook& book, Arguments& args) {
  return ask_response(book, args, "response under fire", Exempt::no, "He passes, and carries on.",
                      "He fails, and cowers next turn.");
}

Action ask_orders(const Rulebook& book, Arguments& args) {
  const bool eager = args.own.typed(attacking.name) && args.own.has(killer) && args.own.has(attacking);
  return ask_response(book, args, "response to an order", eager ? Exempt::killer : Exempt::no,
                      "He passes, and may move.", "He fails, and stays where he is.");
}

Action ask_move(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<MoveTables>();
  const Tags<MoveTag> tags = args.own.tags(tables.modifiers);
  return question(
      with_words("move", args), [&tables, tags](Dice& dice) { return show_allowance(tables, tags, dice); },
      [](int inches, Record& record) { record.add("inches", inches); },
      [tags](int inches) {
        return inches == 0 ? std::string("He cannot move.")
                           : formatted("He may move {}\"{}.", inches,
                                       tags.has(MoveTag::running) ? ", for a point of endurance" : "");
      });
}

std::string tell_trait(const Rulebook& book, Trait trait) {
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

Action ask_trait(const Rulebook& book, Arguments& /*args*/) {
  return question(
             "a man's trait", [&book](Dice& dice) { return dice.look_up("trait", book.get<MenTables>().traits); },
             [](Trait trait, Record& record) { record.add("trait", trait); },
             [&book](Trait trait) { return tell_trait(book, trait); })
      .at_stake("trait", "of a trait", {Trait::killer, Trait::ox, Trait::crack_shot, Trait::fox});
}

}  // namespace

Number wounds_word(const Rulebook& book) {
  return {"wounds", "the wounds he has already", 0, book.get<MenTables>().fatal_wounds - 1};
}

void endurance_words(const Rulebook& book, Vocabulary& words) { words.add(endurance_word(book)).add(exhausted); }

std::optional<int> read_endurance(const Rulebook& book, Words& words) {
  const std::optional<int> points = words.number(endurance_word(book));
  if (!words.has(exhausted)) {
    return points;
  }
  if (points > 0) {
    refuse(R"("exhausted" and "endurance={}" cannot both hold: an exhausted man has none. Give one of them.)", *points);
  }
  return 0;
}

Body read_body(const Rulebook& book, Words& words) {
  Body body = {.wounds = words.number(wounds_word(book)).value_or(0)};
  body.shrug = body.wounds == 0 && words.has(ox);
  return body;
}

void surroundings_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MoraleTables>();
  words.add(led, formatted("within {}\"", tables.led_within)).add(tables.modifiers).umpire("his response test");
}

Nerve read_surroundings(const Rulebook& book, Words& words, Nerve nerve) {
  if (nerve.exempt == Exempt::no && words.has(led)) {
    nerve.exempt = Exempt::led;
  }
  if (nerve.exempt == Exempt::no) {
    nerve.tags = words.tags(book.get<MoraleTables>().modifiers);
    nerve.umpire = words.umpire();
  }
  return nerve;
}

void response_words(const Rulebook& book, Vocabulary& words) {
  endurance_words(book, words);
  surroundings_words(book, words.add(officer).add(nco));
}

Nerve read_nerve(const Rulebook& book, Words& words, int endurance, Exempt exempt) {
  if (exempt == Exempt::no) {
    exempt = words.has(officer) ? Exempt::officer : words.has(nco) ? Exempt::nco : Exempt::no;
  }
  const Nerve nerve = read_surroundings(book, words, {endurance, exempt});
  if (nerve.exempt != Exempt::no) {
    words.idle(endurance_word(book).name);
    words.idle(exhausted.name);
  }
  return nerve;
}

constexpr Verb morale_verb = {.name = "morale",
                              .about = "the response test of a man shot at and missed",
                              .examples = "morale endurance=3\nmorale endurance=1 bugle",
                              .words = response_words,
                              .ask = ask_morale};

constexpr Verb orders_verb = {
    .name = "orders",
    .about = "the response test of a man who is to move",
    .examples = "orders endurance=2 bugle\norders killer attacking",
    .words = [](const Rulebook& book, Vocabulary& words) { response_words(book, words.add(killer).add(attacking)); },
    .ask = ask_orders};

constexpr Verb move_verb = {
    .name = "move",
    .about = "how far a man may go",
    .examples = "move running uphill\nmove fox wounded brush",
    .words = [](const Rulebook& book, Vocabulary& words) { words.add(book.get<MoveTables>().modifiers); },
    .ask = ask_move};

constexpr Verb trait_verb = {
    .name = "trait", .about = "throw for a man's trait", .examples = "trait", .ask = ask_trait};

}  // namespace volley::skirmish
