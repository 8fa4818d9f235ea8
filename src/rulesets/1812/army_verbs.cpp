#include "rulesets/1812/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

constexpr Number stands = {"stands", "stands the army began with, generals included", 1};
constexpr Number lost = {"lost", "stands destroyed"};
constexpr Number captured = {"captured", "stands that surrendered"};

constexpr EnumMap<Party, std::string_view> sides = {{"first side", "second side"}};

void size_words(const Rulebook& book, Vocabulary& words) {
  words.add(stands, std::to_string(book.get<ArmyTables>().usual_stands));
}

Action ask_morale(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<ArmyTables>();
  const Strength army = {args.own.number(stands).value_or(tables.usual_stands), args.own.number(lost).value_or(0),
                         args.own.number(captured).value_or(0)};
  if (army.lost + army.captured > army.stands) {
    refuse("{} lost and {} captured are more than the army's {}. Give its size with stands=N.", army.lost,
           army.captured, counted(army.stands, "stand"));
  }
  return question(
             "morale of an army of " + counted(army.stands, "stand"),
             [&tables, army](Dice& dice) { return reckon_morale(tables, army, dice); }, morale_fields,
             [](const Morale& morale) {
               return formatted("The army {}: it has {} and breaks at {}.", morale.broken() ? "is broken" : "holds",
                                counted(morale.losses, "loss", "losses"), morale.breaks_at);
             })
      .at_stake("broken", "that the army is broken");
}

Action ask_orders(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<ArmyTables>();
  const int size = args.own.number(stands).value_or(tables.usual_stands);
  return question(
      "actions for an army of " + counted(size, "stand"),
      [&tables, size](Dice& dice) { return throw_actions(tables, size, dice); }, orders_fields,
      [](int actions) { return counted(actions, "action") + " this turn."; });
}

Action with_sky_stakes(Action asked) {
  return std::move(asked).at_stake("weather", "of fog or a storm", {Weather::fog, Weather::storm});
}

Action ask_weather(const Rulebook& book, Arguments& /*args*/) {
  const auto& tables = book.get<ArmyTables>();
  return with_sky_stakes(question(
      "weather", [&tables](Dice& dice) { return sky_of(tables, throw_weather(tables, dice)); }, sky_fields, tell_sky));
}

Action ask_initiative(const Rulebook& book, Arguments& /*args*/) {
  const auto& tables = book.get<ArmyTables>();
  return question(
             "initiative", [&tables](Dice& dice) { return throw_off(tables, sides, dice); }, initiative_fields,
             [](Party winner) { return formatted("The {} has the initiative.", sides[winner]); })
      .at_stake("winner", "that the first side wins", {Party::first});
}

Action ask_setup(const Rulebook& book, Arguments& /*args*/) {
  const auto& tables = book.get<ArmyTables>();
  return with_sky_stakes(question(
      "setting up",
      [&tables](Dice& dice) {
        return Opening{sky_of(tables, throw_weather(tables, dice)), throw_off(tables, sides, dice)};
      },
      opening_fields,
      [](const Opening& opening) {
        return formatted("{} The {} attacks; the {} defends, and may hide stands.", tell_sky(opening.sky),
                         sides[opening.attacker], sides[enemy_of(opening.attacker)]);
      }));
}

}  // namespace

Sky sky_of(const ArmyTables& tables, Weather weather) { return {weather, tables.visibility[weather]}; }

std::string tell_sky(const Sky& sky) {
  return formatted("{}{}{}.",
                   sky.weather < Weather::fog ? "The weather is " + std::string(name_of(sky.weather))
                                              : capitalised(name_of(sky.weather)),
                   sky.visibility ? formatted(": visibility is {}\"", *sky.visibility) : "",
                   sky.weather == Weather::storm ? ", and both sides move on maps" : "");
}

void sky_fields(const Sky& sky, Record& record) {
  record.add("weather", sky.weather);
  record.add("visibility", sky.visibility);
}

void opening_fields(const Opening& opening, Record& record) {
  sky_fields(opening.sky, record);
  record.add("attacker", opening.attacker);
  record.add("defender", enemy_of(opening.attacker));
}

void initiative_fields(Party winner, Record& record) { record.add("winner", winner); }

void orders_fields(int actions, Record& record) { record.add("actions", actions); }

void morale_fields(const Morale& morale, Record& record) {
  record.add("losses", morale.losses);
  record.add("breaks_at", morale.breaks_at);
  record.add("broken", morale.broken());
}

Morale reckon_morale(const ArmyTables& tables, const Strength& army, Dice& dice) {
  const Morale morale = morale_of(tables, army);
  dice.ruling("break-point");
  dice.note("Losses: {} destroyed + {} x {} captured = {}.", army.lost, tables.captured_counts, army.captured,
            morale.losses);
  dice.note("Break point: {} / {}, rounded down, + {} = {}.", army.stands, tables.break_share, tables.break_plus,
            morale.breaks_at);
  return morale;
}

constexpr Verb morale_verb = {.name = "morale",
                              .about = "whether an army has broken",
                              .examples = "morale lost=3 captured=1\nmorale stands=16 lost=5",
                              .words =
                                  [](const Rulebook& book, Vocabulary& words) {
                                    size_words(book, words);
                                    words.add(lost, "0").add(captured, "0");
                                  },
                              .ask = ask_morale};

constexpr Verb orders_verb = {.name = "orders",
                              .about = "how many actions an army has this turn",
                              .examples = "orders\norders stands=24",
                              .words = size_words,
                              .ask = ask_orders};

constexpr Verb weather_verb = {
    .name = "weather", .about = "the weather, and how far the men can see", .examples = "weather", .ask = ask_weather};

constexpr Verb initiative_verb = {.name = "initiative",
                                  .about = "which side moves first, or shoots first",
                                  .examples = "initiative",
                                  .ask = ask_initiative};

constexpr Verb setup_verb = {
    .name = "setup", .about = "the weather, then who attacks and who defends", .examples = "setup", .ask = ask_setup};

}  // namespace volley::war1812
