#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "support/volley.hpp"
#include "volley/core/format.hpp"

using namespace volley;

namespace {

std::string line_of(std::string_view words) { return formatted("-r peninsula {}", words); }
std::string field(std::string_view words, std::string_view name) { return test::field(line_of(words), name); }
std::string chance(std::string_view words, std::string_view name, std::string_view value) {
  return test::chance(line_of(words), name, value);
}

void check_needs(const std::string& words, int score) {
  CAPTURE(words);
  CHECK_EQ(field(formatted("morale {} --dice {}", words, score), "passed"), "true");
  CHECK_EQ(field(formatted("morale {} --dice {}", words, score - 1), "passed"), "false");
}

void check_refused(const std::string& words, std::string_view cause) {
  const test::Printed printed = test::run(line_of(words));
  CAPTURE(words);
  CAPTURE(printed.err);
  CHECK_EQ(printed.exit, 2);
  CHECK_NE(printed.err.find(cause), std::string::npos);
}

bool cites(std::string_view words, std::string_view ruling) {
  return std::ranges::count(test::json(line_of(words)).at("rulings").items, ruling, &Tree::text) == 1;
}

using Rows = std::vector<std::pair<std::string, int>>;

}  // namespace

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("each grade passes on its score and fails one under") {
  for (const auto& [grade, score] :
       Rows{{"guard", 4}, {"elite", 5}, {"veteran", 6}, {"seasoned", 7}, {"conscript", 8}, {"militia", 9}}) {
    check_needs(grade, score);
  }
  CHECK_EQ(chance("morale militia", "passed", "true"), "1/5");
}

TEST_CASE("every row of the ratings list") {
  const std::vector<std::pair<std::string, Rows>> lists = {
      {"portuguese", {{"cacadores", 6}, {"line", 7}, {"cavalry", 7}, {"dragoons", 7}, {"artillery", 6}}},
      {"british",
       {{"guards", 4}, {"elite", 5}, {"line", 6}, {"light dragoons", 6}, {"dragoon guards", 5}, {"artillery", 5}}},
      {"spanish",
       {{"militia", 9}, {"line", 8}, {"lights", 7}, {"grenadiers", 7}, {"artillery", 7}, {"garrochistas", 9}}},
      {"spanish", {{"line cavalry", 7}, {"cavalry", 8}, {"dragoons", 8}, {"hussars", 8}, {"guerrillas", 9}}},
      {"french",
       {{"legere", 5}, {"poles", 5}, {"guard", 5}, {"gendarmes", 5}, {"line", 6}, {"rhine confederation", 7}}},
      {"french", {{"artillery", 5}, {"hussars", 5}, {"polish uhlans", 5}, {"chasseurs", 6}, {"dragoons", 6}}}};
  for (const auto& [nation, rows] : lists) {
    for (const auto& [troops, score] : rows) {
      check_needs(formatted("{} {}", nation, troops), score);
    }
  }
  check_needs("guerrillas", 9);
  check_needs("Caçadores", 6);
  check_needs("guard french", 5);
  check_needs("british line veteran", 6);
}

TEST_CASE("every leader adds his rating, and has his nation's command radius") {
  const std::vector<std::pair<std::string, Rows>> lists = {
      {"18", {{"wellesley", 3}, {"hill", 2}, {"silveira", 1}, {"beresford", 1}}},
      {"12", {{"cuesta", 1}, {"zayas", 0}, {"la romana", 1}, {"venegas", 0}, {"don julian", 0}}},
      {"18", {{"ney", 2}, {"soult", 2}, {"lapisse", 0}, {"victor", 2}, {"sebastiani", 1}, {"mortier", 1}}},
      {"18", {{"latour-maubourg", 2}, {"milhaud", 1}, {"joseph", 1}, {"jourdan", 1}}}};
  for (const auto& [radius, rows] : lists) {
    for (const auto& [leader, bonus] : rows) {
      check_needs("militia " + leader, 9 - bonus);
      CHECK_EQ(field("rating " + leader, "bonus"), std::to_string(bonus));
      CHECK_EQ(field("rating " + leader, "radius"), radius);
    }
  }
  check_needs("veteran ney -1", 5);
}

TEST_CASE("only the named cavalry is heavy") {
  for (const char* heavy : {"british dragoon-guards", "french dragoons", "spanish line-cavalry", "spanish dragoons"}) {
    CHECK_EQ(field(formatted("rating {}", heavy), "heavy"), "true");
  }
  for (const char* light : {"british light-dragoons", "french hussars", "spanish hussars", "portuguese dragoons"}) {
    CHECK_EQ(field(formatted("rating {}", light), "heavy"), "false");
  }
}

TEST_CASE("words that give no rating, or two, are refused") {
  check_refused("morale", "Who checks?");
  check_refused("morale french soult", "Who checks?");
  check_refused("morale dragoons", "Whose dragoons?");
  check_refused("morale british hussars", "no rating for hussars");
  check_refused("morale british line elite", "rated veteran");
  check_refused("morale veteran elite", "cannot both hold");
  check_refused("morale veteran ney soult", "cannot both hold");
}

