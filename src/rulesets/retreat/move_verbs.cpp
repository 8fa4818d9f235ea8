#include "rulesets/retreat/road_verbs.hpp"

namespace volley::retreat {
namespace {

constexpr Tag half = {"half", "a half move, in place of firing or loading"};
constexpr Number pullers_short = {"short", "pullers that a gun or cart lacks"};

void move_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MoveTables>();
  for (const Gait gait : all_of<Gait>) {
    const std::string_view about = gait == Gait::hauled ? "a gun or cart"
                                   : gait == Gait::foot ? "who moves, if you do not say"
                                                        : "who moves";
    words.add(Tag{name_of(gait), about, "gait"}, tables.dice[gait].text());
  }
  words.add(half).add(pullers_short, formatted("{:+} each", tables.a_puller_short));
  words.add(tables.modifiers).umpire("the inches");
}

Action ask_move(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<MoveTables>();
  const Gait gait = args.own.choice<Gait>().value_or(args.own.typed(pullers_short.name) ? Gait::hauled : Gait::foot);
  const Move move = {.gait = gait,
                     .half = args.own.has(half),
                     .pullers_short = gait == Gait::hauled ? args.own.number(pullers_short).value_or(0) : 0,
                     .modifiers = tables.modifiers.apply(args.own.tags(tables.modifiers)).umpire(args.own.umpire())};
  return question(
      formatted("{}move, {}", move.half ? "half " : "", name_of(gait)),
      [&tables, move](Dice& dice) { return throw_move(tables, move, dice); }, move_fields,
      [](int inches) { return formatted("They move {}\".", inches); });
}

Action ask_surprise(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<MoveTables>();
  return question(
             "surprise",
             [&tables, french = args.own.umpire(), russian = args.other.umpire()](Dice& dice) {
               return throw_surprise(tables, french, russian, dice);
             },
             [](First first, Record& record) { record.add("first", first); },
             [](First first) { return std::string(tell_surprise(first)); })
      .at_stake("first", "that the French act first", {First::french});
}

}  // namespace

void move_fields(const int& inches, Record& record) { record.add("inches", inches); }

constexpr Verb move_verb = {.name = "move",
                            .about = "throw for a move in a fight",
                            .examples = "move\nmove mounted rough\nmove hauled short=2",
                            .words = move_words,
                            .ask = ask_move};

constexpr Verb surprise_verb = {
    .name = "surprise",
    .about = "see whether the French act first",
    .examples = "surprise\nsurprise +1",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.umpire("the French throw").other().umpire("the Russian throw"); },
    .ask = ask_surprise};

}  // namespace volley::retreat
