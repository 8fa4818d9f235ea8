// Fire, hits, melee and morale on their own, cell by cell against the published tables.

#include <doctest/doctest.h>

#include <array>
#include <string>

#include "support/volley.hpp"
#include "volley/core/format.hpp"

using namespace volley::test;

namespace {

struct Band {
  std::string_view words;
  double nearest;
  double farthest;
  int dice;
  /// The faces that hit.
  std::string_view hits;
};

constexpr auto bands = std::to_array<Band>({
    {"musket", 0, 6, 5, "456"},        {"musket", 6.01, 10, 4, "56"},
    {"musket", 10.01, 15, 3, "56"},    {"musket", 15.01, 20, 2, "6"},
    {"carbine", 0, 4, 5, "3456"},      {"carbine", 4.01, 8, 4, "456"},
    {"carbine", 8.01, 15, 3, "56"},    {"men=1", 0, 6, 1, "456"},
    {"men=1", 6.01, 20, 1, "6"},       {"carbine men=1", 6.01, 15, 1, "6"},
    {"pistol", 0, 5.99, 1, "56"},      {"pistol", 6, 12, 1, "6"},
    {"men=4", 0, 6, 5, "56"},          {"men=3", 0, 6, 5, "6"},
    {"men=2", 10.01, 15, 3, "6"},      {"canister", 0, 4, 5, "12345"},
    {"canister", 4.01, 8, 5, "12345"}, {"canister", 8.01, 12, 5, "1234"},
    {"canister", 12.01, 16, 5, "123"}, {"canister", 16.01, 20, 5, "12"},
    {"canister", 20.01, 24, 5, "1"},   {"canister", 24.01, 30, 5, "1"},
    {"ball", 0, 66, 1, "12"},
});

/// One die shows `face` and the others miss.
std::string hits_with(const Band& band, double range, int face) {
  std::string dice = std::to_string(face);
  for (int die = 1; die < band.dice; ++die) {
    dice += band.hits.starts_with('1') ? ",6" : ",1";
  }
  const std::string line = formatted("fire {} {} --dice {}", range, band.words, dice);
  const bool hit = run(line).exit == 4;
  return field(hit ? line + ",1" : line, "hits");
}

}  // namespace

TEST_SUITE_BEGIN("retreat");

TEST_CASE("each face in each range band, at both its edges") {
  for (const Band& band : bands) {
    for (const double range : {band.nearest, band.farthest}) {
      for (int face = 1; face <= 6; ++face) {
        INFO(std::string(band.words), " at ", range, " with ", face);
        CHECK_EQ(hits_with(band, range, face), band.hits.find(std::to_string(face)) != std::string::npos ? "1" : "0");
      }
    }
  }
  for (const char* beyond : {"20.01", "20.01 men=1", "15.01 carbine", "15.01 carbine men=1", "12.01 pistol",
                             "30.01 canister", "66.01 ball"}) {
    CHECK_EQ(run(formatted("fire {}", beyond)).exit, 3);
  }
}

TEST_CASE("the width of canister by range and calibre") {
  for (const auto& [range, light, heavy] : std::to_array<std::array<int, 3>>(
           {{4, 1, 2}, {8, 2, 4}, {12, 4, 8}, {16, 8, 12}, {20, 10, 12}, {24, 10, 14}, {30, 12, 16}})) {
    CHECK_NE(run(formatted("fire {} canister", range)).out.find(formatted(" {}\" wide", light)), std::string::npos);
    CHECK_NE(run(formatted("fire {} canister 8pdr", range)).out.find(formatted(" {}\" wide", heavy)),
             std::string::npos);
  }
}

TEST_CASE("hits never exceed the men firing, and many men fire by fives") {
  CHECK_EQ(field("fire 3 men=2 --dice 6,6,6,6,6,1,1", "hits"), "2");
  // Five men throw four dice; the sixth alone needs a 6.
  CHECK_EQ(field("fire 8 men=6 --dice 5,1,1,1,5,1", "hits"), "1");
  CHECK_EQ(field("fire 8 men=7 --dice 5,1,1,1,5,5,5,6,1,1", "hits"), "2");
}

TEST_CASE("the hit table, the horses' tables and the panic table") {
  const auto only = [](std::string_view line) { return run(line).out; };
  constexpr std::array harm = {"0 0 0\n", "0 0 1\n", "0 0 1\n", "0 1 0\n", "1 0 0\n", "1 0 0\n"};
  constexpr std::array horse = {"0 0\n", "0 0\n", "1 0\n", "1 0\n", "1 0\n", "0 1\n"};
  constexpr std::array panic = {"steady 0\n", "falls-back 2\n", "routs 4\n", "routs 4\n", "flees 6\n", "flees 6\n"};
  constexpr std::array distance = {"", ",2", ",2,2", ",2,2", ",2,2,2", ",2,2,2"};
  for (int face = 1; face <= 6; ++face) {
    CHECK_EQ(only(formatted("hit --only killed,dying,wounded --roll-rest --dice {}", face)), harm[face - 1]);
    CHECK_EQ(only(formatted("hit mounted --only horses_wounded,horses_killed --roll-rest --dice {}", face)),
             horse[face - 1]);
    CHECK_EQ(field(formatted("hit mounted --roll-rest --dice 6,{}", face), "stunned"), face >= 3 ? "1" : "0");
    CHECK_EQ(field(formatted("hit mounted --dice 3,{}", face), "bolted"), face <= 3 ? "1" : "0");
    CHECK_EQ(only(formatted("panic --only reaction,inches --dice {}{}", face, distance[face - 1])), panic[face - 1]);
  }
}

