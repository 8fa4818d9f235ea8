#include <memory>

#include "rulesets/peninsula/support.hpp"
#include "volley/dice/roller.hpp"
#include "volley/game/state.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/words/command.hpp"

using namespace volley;

namespace {

/// A game in memory, whose commands come at chosen moments.
struct Timed {
  Referee referee = Referee(rule_set_named("peninsula"));
  std::unique_ptr<Game> game = referee.muster(std::nullopt, false);

  std::string at(std::int64_t now, std::string_view line) {
    const Command command = parse_command(split_line(line));
    const Verb* verb = referee.verb(command.verb);
    Generator generator;
    Roller dice(generator);
    Verdict verdict;
    referee.prepare(*verb, command.words, {.now = now}, game.get()).resolve(dice, verdict);
    return verdict.narrative.text();
  }

  [[nodiscard]] std::int64_t minutes(std::int64_t now) const {
    return listed_state(*game, {.now = now}).at("minutes").number;
  }
};

}  // namespace

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("the clock counts real minutes while it runs, and loses no second to a pause") {
  Timed desk;
  CHECK_EQ(desk.minutes(5000), 0);
  desk.at(5000, "clock start");
  CHECK_EQ(desk.minutes(5059), 0);
  CHECK_EQ(desk.minutes(5060), 1);
  desk.at(5090, "clock pause");
  CHECK_EQ(desk.minutes(9000), 1);
  desk.at(9000, "clock resume");
  desk.at(9010, "clock start");
  CHECK_EQ(desk.minutes(9029), 1);
  CHECK_EQ(desk.minutes(9030), 2);
  desk.at(9030, "clock 1:30");
  CHECK_EQ(desk.minutes(9150), 92);
  desk.at(9150, "set clock=-2");
  CHECK_EQ(desk.minutes(9210), 91);
  CHECK_EQ(desk.game->overview().turn, 2);
}

TEST_CASE("timers run with the clock and stop with it") {
  Timed desk;
  desk.at(0, "clock start");
  desk.at(600, "mountains cuesta");
  desk.at(1200, "clock pause");
  desk.at(9000, "clock resume");
  CHECK_EQ(desk.game->due({.now = 10'199})[0].command, "clock pause");
  CHECK_EQ(desk.game->due({.now = 10'200})[0].command, "return w1");
  CHECK(desk.at(10'199, "due").starts_with("Nothing is due at 0:39"));
  CHECK(desk.at(10'200, "due").starts_with("Due at 0:40"));
}

TEST_CASE("an alarm comes at the very second, and then keeps its words") {
  Timed desk;
  desk.at(1000, "dispatch cuesta wellesley delay=2");
  desk.at(1000, "clock start");
  CHECK_EQ(desk.game->time({.now = 1119})->shown, "0:01");
  CHECK(desk.game->time({.now = 1119})->alarms.empty());
  CHECK_EQ(desk.game->time({.now = 1120})->alarms.size(), 1);
  CHECK(desk.game->time({.now = 1120})->alarms == desk.game->time({.now = 9000})->alarms);
}

TEST_CASE("the clock does not run back with the computer's") {
  Timed desk;
  desk.at(5000, "clock start");
  desk.at(5600, "due");
  CHECK_EQ(desk.minutes(100), 10);
}

TEST_CASE("where the game stands does not tell when something was done in secret") {
  Timed desk;
  desk.at(0, "clock start");
  desk.at(600, "lost french");
  for (const char* line : {"dispatch cuesta wellesley", "dispatch guerrillas=2", "hide leon woods", "next",
                           "set leon french=yes", "set ending=none"}) {
    desk.at(4200, line);
    CHECK_EQ(desk.game->overview().along.value, 10);
    CHECK_EQ(desk.game->overview().turn, 1);
  }
  CHECK(desk.at(4200, "dispatches").find("sent 1:10") != std::string::npos);
  desk.at(4260, "lost french");
  CHECK_EQ(desk.game->overview().along.value, 71);
  CHECK_EQ(desk.game->overview().turn, 2);
}

TEST_CASE("a clock saved with no announced time stands at its own") {
  const Timed desk;
  load_state(from_json(R"({"clock":{"seconds":4200,"running-since":null}})"), *desk.game);
  CHECK_EQ(desk.game->overview().along.value, 70);
}

TEST_CASE("a time that makes no sense is refused") {
  const test::peninsula::SavedCampaign desk;
  for (const char* time : {"1:5", "1:60", "1:30:00", "1.30", "noon", "+", "1:-5", "99999999999999999999"}) {
    desk.check_refused(std::string("clock ") + time, 2, "not a time");
  }
  desk.check_refused("clock -1", 2, "off the clock");
  desk.check_refused("clock 1000:00", 2, "off the clock");
}

TEST_SUITE_END();
