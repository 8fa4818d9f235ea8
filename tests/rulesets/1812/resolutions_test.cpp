// The single resolutions, against the published tables.

#include <doctest/doctest.h>

#include <string>
#include <utility>

#include "support/volley.hpp"
#include "volley/core/format.hpp"

namespace volley::test {
namespace {

std::string result(const std::string& line, std::string_view name) { return field("-r 1812 " + line, name); }
std::string outcome(const std::string& line) { return result(line, "outcome"); }
std::string odds(const std::string& line, std::string_view name, std::string_view value) {
  return chance("-r 1812 " + line, name, value);
}
int exit_of(const std::string& line) { return run("-r 1812 " + line).exit; }

/// Checks how much the first side adds to its die beyond what the second adds: one pip decides the contest.
void check_lead(const std::string& line, int lead) {
  INFO(line);
  const int first = lead > 0 ? 9 - lead : 9;
  const int second = lead > 0 ? 9 : 9 + lead;
  const std::string level = formatted("{} --dice {},{}", line, first, second);
  const std::string ahead = formatted("{} --dice {},{}", line, first + 1, second);
  if (line.starts_with("fire")) {
    CHECK(outcome(level) == "none");
    CHECK(outcome(ahead) != "none");
  } else {
    CHECK(outcome(level) == "tie");
    CHECK(result(ahead, "loser") == "defender");
  }
}

struct Row {
  const char* words;
  int value;
};

}  // namespace

TEST_SUITE_BEGIN("1812");

TEST_CASE("1812: each type of stand adds its figures") {
  for (const auto& [words, figures] : {Row{"", 4},
                                       {"regulars", 4},
                                       {"militia", 3},
                                       {"warband", 3},
                                       {"dragoons", 3},
                                       {"artillery", 3},
                                       {"command", 3},
                                       {"horse", 2},
                                       {"horse figures=5", 5}}) {
    check_lead(formatted("melee {} vs figures=1", words), figures - 1);
    check_lead(formatted("fire 1 {} vs figures=1", words), figures - 1);
    check_lead(formatted("fire 1 figures=1 vs {}", words), 1 - figures);
  }
}

TEST_CASE("1812: both sides of every range edge") {
  for (const auto& [words, factor] : {Row{"0.5", 4},
                                      {"5", 4},
                                      {"5.5", 3},
                                      {"12", 3},
                                      {"12.5", 2},
                                      {"99", 2},
                                      {"8 rifle", 4},
                                      {"8.5 rifle", 3},
                                      {"15 rifle", 3},
                                      {"15.5 rifle", 2},
                                      {"8 bow", 4},
                                      {"8.5 bow", 3},
                                      {"15 bow", 3},
                                      {"4 carbine", 4},
                                      {"4.5 carbine", 3},
                                      {"10 carbine", 3},
                                      {"3 canister", 6},
                                      {"12 shot", 5},
                                      {"12.5 shot", 4},
                                      {"24 shot", 4},
                                      {"24.5 shot", 0},
                                      {"3 shot horse", 5},
                                      {"12 rocket stray", 5},
                                      {"13 rocket stray", 4}}) {
    check_lead(formatted("fire {}", words), factor - 4);
  }
  for (const std::string words : {"15.5 bow", "10.5 carbine", "3.5 canister"}) {
    CHECK(exit_of("fire " + words) == 3);
  }
}

TEST_CASE("1812: each modifier to fire lowers the right throw") {
  for (const auto& [words, value] :
       {Row{"canister-losses=2", -2}, {"bombarded", -1}, {"ties=3", -3}, {"general-lost", -2}}) {
    check_lead(formatted("fire 1 {}", words), value);
    check_lead(formatted("fire 1 vs {}", words), -value);
  }
  for (const auto& [words, lead] : {Row{"rushing", -1},
                                    {"supports=2", 2},
                                    {"vs ambushed", 1},
                                    {"vs flanked", 1},
                                    {"vs soft-cover", -1},
                                    {"vs hard-cover", -2},
                                    {"vs rushing", -1},
                                    {"+2 vs +1", 1}}) {
    check_lead(formatted("fire 1 {}", words), lead);
  }
  // 8 is twice 4, but 7 is not twice 5: it matters whose throw is lowered.
  CHECK(outcome("fire 1 supports=1 --dice 4,1") == "destroyed");
  CHECK(outcome("fire 1 vs soft-cover --dice 7,1") == "destroyed");
}

TEST_CASE("1812: what a shot does") {
  CHECK(outcome("fire 1 --dice 6,1") == "destroyed");
  CHECK(outcome("fire 1 --dice 5,1") == "recoil");
  CHECK(outcome("fire 1 --dice 1,10") == "none");
  CHECK(outcome("fire 1 vs blocked --dice 2,1") == "destroyed");
  CHECK(result("fire 1 vs flanked --dice 2,1", "cornered") == "true");
  CHECK(result("fire 1 vs flanked --dice 9,1", "cornered") == "false");
  // Both totals are raised to 1.
  CHECK(outcome("fire 1 -4 vs -9 --dice 1,1") == "none");
  CHECK(outcome("fire 1 -4 vs -9 --dice 2,1") == "destroyed");
  CHECK(result("fire 9 shot vs artillery --dice 5,5", "gun_abandoned") == "true");
  CHECK(result("fire 1 vs artillery --dice 5,5", "gun_abandoned") == "false");
}

TEST_CASE("1812: a rocket is shot or strays") {
  CHECK(outcome("fire 12 rocket --dice 5,5,1") == "destroyed");
  CHECK(outcome("fire 12 rocket --dice 4,7,10,2,3") == "none");
  CHECK(result("fire 12 rocket --dice 4,7,10,2,3", "bearing") == "7");
  CHECK(result("fire 12 rocket --dice 4,7,10,2,3", "inches") == "15");
  CHECK(odds("fire 12 rocket", "strayed", "true") == "2/3");
  // Shot at +5 fails against +4 on 45 throws in 100.
  CHECK(odds("fire 12 rocket", "outcome", "none") == "49/60");
  CHECK(exit_of("fire 12 stray") == 2);
}

TEST_CASE("1812: the target may throw a bare die") {
  const Folder folder;
  const std::string house = folder.write("house.toml", "[switches]\ntarget-roll = \"bare\"\n");
  check_lead("fire 1 --house " + house, 4);
}

TEST_CASE("1812: each modifier to hand to hand lowers the right throw") {
  for (const auto& [words, value] : {Row{"flanked", -1},
                                     {"flank-charged", -1},
                                     {"general-lost", -1},
                                     {"caught-in-open", -1},
                                     {"cavalry-near", -1},
                                     {"rocketed=2", -2},
                                     {"ties=2", -2},
                                     {"supports=2", 2},
                                     {"defences", 1},
                                     {"home-ground", 1},
                                     {"general", 1},
                                     {"shaman", 1},
                                     {"famous-general", 2},
                                     {"general famous-general", 2}}) {
    check_lead(formatted("melee {}", words), value);
    check_lead(formatted("melee vs {}", words), -value);
  }
  CHECK(outcome("melee general --dice 4,1") == "destroyed");
  CHECK(outcome("melee vs cavalry-near --dice 4,1") == "destroyed");
}

TEST_CASE("1812: what a round of hand to hand does") {
  CHECK(outcome("melee --dice 1,5") == "recoil");
  CHECK(outcome("melee --dice 1,6") == "destroyed");
  CHECK(outcome("melee blocked --dice 4,5") == "destroyed");
  CHECK(outcome("melee ties=1 vs ties=1 --dice 4,5") == "locked");
  CHECK(outcome("melee ties=1 blocked vs ties=1 --dice 4,5") == "destroyed");
  CHECK(result("melee vs artillery --dice 5,5", "gun_captured") == "true");
  CHECK(result("melee ties=1 vs artillery ties=1 --dice 5,5", "gun_captured") == "false");
  CHECK(odds("melee", "outcome", "tie") == "1/10");
  // One side doubles on 6-10 against 1, 8-10 against 2, and 10 against 3.
  CHECK(odds("melee", "outcome", "destroyed") == "9/50");
}

TEST_CASE("1812: a last stand") {
  check_lead("melee supports=3 vs last-stand flanked flank-charged", 0);
  check_lead("melee vs last-stand supports=1", -1);
  CHECK(outcome("melee vs last-stand --dice 5,6") == "destroyed");
  CHECK(outcome("melee vs last-stand --dice 6,5") == "destroyed");
  CHECK(run("-r 1812 melee supports=1 vs last-stand").out.find("changes nothing") != std::string::npos);
}

TEST_CASE("1812: a fight to the finish") {
  // A tie; 9 against 4 would destroy, but 8 against 5 only holds; then 8 against 4.
  CHECK(outcome("melee --finish --dice 3,3,5,2,5,1") == "destroyed");
  CHECK(odds("melee --finish", "outcome", "recoil") == "18/25");
  CHECK(odds("melee --finish", "outcome", "locked") == "0");
  // With 12 ties only a 10 passes 1: 18 throws in 100 destroy, and any other is a tie and the end.
  CHECK(odds("melee ties=12 vs ties=12 --finish", "outcome", "tie") == "41/50");
  CHECK(outcome("melee ties=12 vs ties=12 --finish --dice 9,1") == "tie");
  CHECK(paths("-r 1812 melee --finish") < 80);
  CHECK(paths("-r 1812 fire 8 rocket") < 10);
}

TEST_CASE("1812: house rules for ties leave a fight finite") {
  const Folder folder;
  const std::string free = folder.write("free.toml", "[melee.own]\nties = 0\n");
  CHECK(odds("melee --finish --house " + free, "outcome", "destroyed") == "7/25");
  CHECK(exit_of("melee --house " + folder.write("plus.toml", "[melee.own]\nties = 1\n")) == 2);
  CHECK(exit_of("initiative --house " + folder.write("flat.toml", "[army]\ninitiative = 3\n")) == 2);
}

TEST_CASE("1812: an army's break point") {
  for (const auto& [words, breaks_at] : {Row{"", 5}, {"stands=11", 4}, {"stands=14", 5}, {"stands=15", 6}}) {
    CHECK(result(formatted("morale {}", words), "breaks_at") == std::to_string(breaks_at));
  }
  CHECK(result("morale lost=4", "broken") == "false");
  CHECK(result("morale lost=5", "broken") == "true");
  CHECK(result("morale lost=1 captured=2", "losses") == "5");
  CHECK(exit_of("morale lost=13") == 2);
}

TEST_CASE("1812: actions, weather and initiative") {
  CHECK(result("orders stands=12 --dice 7", "actions") == "7");
  CHECK(result("orders stands=13 --dice 7,10", "actions") == "17");
  CHECK(result("orders stands=48 --dice 1,1", "actions") == "2");
  int high = 1;
  for (const std::string weather : {"fair", "fair", "fair", "cloudy", "fog", "storm"}) {
    CHECK(result(formatted("weather --dice 1,{}", high), "weather") == weather);
    CHECK(result(formatted("weather --dice {},1", high++), "weather") == weather);
  }
  CHECK(result("weather --dice 1,5", "visibility") == "2");
  CHECK(result("weather --dice 1,6", "visibility") == "1");
  CHECK(result("initiative --dice 4,4,2,3", "winner") == "second");
  CHECK(odds("initiative", "winner", "first") == "1/2");
  CHECK(result("setup --dice 1,4,9,2", "attacker") == "first");
  CHECK(result("setup --dice 1,4,9,2", "weather") == "cloudy");
}

TEST_SUITE_END();

}  // namespace volley::test
