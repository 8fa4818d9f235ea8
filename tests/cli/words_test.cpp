// The grammar that all rule sets share, and the options.

#include <doctest/doctest.h>

#include <set>

#include "support/fake_console.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"

using namespace volley;
using namespace volley::test;

namespace {

void check_refused(std::string_view line, std::string_view cause, int exit = 2) {
  const Printed printed = run(line);
  INFO(std::string(line), " said ", printed.err);
  CHECK_EQ(printed.exit, exit);
  CHECK_EQ(printed.out, "");
  CHECK_EQ(std::ranges::count(printed.err, '\n'), 1);
  CHECK_NE(printed.err.find(cause), std::string::npos);
}

std::string heading(std::string_view line) { return json(line).at("heading").text; }
std::string notes(std::string_view line) { return to_json(json(line).at("notes")); }

}  // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("words as people type them") {
  for (const char* words : {"7.5 men=4 vs peasants", "MEN=4 7,5 VS Peasants", "7.5in, men=04, vs. peasants",
                            "7.5\" men = 4 versus peasants", "range=7.5 peasants men=4", "'7.5 men=4 vs peasants'",
                            "men=4 vs peasants 7.5 inches", "7.5” men=4\u00a0peasants"}) {
    CHECK_EQ(heading(formatted("FIRE {}", words)), "musket volley, 4 men at 7.5\", on peasants");
  }
  for (const char* words : {"soft-cover", "soft_cover", "Soft Cover", "soft–cover"}) {
    CHECK_EQ(chance(formatted("-r skirmish fire 3 vs {}", words), "hit", "true"), "1/2");
  }
  CHECK_EQ(heading("fire 3 canister exposed=9 vs cossacks"), heading("fire 3 canister vs exposed=9 cossacks"));
  CHECK_EQ(field("morale −2", "number"), "10");
}

TEST_CASE("no word is silently ignored") {
  CHECK_NE(notes("roll d6 --roll-rest").find("changes nothing"), std::string::npos);
  CHECK_NE(notes("fire 8 peasants").find("other side"), std::string::npos);
  CHECK_NE(notes("fire 8 vs officer").find(R"(\"officer\" changes nothing)"), std::string::npos);
  CHECK_NE(notes("melee bayonet sword").find(R"(\"sword\" changes nothing)"), std::string::npos);
  CHECK_NE(notes("fire 8 ball 8pdr --odds").find(R"(\"8pdr\" changes nothing)"), std::string::npos);
}

TEST_CASE("two names need no vs, but a word after them that fits either side does") {
  const SavedGame game("-r 1812 --seed 1");
  const auto odds = [&](const std::string& words) { return game.play("melee --odds --force " + words); };
  CHECK_EQ(to_json(odds("a1 b1 vs flanked").at("odds")), to_json(odds("a1 vs b1 flanked").at("odds")));
  CHECK_EQ(to_json(odds("a1 flanked b1").at("odds")), to_json(odds("a1 flanked vs b1").at("odds")));
  for (const std::string word : {"flanked", "+1"}) {
    const Printed refused = game.run("melee a1 b1 " + word);
    CHECK_EQ(refused.exit, 2);
    CHECK_NE(refused.err.find(formatted(R"("melee a1 {0} vs b1" or "melee a1 vs b1 {0}")", word)), std::string::npos);
  }
  CHECK_NE(game.run("melee warband").out.find("No unit is named"), std::string::npos);
  CHECK_NE(game.run("melee a1 b1 warband").err.find("the game supplies it"), std::string::npos);
}

