// The weather, and who attacks.

#include <algorithm>

#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/game/turn.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"

namespace volley::war1812 {
namespace {

void check_not_begun(const Battle& battle, Arguments& args) {
  if (battle.phase != Phase::setup) {
    args.forbid_unless_forced(untimely({"The battle has begun, and setting up is over."}));
  }
}

struct WeatherVerb {
  static constexpr VerbInfo info = {.name = "weather",
                                    .alone = {"the weather, and how far the men can see", "weather"},
                                    .in_game = {"throw afresh for the weather", "weather"},
                                    .without_units = true};
  struct Request {};
  struct Result {
    Weather weather = Weather::fair;
    std::optional<int> visibility{};
  };

  static Result rule(const Rulebook& book, Request /*request*/, Dice& dice) {
    const auto& tables = book.get<ArmyTables>();
    const Weather weather = throw_weather(tables, dice);
    return {weather, tables.visibility[weather]};
  }

  static void fields(Request /*request*/, const Result& sky, Record& record) {
    record.add("weather", sky.weather);
    record.add("visibility", sky.visibility);
  }

  static Preview preview(Request /*request*/, const Arguments& /*args*/) {
    return {"weather", {{"weather", "of fog or a storm", {Weather::fog, Weather::storm}}}};
  }

  static Request read(const Rulebook& /*book*/, Arguments& /*args*/) { return {}; }

  static void tell(Request /*request*/, const Result& sky, Narrative& told) {
    told.fact("{}", tell_weather(sky.weather, sky.visibility));
  }

  static Request supply(const Battle& battle, Arguments& args) {
    check_not_begun(battle, args);
    return {};
  }

  static void apply(Battle& battle, Request request, const Result& sky, Dice& /*dice*/, Narrative& told) {
    battle.weather = sky.weather;
    tell(request, sky, told);
  }
};

struct SetupVerb {
  static constexpr VerbInfo info = {.name = "setup",
                                    .alone = {"the weather, then who attacks and who defends", "setup"},
                                    .in_game = {"throw afresh for the weather and who attacks", "setup"},
                                    .without_units = true};
  struct Request {
    ThrowOff labels{};
    bool forced = false;
  };
  struct Result {
    WeatherVerb::Result sky{};
    SideId attacker{};
  };

  static Result rule(const Rulebook& book, const Request& request, Dice& dice) {
    const WeatherVerb::Result sky = WeatherVerb::rule(book, {}, dice);
    return {sky, throw_off(book.get<ArmyTables>(), request.labels, dice)};
  }

  static void fields(const Request& /*request*/, const Result& result, Record& record) {
    WeatherVerb::fields({}, result.sky, record);
    record.add("attacker", side_value(result.attacker));
    record.add("defender", side_value(opponent_of(result.attacker)));
  }

  static Preview preview(const Request& /*request*/, const Arguments& args) {
    return {"setting up", WeatherVerb::preview({}, args).stakes};
  }

  static Request read(const Rulebook& /*book*/, Arguments& /*args*/) { return {}; }

  static void tell(const Request& /*request*/, const Result& result, Narrative& told) {
    WeatherVerb::tell({}, result.sky, told);
    told.fact("The {} side attacks; the {} side defends, and may hide stands.", side_word(result.attacker),
              side_word(opponent_of(result.attacker)));
  }

  static Request supply(const Battle& battle, Arguments& args) {
    check_not_begun(battle, args);
    if (std::ranges::count(battle.units, Place::hidden, &Stand::place) > 0) {
      args.forbid_unless_forced(
          untimely({"The defender has already hidden stands.", R"(Take that back with "undo" or "reveal" first.)"}));
    }
    return {throw_off_for(battle, "attack"), args.force};
  }

  static void apply(Battle& battle, const Request& request, const Result& result, Dice& /*dice*/, Narrative& told) {
    battle.weather = result.sky.weather;
    battle.attacker = result.attacker;
    told = tell_opening(battle);
    // Whether there was anything to overrule would show whether a stand is hidden.
    if (request.forced) {
      told.hide_working();
    }
  }
};

}  // namespace

constexpr Verb weather_verb = verb_of<WeatherVerb, Battle>;
constexpr Verb setup_verb = verb_of<SetupVerb, Battle>;

}  // namespace volley::war1812
