// The single resolutions, against the published sheet.

#include <tuple>

#include "rulesets/skirmish/support.hpp"

namespace volley::test::skirmish {
namespace {

std::string line(std::string_view words) { return "-r skirmish " + std::string(words); }

struct Expected {
  const char* words;
  const char* name;
  const char* value;
};

void check_results(std::initializer_list<Expected> cases) {
  for (const auto& [words, name, value] : cases) {
    INFO(std::string(words));
    CHECK(field(line(words), name) == value);
  }
}

/// The least face that hits, and the face under it.
void check_need(const std::string& words, int need) {
  INFO(words);
  CHECK(field(line(formatted("fire {} --dice {},1", words, need)), "hit") == "true");
  CHECK(field(line(formatted("fire {} --dice {}", words, need - 1)), "hit") == "false");
}

}  // namespace

TEST_SUITE_BEGIN("skirmish");

TEST_CASE("both edges of every range band") {
  for (const auto& [weapon, from, to, need] : {std::tuple("musket", 0.0, 4, 2),
                                               {"musket", 4.1, 8, 4},
                                               {"musket", 8.1, 16, 5},
                                               {"rifle", 0.0, 4, 2},
                                               {"rifle", 4.1, 10, 4},
                                               {"rifle", 10.1, 20, 5},
                                               {"rifle", 20.1, 30, 7}}) {
    check_need(formatted("{} {}", weapon, from), need);
    check_need(formatted("{} {}", weapon, to), need);
  }
  CHECK(run(line("fire 16.1")).exit == 3);
  CHECK(run(line("fire 30.1 rifle")).exit == 3);
  CHECK(chance(line("fire 8"), "hit", "true") == "1/2");
  CHECK(chance(line("fire 8 rifle"), "hit", "true") == "7/10");
}

TEST_CASE("each modifier to a shot") {
  for (const auto& [words, value] : {std::pair("crack-shot", 1),
                                     {"rested", 1},
                                     {"bayonet", -1},
                                     {"wounds=1", -1},
                                     {"wounds=2", -2},
                                     {"exhausted", -1},
                                     {"vs soft-cover", -2},
                                     {"vs hard-cover", -3},
                                     {"+2", 2}}) {
    check_need(formatted("rifle 15 {}", words), 5 - value);
  }
}

TEST_CASE("a 1 always misses and no face always hits") {
  CHECK(chance(line("fire 3 crack-shot rested"), "hit", "true") == "5/6");
  CHECK(chance(line("fire 12 vs soft-cover"), "hit", "true") == "0");
  CHECK(json(line("fire 12 vs soft-cover --dice 6")).at("rulings").items.at(0).text == "no-sure-hit");
}

TEST_CASE("wounds, close misses and the target's response") {
  check_results({{"fire 3 --dice 2,4", "harm", "wounded"},
                 {"fire 3 --dice 2,5", "harm", "killed"},
                 {"fire 3 vs wounds=1 --dice 2,4", "harm", "wounded"},
                 {"fire 3 vs wounds=2 --dice 2", "harm", "killed"},
                 {"fire 3 vs ox --dice 2", "harm", "shrugged"},
                 {"fire 3 vs ox wounds=1 --dice 2,6", "harm", "killed"},
                 {"fire 6 vs bystander --dice 4,1", "bystander", "none"},
                 {"fire 6 vs bystander --dice 3,3", "bystander", "missed"},
                 {"fire 6 vs bystander ox --dice 3,4,4", "bystander", "wounded"},
                 {"fire 6 vs bystander endurance=2 --dice 3,4,5,2", "bystander", "killed"},
                 {"fire 6 vs endurance=2 --dice 3,2", "cowers", "false"},
                 {"fire 6 vs endurance=2 --dice 3,3", "cowers", "true"},
                 {"fire 6 vs endurance=2 +1 --dice 3,3", "cowers", "false"},
                 {"fire 6 vs endurance=0 led --dice 3", "cowers", "false"}});
}

TEST_CASE("each modifier hand to hand") {
  for (const auto& [words, value] : {std::pair("sword", 3),
                                     {"bayonet", 2},
                                     {"sword bayonet", 3},
                                     {"killer", 2},
                                     {"exhausted", -1},
                                     {"endurance=0", -1},
                                     {"endurance=1", 0},
                                     {"wounds=1", -1},
                                     {"wounds=2", -2},
                                     {"-3", -3}}) {
    INFO(std::string(words));
    CHECK(field(line(formatted("melee {} --dice 5,{}", words, 5 + value)), "loser") == "none");
    CHECK(field(line(formatted("melee vs {} --dice {},5", words, 5 + value)), "loser") == "none");
  }
}

TEST_CASE("the loser takes a wound and staggers if he lives") {
  check_results({{"melee --dice 4,5,4,6", "loser", "attacker"},
                 {"melee --dice 10,5,4,6", "stagger", "6"},
                 {"melee --dice 10,5,5", "stagger", "0"},
                 {"melee vs ox --dice 10,5,3", "harm", "shrugged"},
                 {"melee vs ox --dice 10,5,3", "stagger", "3"}});
  // 7 of the 100 pairs tie at +3, and 21 fall short.
  CHECK(chance(line("melee sword"), "loser", "defender") == "18/25");
}

TEST_CASE("a fight to the finish") {
  // After four ties the attacker is exhausted and the ox is not, so a fifth pair of fives is a loss.
  check_results({{"melee vs ox --finish --dice 5,5,5,5,5,5,5,5,5,5,6", "loser", "attacker"},
                 {"melee vs ox --finish --dice 9,1,2,9,1,1,2,9,1,1,2,9,1", "harm", "killed"}});
  CHECK(chance(line("melee --finish"), "loser", "attacker") == "1/2");
  // Any wound kills and nothing changes, so it is the 72 wins against the 21 losses.
  CHECK(chance(line("melee sword wounds=2 exhausted vs wounds=2 exhausted --finish"), "loser", "defender") == "24/31");
  CHECK(paths(line("melee ox vs ox --finish")) < 400);
}

TEST_CASE("command response") {
  for (const char* verb : {"morale", "orders"}) {
    for (const auto& [words, passes] : {std::pair("", "2/3"),
                                        {"endurance=3", "1/2"},
                                        {"endurance=1", "1/6"},
                                        {"endurance=0", "0"},
                                        {"exhausted bugle", "1/6"},
                                        {"bugle", "5/6"},
                                        {"-1", "1/2"},
                                        {"endurance=0 led", "1"},
                                        {"endurance=0 officer", "1"},
                                        {"endurance=0 nco", "1"}}) {
      INFO(std::string(words));
      CHECK(chance(line(formatted("{} {}", verb, words)), "passed", "true") == passes);
    }
  }
  CHECK(chance(line("orders killer attacking"), "passed", "true") == "1");
  CHECK(chance(line("orders killer"), "passed", "true") == "2/3");
  CHECK(chance(line("orders attacking"), "passed", "true") == "2/3");
}

TEST_CASE("traits and movement") {
  int face = 0;
  for (const char* trait : {"killer", "ox", "crack-shot", "fox", "none", "none", "none", "none", "none", "none"}) {
    CHECK(field(line(formatted("trait --dice {}", ++face)), "trait") == trait);
  }
  check_results({{"move", "inches", "6"},
                 {"move fox", "inches", "8"},
                 {"move running", "inches", "10"},
                 {"move obstacle", "inches", "2"},
                 {"move uphill", "inches", "4"},
                 {"move wounded", "inches", "4"},
                 {"move brush", "inches", "4"},
                 {"move obstacle uphill brush", "inches", "0"}});
}

TEST_CASE("senseless words are refused, and idle ones remarked on") {
  for (const char* words : {"fire", "fire 3 musket rifle", "fire 3 wounds=3", "fire 3 vs soft-cover hard-cover",
                            "fire 3 vs +1", "melee exhausted endurance=2", "morale endurance=5", "morale led +1",
                            "morale officer nco", "morale killer", "move +1"}) {
    INFO(std::string(words));
    CHECK(run(line(words)).exit == 2);
  }
  for (const char* words : {"fire 3 vs led", "fire 3 vs ox wounds=1", "melee sword bayonet", "melee endurance=2",
                            "morale led bugle", "morale nco endurance=1", "orders killer"}) {
    INFO(std::string(words));
    CHECK(run(line(words)).out.find("changes nothing") != std::string::npos);
  }
}

TEST_CASE("house rules change the limits of the words") {
  const Folder folder;
  const std::string house = " --house " + folder.write("h.toml", "wounds.fatal = 4\nendurance.full = 5");
  CHECK(field(line("fire 3 vs wounds=2 --dice 2,1" + house), "harm") == "wounded");
  CHECK(field(line("fire 3 vs wounds=3 --dice 2" + house), "harm") == "killed");
  CHECK(chance(line("morale" + house), "passed", "true") == "5/6");
  CHECK(run(line("move --house " + folder.write("tie.toml", "move.initiative = 3"))).exit == 2);
}

TEST_SUITE_END();

}  // namespace volley::test::skirmish
