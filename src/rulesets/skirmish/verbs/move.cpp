// Response tests and movement in a saved game.

#include <algorithm>

#include "rulesets/skirmish/rules/limits.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"

namespace volley::skirmish {
namespace {

/// Of the men of one command.
struct Answers {
  int passed = 0;
  int failed = 0;
  /// The shortest move of those who passed.
  std::optional<int> inches{};

  auto operator<=>(const Answers&) const = default;
  void count(bool pass) { ++(pass ? passed : failed); }
};

void test_fields(const Answers& answers, Record& record) {
  record.add("passed", answers.failed == 0);
  record.add("men", answers.passed);
}

void move_fields(const Answers& answers, Record& record) {
  record.add("inches", answers.inches.value_or(0));
  test_fields(answers, record);
}

template <class Step, class Fields>
Action ask_each(const Skirmish& game, std::string heading, const Party& party, const Step& step, Fields fields) {
  check_dice(std::ssize(party.men), game.book().get<MoraleTables>().die);
  const auto headed = [&game, step, men = party.men](Answers& answers, std::size_t place, Dice& dice,
                                                     Telling* telling) {
    if (men.size() > 1) {
      dice.section("{}", game.men[men[place]].name);
    }
    step(answers, men[place], place, dice, telling != nullptr ? &telling->story : nullptr);
  };
  return in_turn<Answers>(std::move(heading), party, headed, fields)
      .at_stake("passed", party.men.size() == 1 ? "that he responds" : "that all respond");
}

void record_test(Skirmish& game, int id, bool to_move, bool passed, Story& story) {
  Man& man = game.men[id];
  if (to_move) {
    record_response(game, id, passed);
  }
  if (passed) {
    story.add(man.name, to_move ? "may move" : "carries on", to_move ? "may move" : "carry on");
  } else if (to_move) {
    tell_failure(man, story);
  } else {
    cower(man);
    story.add(man.name, "cowers next turn", "cower next turn");
  }
}

Action ask_tests(Skirmish& game, Arguments& args, const Party& party, bool to_move) {
  std::vector<Nerve> nerves;
  for (const int id : party.men) {
    const bool to_attack = game.men[id].trait == Trait::killer && args.own.has(attacking);
    nerves.push_back(read_nerve(game, args, args.own, id, to_attack));
  }
  const auto step = [&game, nerves, to_move](Answers& answers, int id, std::size_t place, Dice& dice, Story* story) {
    const bool passed = respond(game.book().get<MoraleTables>(), nerves[place], dice);
    answers.count(passed);
    if (story != nullptr) {
      record_test(game, id, to_move, passed, *story);
    }
  };
  return ask_each(game, party.names + (to_move ? ", response to an order" : ", response under fire"), party, step,
                  test_fields);
}

Action play_morale(Skirmish& game, Arguments& args) {
  check_on(game, args);
  const auto hindrance = [&](int id) { return absent(game, id); };
  return ask_tests(game, args, read_party(game, args, args.own, "who tests", hindrance), false);
}

Action play_orders(Skirmish& game, Arguments& args) {
  check_phase(game, args, Phase::movement);
  const auto hindrance = [&](int id) {
    const Hindrance found = cannot_move(game, id, false);
    return found.empty() && game.men[id].response == Response::passed ? "has passed his test this turn" : found;
  };
  return ask_tests(game, args, read_party(game, args, args.own, "who tests", hindrance), true);
}

struct Order {
  Nerve nerve;
  Tags<MoveTag> pace;
};

/// Objects to a distance, or a charge, that his move does not cover.
void check_reach(const Skirmish& game, Arguments& args, const Man& man, const Tags<MoveTag>& pace, bool charging) {
  const auto& tables = game.book().get<MoveTables>();
  const std::optional<Inches> range = args.own.range();
  const auto covers = [&](int inches) { return range ? *range <= inches : inches > 0 || !charging; };
  const int inches = allowance(tables, pace);
  if (covers(inches)) {
    return;
  }
  const int at_a_run = allowance(tables, Tags(pace).set(MoveTag::running));
  args.forbid_unless_forced({range ? formatted("{} can move {}\", not {}\".", man.name, inches, *range)
                                   : formatted("{} cannot move at all on that ground.", man.name),
                             covers(at_a_run) && !man.body.exhausted() ? "Add \"running\" to go further." : ""});
}

Order read_order(const Skirmish& game, Arguments& args, int id, std::optional<int> enemy) {
  const auto& tables = game.book().get<MoveTables>();
  const Man& man = game.men[id];
  const Order order = {
      man.response == Response::untested ? read_nerve(game, args, args.own, id, enemy.has_value()) : Nerve{},
      read_tags(args.own, tables.modifiers, man, pace_of(man), {MoveTag::fox, MoveTag::wounded})};
  if (enemy == id) {
    refuse("{} is named on both sides. Name an enemy after \"vs\".", man.name);
  }
  if (enemy) {
    check_enemies(game, args, id, *enemy);
  }
  check_reach(game, args, man, order.pace, enemy.has_value());
  return order;
}

void tell_move(const Skirmish& game, int id, int inches, bool running, std::optional<int> enemy, Story& story) {
  const Man& man = game.men[id];
  const std::string tired = running ? formatted(" (endurance {})", man.body.endurance) : "";
  if (enemy) {
    const std::string with = formatted(" in contact with {}{}", game.men[*enemy].name, tired);
    story.add(man.name, "is" + with, "are" + with);
  } else {
    const std::string far = formatted(" up to {}\"{}", inches, tired);
    story.add(man.name, (running ? "runs" : "moves") + far, (running ? "run" : "move") + far);
  }
}

Action ask_moves(Skirmish& game, Arguments& args, std::optional<int> enemy) {
  const bool running = args.own.typed(name_of(MoveTag::running));
  const Party party =
      read_party(game, args, args.own, "who moves", [&](int id) { return cannot_move(game, id, running); });
  std::vector<Order> orders;
  orders.reserve(party.men.size());
  for (const int id : party.men) {
    orders.push_back(read_order(game, args, id, enemy));
  }
  const auto step = [&game, orders, running, enemy](Answers& answers, int id, std::size_t place, Dice& dice,
                                                    Story* story) {
    const bool passed = obeys(game, id, orders[place].nerve, dice);
    const int inches = passed ? show_allowance(game.book().get<MoveTables>(), orders[place].pace, dice) : 0;
    answers.count(passed);
    answers.inches = passed ? std::min(inches, answers.inches.value_or(inches)) : answers.inches;
    if (story == nullptr) {
      return;
    }
    record_response(game, id, passed);
    if (passed) {
      record_move(game, id, running, enemy);
      tell_move(game, id, inches, running, enemy, *story);
    } else {
      tell_failure(game.men[id], *story);
    }
  };
  return ask_each(game,
                  enemy ? formatted("charge, {} at {}", party.names, game.men[*enemy].name) : "move, " + party.names,
                  party, step, move_fields);
}

Action play_move(Skirmish& game, Arguments& args) {
  check_phase(game, args, Phase::movement);
  return ask_moves(game, args, std::nullopt);
}

Action play_charge(Skirmish& game, Arguments& args) {
  check_phase(game, args, Phase::movement);
  const int enemy = read_man(game, args.other, "the man who is charged");
  check_man(game, args, enemy, absent(game, enemy));
  return ask_moves(game, args, enemy);
}

Action play_initiative(Skirmish& game, Arguments& args) {
  // The throw does not move the turn on, so it need not wait for witnesses.
  check_phase(game, args, std::min(game.phase, Phase::movement));
  if (game.initiative) {
    args.forbid_unless_forced("The initiative has gone to {} this turn.", game.sides[*game.initiative]);
  }
  return tracked(
             "who moves first",
             [&game](Dice& dice) {
               return throw_initiative(game.book().get<MoveTables>(), game.sides[0], game.sides[1], dice);
             },
             [&game](int side, Record& record) { record.add("side", Value(game.sides[side], side)); },
             [&game](int side, Dice& dice) {
               dice.ruling("turn-sequence");
               game.initiative = side;
               return Narrative().routine("The choice of who moves first goes to {}.", game.sides[side]);
             })
      .at_stake("side", "for " + game.sides[0], {Value(game.sides[0], 0)});
}

void test_words(const Rulebook& book, Vocabulary& words) { surroundings_words(book, words.unit("the men or squads")); }

void move_words(const Rulebook& book, Vocabulary& words) {
  test_words(book, words);
  words.add(book.get<MoveTables>().modifiers).range("how far he goes, if you want it checked");
}

void charge_words(const Rulebook& book, Vocabulary& words) {
  move_words(book, words);
  words.other().unit("the man charged");
}

}  // namespace

constexpr Verb play_morale_verb = {.name = "morale",
                                   .about = "a response test under fire; a man who fails cowers next turn",
                                   .examples = "morale f3\nmorale f3 f4 bugle",
                                   .words = test_words,
                                   .play = on<Skirmish, play_morale>};

constexpr Verb play_orders_verb = {
    .name = "orders",
    .about = "the response test by itself, before you choose the move",
    .examples = "orders f3\norders french bugle",
    .words = [](const Rulebook& book, Vocabulary& words) { test_words(book, words.add(attacking)); },
    .play = on<Skirmish, play_orders>};

constexpr Verb play_move_verb = {.name = "move",
                                 .about = "men test their response and move",
                                 .examples = "move f3 running\nmove french led",
                                 .words = move_words,
                                 .play = on<Skirmish, play_move>};

constexpr Verb charge_verb = {.name = "charge",
                              .about = "a move into contact with an enemy",
                              .examples = "charge f3 b4\ncharge f3 f4 running vs b4",
                              .words = charge_words,
                              .play = on<Skirmish, play_charge>};

constexpr Verb initiative_verb = {.name = "initiative",
                                  .about = "throw for the choice of who moves first",
                                  .examples = "initiative",
                                  .play = on<Skirmish, play_initiative>};

}  // namespace volley::skirmish