TEST_CASE("any hit makes a named target test, with the dying counted as killed") {
  CHECK_EQ(field("fire 3 men=1 vs peasants --dice 3", "morale"), "none");
  CHECK_EQ(field("fire 3 men=1 --dice 4,1", "morale"), "none");
  CHECK_EQ(field("fire 3 men=1 vs peasants --dice 4,1,5", "morale"), "steady");
  CHECK_EQ(field("fire 3 men=1 vs peasants --dice 4,4,2,5,1,1", "morale"), "routs");
  CHECK_EQ(field("fire 3 men=1 vs peasants wounded=1 --dice 4,2,5,1,1", "morale"), "routs");
  CHECK_EQ(field("fire 3 men=1 vs cossacks --dice 4,3,6,7,1,1", "morale"), "routs");
  CHECK_EQ(field("fire 3 men=1 vs cossacks dismounted --dice 4,3,6", "wounded"), "1");
}

TEST_CASE("each melee modifier, and the margin read on the hit table") {
  for (const auto& [word, value] : std::to_array<std::pair<std::string_view, int>>({{"charging", 2},
                                                                                    {"bayonet", 1},
                                                                                    {"sword", 1},
                                                                                    {"bayonet sword", 1},
                                                                                    {"wounded", -3},
                                                                                    {"officer", 1},
                                                                                    {"elite", 1},
                                                                                    {"mounted", 2},
                                                                                    {"second", -2},
                                                                                    {"unarmed", -1},
                                                                                    {"+3", 3}})) {
    CHECK_EQ(run(formatted("melee {} --dice 3,3 --only loser,margin", word)).out,
             formatted("{} {}\n", value > 0 ? "defender" : "attacker", std::abs(value)));
  }
  constexpr std::array harm = {"none", "none", "wounded", "wounded", "dying", "killed", "killed"};
  for (int margin = 0; margin <= 6; ++margin) {
    CHECK_EQ(field(formatted("melee +{} --roll-rest --dice 1,1", margin), "harm"), harm[margin]);
  }
  CHECK_EQ(run("melee unarmed sword").exit, 2);
}

TEST_CASE("to the finish: a wound counts from then on, a second kills, and a charge counts once") {
  CHECK_EQ(run("melee --finish --dice 3,1,1,2 --only loser,margin,harm").out, "defender 2 killed\n");
  CHECK_EQ(run("melee charging --finish --dice 1,3,1,6 --only loser,margin,harm").out, "attacker 5 killed\n");
  CHECK_EQ(chance("melee --finish", "loser", "attacker"), "1/2");
}

TEST_CASE("the morale number, which the D10 must be under") {
  for (const auto& [words, number] : std::to_array<std::pair<std::string_view, int>>({{"", 12},
                                                                                      {"french", 12},
                                                                                      {"regulars", 8},
                                                                                      {"cossacks", 7},
                                                                                      {"peasants", 6},
                                                                                      {"hussars", 8},
                                                                                      {"gunners", 8},
                                                                                      {"base=4", 4},
                                                                                      {"killed=2", 10},
                                                                                      {"wounded=1", 12},
                                                                                      {"wounded=5", 10},
                                                                                      {"officer", 15},
                                                                                      {"elite", 14},
                                                                                      {"-1", 11}})) {
    CHECK_EQ(field(formatted("morale {}", words), "number"), std::to_string(number));
  }
  CHECK_EQ(field("morale peasants --dice 5", "passed"), "true");
  CHECK_EQ(field("morale peasants --dice 6,2,3", "inches"), "5");
}

TEST_CASE("the switches") {
  const Folder folder;
  const auto house = [&](std::string_view text) {
    return " --house " + folder.write("house.toml", formatted("[switches]\n{}", text));
  };
  CHECK_EQ(chance("fire 18", "hits", "0"), "25/36");
  CHECK_EQ(chance("fire 18" + house("volley-dice = 'one'"), "hits", "0"), "5/6");
  CHECK_EQ(chance("fire 18" + house("volley-dice = 'per-man'"), "hits", "0"), "3125/7776");
  CHECK_EQ(chance("morale peasants" + house("morale-under = 'equal-or-under'"), "passed", "true"), "3/5");
}

TEST_CASE("the odds of fire merge and settle as they go") {
  // Ten men score at most ten hits; the hit table's stage alone has C(15, 5) paths, and C(25, 5) for twenty.
  CHECK_LT(paths("fire 3 men=10 vs cossacks"), 6'000);
  CHECK_LT(paths("fire 3 canister exposed=20 vs cossacks"), 80'000);
  CHECK_LT(paths("melee charging bayonet vs sword --finish"), 100);
}

TEST_SUITE_END();