TEST_CASE("a leader helps his own side only") {
  for (const char* words : {"morale british line soult", "morale british veteran soult", "morale guerrillas soult",
                            "rating spanish line soult"}) {
    check_refused(words, "Soult is French, and so the enemy");
  }
  check_refused("morale legere wellesley", "the enemy of French troops");
  check_needs("portuguese line wellesley", 7 - 3);
}

TEST_CASE("a house leader's name keeps its capitals") {
  const test::Folder folder;
  const std::string house = folder.write("house.toml", R"(french.leaders."von Leval" = "dashing")");
  CHECK(test::json(line_of("rating von leval --house " + house)).at("summary").text.starts_with("von Leval (French)"));
}

TEST_CASE("fire, melee and movement are refused with the reason") {
  for (const char* verb : {"fire 3", "melee", "move"}) {
    check_refused(verb, "commercial book");
  }
}

TEST_CASE("an ambush makes 3, 2 or 1 checks, and any 9 or 10 springs it") {
  CHECK_EQ(chance("ambush", "sprung", "true"), "61/125");
  CHECK_EQ(chance("ambush gendarmes=1", "sprung", "true"), "9/25");
  CHECK_EQ(chance("ambush gendarmes=2", "sprung", "true"), "1/5");
  CHECK_EQ(chance("ambush gendarmes=7", "sprung", "true"), "1/5");
  CHECK_EQ(field("ambush --dice 8,8,8", "sprung"), "false");
  CHECK_EQ(field("ambush --dice 1,1,9", "sprung"), "true");
  CHECK_EQ(field("ambush gendarmes=2 +1 --dice 8", "sprung"), "true");
}

TEST_CASE("a dispatch is captured at or under 5 for each stand not cancelled") {
  for (const auto& [words, most] : Rows{{"guerrillas=1", 5},
                                        {"guerrillas=5 gendarmes=1", 15},
                                        {"guerrillas=5 gendarmes=2", 5},
                                        {"guerrillas=4 +3", 17}}) {
    CHECK_EQ(field(formatted("dispatch {} --dice {}", words, most), "captured"), "true");
    CHECK_EQ(field(formatted("dispatch {} --dice {}", words, most), "delay"), "0");
    CHECK_EQ(field(formatted("dispatch {} --dice {},1", words, most + 1), "captured"), "false");
  }
  CHECK_EQ(chance("dispatch guerrillas=1 gendarmes=3", "captured", "false"), "1");
  CHECK_EQ(chance("dispatch guerrillas=25", "captured", "true"), "1");
}

TEST_CASE("a dispatch takes 15 to 20 minutes, unless the umpire says") {
  CHECK_EQ(field("dispatch --dice 1,1", "delay"), "15");
  CHECK_EQ(field("dispatch --dice 00,6", "delay"), "20");
  CHECK_EQ(field("dispatch delay=5 --dice 50", "delay"), "5");
}

TEST_CASE("odds branch on outcomes, not on faces") {
  CHECK_LE(test::paths(line_of("morale veteran")), 2);
  CHECK_LE(test::paths(line_of("ambush")), 4);
  CHECK_LE(test::paths(line_of("dispatch guerrillas=3")), 7);
}

TEST_CASE("a result cites the rulings that decided it") {
  CHECK(cites("morale veteran", "morale-die"));
  CHECK(cites("morale veteran ney", "leader-bonus"));
  CHECK_FALSE(cites("morale veteran", "leader-bonus"));
  CHECK(cites("morale french guard", "french-guard"));
  CHECK(cites("morale spanish dragoons", "other-cavalry"));
  CHECK(cites("dispatch", "dispatch-delay"));
  CHECK_NE(test::run(line_of("rules rulings")).out.find("assumed"), std::string::npos);
}

TEST_CASE("a house file adds troops and leaders, and its mistakes are named") {
  const test::Folder folder;
  const auto house = [&](std::string_view text) { return " --house " + folder.write("house.toml", text); };
  const std::string more = house(
      "morale.leadership.poltroon = -1\nfrench.leaders = { lapisse = 'poltroon', Junot = 'dashing' }\n"
      "british.troops.rifles = 'elite'\nambush.checks = [1]");
  check_needs("french line lapisse" + more, 7);
  check_needs("rifles" + more, 5);
  check_needs("french line junot" + more, 5);
  CHECK_EQ(chance("ambush" + more, "sprung", "true"), "1/5");
  check_refused("ambush" + house("french.leaders.Line = 'dashing'"), "a word for troops");
  check_refused("ambush" + house("french.troops.british = 'elite'"), "not a nation");
  check_refused("ambush" + house("french.heavy = ['cuirassiers']"), "not among");
  check_refused("ambush" + house("spellings.nobody = ['x']"), "no grade, troops or leader");
  check_refused("ambush" + house("spellings.ney = ['soult']"), "already means");
  check_refused("ambush" + house("ambush.checks = []"), "at least one");
}

TEST_SUITE_END();