TEST_CASE("bad words are refused with their cause") {
  check_refused("fire 8 muskte", "Did you mean musket?");
  check_refused("frie 8", "Did you mean fire?");
  check_refused("fire 8 musket carbine", "cannot both hold");
  check_refused("fire 8 9", "Give one range");
  check_refused("fire 8 men=2 men=2", "cannot both hold");
  check_refused("melee sword sword", "twice");
  check_refused("fire 8 peasants vs", "wrong side");
  check_refused("fire 8 vs men=3", "wrong side");
  check_refused("melee vs vs", "twice");
  check_refused("morale vs elite", "no other side");
  check_refused("fire 8 canister men=4", "exposed=N");
  check_refused("fire 8 8pdr", "for a gun");
  check_refused("fire 8 men=0", "from 1 to 1000");
  check_refused("fire 8 men=2.5", "whole number");
  check_refused("fire 8 men", "needs a value");
  check_refused("fire 8 vs mounted=2", "takes no number");
  check_refused("fire 1,000", "thousands");
  check_refused("fire 1e1", "Unknown word");
  check_refused("fire 8 vs +1", "rolls nothing");
  check_refused("fire 1..5", "--odds");
  check_refused("fire", "range is missing");
  check_refused("fire 21", "out of range", 3);
  check_refused("-r brigade search", "-r retreat");
  check_refused("-r waterloo fire", "no rule set");
  check_refused("fire 8 \xff", "UTF-8");
  check_refused("roll " + std::string(66'000, '1'), "64 KB");
}

TEST_CASE("bad options are refused with their cause") {
  check_refused("fire 8 --od", "Did you mean");
  check_refused("fire 8 --dice", "--dice");
  check_refused("fire 8 --dice --json", "needs its value");
  check_refused("fire --dice 4 5", "a die or a range");
  check_refused("fire -d4 5", "a die or a range");
  check_refused("roll 2d6 --dice 3,,4", "missing");
  check_refused("roll 2d6 --dice 3,x", "not the face");
  check_refused("roll 2d6 --dice 3,0", "has no 0");
  check_refused("roll 2d6 --dice 3,4,5", "left over");
  check_refused("roll d6 --dice 3 --dice 4", "twice");
  check_refused("roll d6 --dice 3 -n 2", "do not go together");
  check_refused("roll d6 --odds -n 2", "do not go together");
  check_refused("roll d6 --odds --roll-rest", "do not go together");
  check_refused("roll d6 --odds=no", "takes no value");
  check_refused("roll d6 --tally", "-n");
  check_refused("roll d6 -n 0", "from 1");
  check_refused("roll d6 --seed -1", "from 0");
  check_refused("roll d6 --seed 18446744073709551616", "from 0");
  check_refused("roll d6 --json --md", "twice");
  check_refused("roll d6 --format html", "no format");
  check_refused("roll d6 --only sum", "It has total");
  check_refused("roll d6 --since 3", "does not go with");
  check_refused("roll d6 --force", "none is open");
  check_refused("fire 8 --finish", "--finish");
  check_refused("fire 8 --dice 6,6,1,1", "2 D6 for \"hit table\"", 4);
  check_refused("status", "needs a saved game");
  check_refused("--json", "no verb");
}

TEST_CASE("typed faces are decimal, and 0 is the top of a D10 or D100") {
  CHECK_EQ(field("roll d10 --dice 0", "total"), "10");
  CHECK_EQ(field("roll d100 --dice 00", "total"), "100");
  CHECK_EQ(field("roll 2d20 --dice 08,010", "total"), "18");
  CHECK_EQ(json("roll d6 --seed 010").at("seed").text, "10");
  CHECK_EQ(bare(json("roll 3d6 --dice 6 --roll-rest").at("rolls").items[0].at("faces").items[0]), "6");
}

TEST_CASE("unseeded runs differ") {
  std::set<std::string> totals;
  for (int runs = 0; runs < 20; ++runs) {
    totals.insert(field("roll d1000000 * 1000000 + d1000000", "total"));
  }
  CHECK_EQ(totals.size(), 20);
}

TEST_CASE("the rule set comes from the option, then the game, then the environment") {
  FakeConsole console;
  console.variables["VOLLEY_RULES"] = "brigade";
  const auto rules = [&](const std::string& line) {
    return from_json(console.run(line + " roll d6 --json").out).at("rules").text;
  };
  CHECK_EQ(rules(""), "brigade");
  CHECK_EQ(rules("-r 1812"), "1812");
  const SavedGame game("-r skirmish");
  console.variables["VOLLEY_GAME"] = game.file();
  CHECK_EQ(rules(""), "skirmish");
  CHECK_EQ(rules("--no-game"), "brigade");
  console.variables["VOLLEY_GAME"] = game.file() + ".next";
  CHECK_EQ(console.run("roll d6").exit, 2);
  CHECK_EQ(console.run("fire --help").exit, 0);
}

TEST_CASE("a terminal is asked for the dice that are missing, until it gives good ones") {
  FakeConsole console;
  console.terminal = true;
  console.input = {"7 1", "111", "51", "35"};
  const Printed printed = console.run("fire 8 --dice 6,1 --only hits,killed,wounded");
  CHECK_EQ(printed.out, "2 1 1\n");
  CHECK_NE(printed.err.find("2 D6 for \"hit table\""), std::string::npos);
  console.input = {""};
  CHECK_EQ(console.run("roll 3d6 --dice 1").exit, 0);
  CHECK_EQ(console.run("roll 3d6 --dice 1").exit, 4);
}

TEST_SUITE_END();
