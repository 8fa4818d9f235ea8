// The sheet's tables, cell by cell. Expected values are worked out from its text.

#include <array>

#include "rulesets/powder/support.hpp"

namespace volley::test::powder {
namespace {

/// Two faces with this total.
std::string two_dice(int total) {
  const int first = total > 7 ? 6 : 1;
  return " --dice " + std::to_string(first) + ',' + std::to_string(total - first);
}

int dice_to_hit(const std::string& words) {
  return static_cast<int>(json(line(words + " --seed 1")).at("rolls").items[0].at("faces").items.size());
}

/// With no attacks, a melee is decided by the bonuses alone. Returns the attacker's lead.
int lead(const std::string& attacker, const std::string& defender) {
  const std::string melee = line("melee attacks=0 " + attacker + " vs attacks=0 " + defender);
  const std::string text = run(melee).out;
  const auto score = [&](const std::string& side) { return std::stoi(text.substr(text.find(side + " scores ") + 16)); };
  const int ahead = score("attacker") - score("defender");
  CHECK(field(melee, "loser") == (ahead > 0 ? "defender" : ahead < 0 ? "attacker" : "none"));
  return ahead;
}

}  // namespace

TEST_SUITE_BEGIN("powder");

TEST_CASE("powder: the command chart") {
  const std::array segments = {"3", "3", "3", "3", "2", "1", "1", "1", "1", "1", "1"};
  for (int total = 2; total <= 12; ++total) {
    CAPTURE(total);
    CHECK(field(line("orders" + two_dice(total)), "segments") == segments[total - 2]);
    CHECK(field(line("orders" + two_dice(total)), "failed") == (total > 8 ? "true" : "false"));
  }
}

TEST_CASE("powder: modifiers change the rating") {
  check_chances("failed", "true",
                {{"orders", "5/18"},
                 {"orders rating=7", "5/12"},
                 {"orders column", "1/6"},
                 {"orders light-cavalry", "1/6"},
                 {"orders horse-artillery", "1/6"},
                 {"orders column light-cavalry horse-artillery", "1/6"},
                 {"orders follow-me", "1/12"},
                 {"orders disordered", "5/12"},
                 {"orders shaken", "7/12"},
                 {"orders shaken disordered", "13/18"},
                 {"orders +1", "1/6"},
                 {"orders rating=10 follow-me", "0"}});
}

TEST_CASE("powder: dice by range and formation") {
  const std::initializer_list<std::pair<const char*, int>> cases = {{"0", 3},
                                                                    {"6", 3},
                                                                    {"3 light-gun", 3},
                                                                    {"3.1 light-gun", 2},
                                                                    {"12 light-gun", 2},
                                                                    {"12.1 light-gun", 1},
                                                                    {"24 light-gun", 1},
                                                                    {"3 heavy-gun", 3},
                                                                    {"3.1 heavy-gun", 2},
                                                                    {"16 heavy-gun", 2},
                                                                    {"16.1 heavy-gun", 1},
                                                                    {"32 heavy-gun", 1},
                                                                    {"3 column", 1},
                                                                    {"3 square", 1},
                                                                    {"3 flank", 6},
                                                                    {"3 column flank", 2},
                                                                    {"3 shots=4", 4},
                                                                    {"3 shots=4 column", 1},
                                                                    {"20 light-gun shots=2 flank", 4}};
  for (const auto& each : cases) {
    const std::string words = each.first;
    CAPTURE(words);
    CHECK(dice_to_hit("fire " + words) == each.second);
  }
}

TEST_CASE("powder: the chance that one die hits") {
  check_chances("hits", "1",
                {{"fire 3 shots=1", "1/2"},
                 {"fire 3 shots=1 shaken", "1/3"},
                 {"fire 3 shots=1 disordered", "1/3"},
                 {"fire 3 shots=1 shaken disordered", "1/3"},
                 {"fire 3 shots=1 vs artillery", "1/3"},
                 {"fire 3 shots=1 vs limbered", "1/2"},
                 {"fire 3 shots=1 russian", "1/2"},
                 {"fire 3.1 shots=1 russian", "1/3"},
                 {"fire 3 shots=1 russian closing", "1/2"},
                 {"fire 3 shots=1 segments=1", "1/2"},
                 {"fire 3 shots=1 segments=2", "1/3"},
                 {"fire 3 shots=1 segments=3", "1/6"},
                 {"fire 3 shots=1 french", "2/3"},
                 {"fire 3.1 shots=1 french", "1/2"},
                 {"fire 3.1 shots=1 french closing", "2/3"},
                 {"fire 3 shots=1 french closing", "5/6"},
                 {"fire 3 shots=1 french closing vs column", "5/6"},
                 {"fire 3 shots=1 light-gun french", "2/3"},
                 {"fire 3.1 shots=1 heavy-gun french", "1/2"},
                 {"fire 20 light-gun russian", "1/2"},
                 {"fire 3 shots=1 vs column", "2/3"},
                 {"fire 3 shots=1 vs square", "2/3"},
                 {"fire 3 shots=1 vs cover", "1/2"},
                 {"fire 3 shots=1 -1", "1/3"}});
}

TEST_CASE("powder: sixes disorder, and hit in pairs when 7 is needed") {
  const std::string hopeless = "fire 5 russian shaken segments=2";
  CHECK(chance(line(hopeless), "hits", "1") == "2/27");
  check_fields("hits", {{hopeless + " --dice 6,5,5", "0"},
                        {hopeless + " --dice 6,6,6,1", "1"},
                        {hopeless + " flank --dice 6,6,6,6,6,1,1,1", "2"}});
  check_fields("disordered", {{hopeless + " --dice 6,5,5", "false"},
                              {hopeless + " --dice 6,6,1,6", "true"},
                              {"fire 3 --dice 6,1,1,6", "true"},
                              {"fire 3 --dice 5,5,5,1,1,1", "false"}});
}

TEST_CASE("powder: saves") {
  // Half the shots hit.
  check_chances("unsaved", "1",
                {{"fire 5 shots=1", "1/4"},
                 {"fire 5 shots=1 vs cover", "1/6"},
                 {"fire 5 shots=1 vs +1", "1/6"},
                 {"fire 20 light-gun", "1/3"},
                 {"fire 20 heavy-gun", "5/12"},
                 {"fire 20 heavy-gun vs save=5", "1/2"},
                 {"fire 5 shots=1 vs save=2 cover", "1/12"}});
  CHECK(run(line("fire 20 heavy-gun vs save=5 --dice 4")).exit == 4);
}

TEST_CASE("powder: fire past a unit's stamina forces a break test") {
  const std::string one_hit = " --dice 4,1";
  check_fields("break", {{"fire 5 shots=1 vs hits=2" + one_hit, "none"},
                         {"fire 5 shots=1 vs russian hits=3" + one_hit, "none"},
                         {"fire 5 shots=1 vs stamina=5 hits=4" + one_hit, "none"},
                         {"fire 5 shots=1 vs artillery russian hits=2 --dice 5,1", "none"},
                         {"fire 5 shots=1 vs hits=5 --dice 4,4", "none"},
                         {"fire 5 shots=5 --dice 4,4,4,4,4,1,1,1,1,1", "none"},
                         {"fire 5 shots=1 vs hits=3 --dice 4,1,4,4", "holds"},
                         {"fire 5 shots=1 vs shaken --dice 4,1,4,3", "retires"},
                         {"fire 5 shots=1 vs russian hits=4 --dice 4,1,4,3", "retires"},
                         {"fire 5 shots=1 vs cavalry russian hits=3 --dice 4,1,4,3", "retires"},
                         {"fire 5 shots=1 vs artillery hits=2 --dice 5,1,4,5", "destroyed"},
                         {"fire 5 shots=1 vs hits=4 --dice 4,1,4,4", "retires"},
                         {"fire 5 shots=1 vs hits=3 --dice 6,1,4,4", "retires"},
                         {"fire 5 shots=1 vs hits=3 disordered --dice 6,1,4,4", "retires"},
                         {"fire 5 shots=1 vs hits=3 shelled --dice 4,1,4,4", "retires"},
                         {"fire 20 light-gun vs hits=3 --dice 4,1,4,4", "retires"},
                         {"fire 20 light-gun vs hits=3 shelled --dice 4,1,4,4", "retires"},
                         {"fire 5 shots=1 flank vs hits=3 --dice 4,1,1,4,4", "retires"}});
}

TEST_CASE("powder: the break chart") {
  // A letter for each total from 2 to 12.
  const std::initializer_list<Case> charts = {{"infantry", "dddrhhhhhhh"},       {"infantry melee", "dddrrhhhhhh"},
                                              {"cavalry", "dddrhhhhhhh"},        {"cavalry melee", "dddrrrrrrrr"},
                                              {"artillery", "ddddddhhhhh"},      {"artillery melee +1", "ddddddhhhhh"},
                                              {"artillery melee", "dddddddhhhh"}};
  for (const Case& chart : charts) {
    std::string read;
    for (int total = 2; total <= 12; ++total) {
      read += field(line("morale " + chart.words + two_dice(total)), "break")[0];
    }
    CAPTURE(chart.words);
    CHECK(read == chart.expected);
  }
}

TEST_CASE("powder: break test modifiers") {
  check_chances("break", "destroyed",
                {{"morale", "1/6"},
                 {"morale disordered", "5/18"},
                 {"morale shaken", "5/18"},
                 {"morale shelled", "5/18"},
                 {"morale flanked", "5/18"},
                 {"morale melee ridden-down", "5/18"},
                 {"morale excess=1", "5/12"},
                 {"morale shaken excess=2", "7/12"},
                 {"morale russian hits=5", "5/12"},
                 {"morale shaken disordered shelled flanked", "13/18"}});
  check_fields("break", {{"morale ridden-down --dice 3,4", "retires"}});
}

TEST_CASE("powder: the chance that one attack hits") {
  // The enemy saves half.
  check_chances("attacker_hits", "1",
                {{"melee attacks=1", "1/4"},
                 {"melee artillery", "1/4"},
                 {"melee attacks=1 charging", "1/3"},
                 {"melee attacks=1 won-last", "1/3"},
                 {"melee attacks=1 shaken", "1/6"},
                 {"melee attacks=1 hits=3 disordered", "1/6"},
                 {"melee attacks=1 russian hits=3", "1/4"},
                 {"melee attacks=1 flanked", "1/6"},
                 {"melee attacks=1 +1", "1/3"},
                 {"melee attacks=1 vs cover", "1/4"},
                 {"melee attacks=1 vs save=3", "1/6"},
                 {"melee attacks=2 shaken flanked -1", "1/72"}});
  check_chances("defender_hits", "6", {{"melee vs infantry", "1/4096"}, {"melee vs cavalry", "1/4096"}});
}

TEST_CASE("powder: combat result bonuses") {
  CHECK(lead("", "") == 0);
  CHECK(lead("", "cover") == -1);
  CHECK(lead("rear=2", "flanks=1") == 1);
  CHECK(lead("flanks=2 rear=1 cover", "") == 4);
  CHECK(lead("column", "") == 2);
  CHECK(lead("cavalry column", "cavalry") == 0);
  CHECK(lead("cavalry", "column") == 1 - 2);
  CHECK(lead("cavalry", "line") == 2);
  CHECK(lead("cavalry", "square") == -6);
  CHECK(lead("", "square") == 0);
  CHECK(lead("column", "artillery") == 4);
  CHECK(lead("artillery", "cavalry") == -2);
  CHECK(lead("artillery", "artillery") == 0);
}

TEST_CASE("powder: who tests after a melee, and how") {
  const std::string wins = "melee attacks=1 vs attacks=0 ";
  const std::string ties = "melee attacks=1 vs attacks=0 cover ";
  check_fields("defender_break", {{wins + "--dice 6,1,3,4", "holds"},
                                  {wins + "hits=2 --dice 4,1,3,4", "retires"},
                                  {wins + "flanked --dice 4,1,3,4", "retires"},
                                  {"melee column attacks=1 vs cavalry attacks=0 -d 4,1,6,6", "retires"},
                                  {wins + "artillery --dice 4,1,4,4", "destroyed"},
                                  {"melee cavalry attacks=0 vs attacks=0 --dice 3,4", "retires"},
                                  {"melee cavalry attacks=0 rear=2 vs column attacks=0 --dice 3,4", "holds"},
                                  {ties + "hits=2 --dice 4,1", "none"},
                                  {ties + "hits=3 --dice 4,1,4,5", "holds"},
                                  {ties + "hits=3 --dice 4,1,4,4", "retires"},
                                  {ties + "artillery rear=2 hits=2 --dice 4,1,5,5", "holds"},
                                  {"melee cavalry attacks=1 vs attacks=0 cover rear=2 hits=3 -d 4,1,4,5", "holds"},
                                  {"melee attacks=0 vs attacks=0 hits=5", "none"}});
  const std::string both = line("melee attacks=1 hits=3 vs attacks=1 hits=3 --dice 5,5,1,1,1,1,6,6");
  CHECK(field(both, "attacker_break") == "destroyed");
  CHECK(field(both, "defender_break") == "holds");
}

TEST_CASE("powder: refusals name their cause") {
  for (const Case& each : std::initializer_list<Case>{{"fire 6.1", "out of range"},
                                                      {"fire 24.1 light-gun", "out of range"},
                                                      {"fire 32.1 heavy-gun", "out of range"},
                                                      {"fire 3 cavalry", "no shots"},
                                                      {"fire 3 light-gun limbered", "Unlimber"}}) {
    check_refused(run(line(each.words)), 3, each.expected);
  }
  for (const Case& each : std::initializer_list<Case>{{"fire 3 artillery", "light-gun or heavy-gun"},
                                                      {"fire 3 infantry heavy-gun", "not a weapon"},
                                                      {"fire 3 segments=4", "at most 3"},
                                                      {"fire 3 french russian", "cannot both"},
                                                      {"melee cavalry square", "not a formation"},
                                                      {"melee shaken hits=1", "shaken at 3"},
                                                      {"melee rear=3", "0 to 2"},
                                                      {"morale hits=4 excess=1", "one of them"}}) {
    check_refused(run(line(each.words)), 2, each.expected);
  }
}

TEST_CASE("powder: a word that changes nothing is reported") {
  for (const Case& each : std::initializer_list<Case>{{"fire 5 light-gun russian", "russian"},
                                                      {"fire 5 french", "french"},
                                                      {"fire 3 shaken disordered", "disordered"},
                                                      {"fire 3 russian closing", "closing"},
                                                      {"fire 3 column shots=4", "shots=4"},
                                                      {"fire 3 vs russian", "russian"},
                                                      {"fire 3 vs shelled", "shelled"},
                                                      {"melee cavalry russian", "russian"},
                                                      {"melee vs square", "square"}}) {
    CAPTURE(each.words);
    CHECK(run(line(each.words)).out.find('"' + each.expected + "\" changes nothing") != std::string::npos);
  }
  CHECK(run(line("fire 5 russian vs russian cover disordered hits=4")).out.find("changes nothing") ==
        std::string::npos);
}

TEST_CASE("powder: a house file changes values and adds words") {
  const Folder folder;
  const std::string house = " --house " + folder.write("house.toml", R"(
    units.cavalry.shots = 1
    fire.modifiers.firer.first-fire = 1
    break.modifiers.steady = 1
    orders.under-by = [0, 1, 2, 3]
  )");
  CHECK(chance(line("fire 3 cavalry first-fire" + house), "hits", "1") == "2/3");
  CHECK(chance(line("morale steady" + house), "break", "destroyed") == "1/12");
  CHECK(field(line("fire 5 shots=1 vs shaken steady --dice 4,1,4,3" + house), "break") == "holds");
  CHECK(field(line("orders --dice 2,3" + house), "segments") == "4");
  for (const char* bad : {"orders.under-by = []", "orders.under-by = [0, 3, 2]", "fire.to-hit.segments = []",
                          "hits.sixes-a-hit = 0", "fire.weapons.musket.short = 7", "fire.square-dice = 0"}) {
    check_refused(run(line("orders --house " + folder.write("bad.toml", bad))), 2, "bad.toml");
  }
}

TEST_CASE("powder: odds merge their stages") {
  // 13 and 169 for the attacks, 91 x 13 for each side's saves, 169 results, and the tests.
  CHECK(paths(line("melee attacks=12 hits=0 vs attacks=12 hits=0")) < 2900);
  CHECK(paths(line("fire 3 heavy-gun flank vs hits=2")) < 150);
}

TEST_SUITE_END();

}  // namespace volley::test::powder
