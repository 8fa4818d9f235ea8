#include "rulesets/peninsula/guerrilla_verbs.hpp"

#include <utility>

namespace volley::peninsula {
namespace {

constexpr Number gendarmes_on_table = {"gendarmes", "gendarme stands on the table"};
constexpr Number guerrillas_on_route = {"guerrillas", "guerrilla stands on the route, those in ambush too"};
constexpr Number gendarmes_on_route = {"gendarmes", "gendarme stands on the same tables"};

Action ask_ambush(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<GuerrillaTables>();
  const int gendarmes = args.own.number(gendarmes_on_table).value_or(0);
  const auto rule = [&tables, gendarmes, umpire = args.own.umpire()](Dice& dice) {
    return spring_ambush(tables, gendarmes, umpire, dice);
  };
  const std::string heading = formatted("ambush, with {} on the table", counted(gendarmes, "gendarme stand"));
  return secret(with_ambush_stakes(question(heading, rule, ambush_fields, tell_ambush)));
}

Narrative tell_dispatch(const RideResult& result) {
  Narrative told;
  if (result.captured) {
    told.decisive("Captured. It goes to the guerrilla leader, and the sender is not told.");
  } else {
    told.fact("It gets through, and arrives in {}.", counted(result.delay, "minute"));
  }
  return told;
}

}  // namespace

void ambush_fields(bool sprung, Record& record) { record.add("sprung", sprung); }

Narrative tell_ambush(bool sprung) {
  Narrative told;
  if (sprung) {
    told.decisive("The ambush is sprung. Place the guerrillas: they act in the coming Allied phase.");
  } else {
    told.decisive("The ambush fails. Place the guerrillas: they only defend, and miss the coming Allied phase.");
  }
  return told;
}

Action with_ambush_stakes(Action question) {
  return std::move(question).at_stake("sprung", "that the ambush is sprung");
}

void dispatch_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<GuerrillaTables>();
  words.add(guerrillas_on_route, formatted("{}% each", tables.each_guerrilla))
      .add(gendarmes_on_route, formatted("each cancels {}", tables.gendarme_cancels))
      .add(delay_word, tables.minutes.text())
      .umpire("the courier's chance of getting through");
}

void dispatch_fields(const RideResult& result, Record& record) {
  record.add("captured", result.captured);
  record.add("delay", result.delay);
}

Action with_dispatch_stakes(Action question) {
  return std::move(question).at_stake("captured", "that the dispatch is captured");
}

Action ask_dispatch(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<GuerrillaTables>();
  const Leg leg = {.name = "On the route",
                   .guerrillas = args.own.number(guerrillas_on_route).value_or(0),
                   .gendarmes = args.own.number(gendarmes_on_route).value_or(0)};
  const Ride ride = {.route = {leg}, .minutes = args.own.number(delay_word), .umpire = args.own.umpire()};
  return secret(with_dispatch_stakes(question(
      "a French dispatch", [&tables, ride](Dice& dice) { return carry_dispatch(tables, ride, dice); }, dispatch_fields,
      tell_dispatch)));
}

constexpr Verb ambush_verb = {
    .name = "ambush",
    .about = "spring a guerrilla ambush",
    .examples = "ambush\nambush gendarmes=1",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.add(gendarmes_on_table, "0").umpire("each check"); },
    .ask = ask_ambush};

constexpr Verb dispatch_verb = {.name = "dispatch",
                                .about = "see whether a French dispatch gets through, and how soon",
                                .examples = "dispatch guerrillas=5 gendarmes=1\ndispatch guerrillas=2 delay=10",
                                .words = dispatch_words,
                                .ask = ask_dispatch};

}  // namespace volley::peninsula
