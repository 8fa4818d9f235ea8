// The single resolutions, against the published tables.

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <string>

#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/core/names.hpp"

namespace volley::test {
namespace {

constexpr auto stages = named("entering", "fresh", "tired", "cowed", "routed");
constexpr int dash = 0;

/// A command, and its number in each stage.
struct Row {
  std::string_view command;
  std::string_view field;
  std::array<int, 5> scores;
};

constexpr std::array rows = {
    Row{"orders retreat", "passed", {dash, 4, 4, 3, 3}},
    Row{"orders open-fire", "passed", {dash, 4, 5, 7, dash}},
    Row{"orders change-formation", "passed", {dash, 5, 7, 9, dash}},
    Row{"orders stop-fire", "passed", {dash, 6, 8, 10, dash}},
    Row{"orders advance", "passed", {3, 7, 9, 11, dash}},
    Row{"orders enter-combat", "passed", {dash, 8, 10, dash, dash}},
    Row{"fire line", "hit", {dash, 7, 8, 9, 11}},
    Row{"fire column", "hit", {dash, 9, 10, 11, 12}},
    Row{"fire march-column", "hit", {dash, 9, 10, 11, 12}},
    Row{"fire square", "hit", {dash, 8, 9, 10, 10}},
    Row{"fire mob", "hit", {dash, 10, 11, 12, dash}},
    Row{"fire artillery", "hit", {dash, 8, 8, 9, dash}},
    Row{"melee line", "attacker_scores", {dash, 9, 10, 11, 12}},
    Row{"melee column", "attacker_scores", {dash, 8, 9, 10, 12}},
    Row{"melee march-column", "attacker_scores", {dash, 8, 9, 10, 12}},
    Row{"melee square", "attacker_scores", {dash, 7, 8, 9, 12}},
    Row{"melee mob", "attacker_scores", {dash, 10, 11, 12, 12}},
    Row{"melee artillery", "attacker_scores", {dash, 10, 11, 12, 12}},
    Row{"morale", "passed", {10, 7, 9, 11, 12}},
    Row{"rally", "passed", {dash, 8, 9, 10, 11}},
};

std::string faces(int total) { return formatted("{},{}", total / 2, total - (total / 2)); }

std::string of(std::string_view line, std::string_view name) { return field(formatted("-r brigade {}", line), name); }

int exit_of(std::string_view line) { return run(formatted("-r brigade {}", line)).exit; }

}  // namespace

TEST_SUITE("brigade") {
  TEST_CASE("every test passes on its number, fails one under it, and is forbidden on a dash") {
    for (const Row& row : rows) {
      for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        const std::string line = formatted("{} {}", row.command, stages[stage]);
        CAPTURE(line);
        const int score = row.scores[stage];
        if (score == dash) {
          CHECK(exit_of(line) == 3);
          continue;
        }
        CHECK(of(formatted("{} --dice {} --roll-rest", line, faces(score)), row.field) == "true");
        CHECK(of(formatted("{} --dice {} --roll-rest", line, faces(score - 1)), row.field) == "false");
      }
    }
  }

  TEST_CASE("every move has its dice and its minus, and is never under 0") {
    struct Cell {
      int dice;
      int minus;
    };
    using Cells = std::array<Cell, 5>;
    const std::array moves = {
        std::pair("line", Cells{{{2, 0}, {1, 0}, {1, 1}, {1, 2}, {1, 0}}}),
        std::pair("column", Cells{{{2, 0}, {2, 0}, {2, 3}, {2, 4}, {1, 0}}}),
        std::pair("march-column", Cells{{{3, 0}, {2, 0}, {2, 3}, {2, 4}, {1, 0}}}),
        std::pair("square", Cells{{{2, 0}, {1, 0}, {1, 2}, {1, 2}, {1, 0}}}),
        std::pair("mob", Cells{{{2, 0}, {2, 0}, {2, 0}, {2, 0}, {2, 0}}}),
        std::pair("artillery", Cells{{{2, 0}, {1, 0}, {1, 2}, {1, 2}, {1, 0}}}),
    };
    for (const auto& move : moves) {
      for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        const Cell cell = move.second[stage];
        for (const int face : {1, 6}) {
          const std::string line = formatted("move {} {} --dice {}", move.first, stages[stage],
                                             formatted("{0},{0},{0}", face).substr(0, (2 * cell.dice) - 1));
          CAPTURE(line);
          CHECK(of(line, "inches") == std::to_string(std::max(0, (face * cell.dice) - cell.minus)));
        }
      }
    }
  }

  TEST_CASE("a saving throw keeps the stage on its number") {
    for (const auto& [stage, score] : {std::pair(1, 9), std::pair(2, 8), std::pair(3, 8)}) {
      CHECK(of(formatted("shift {} --dice {}", stages[stage], faces(score)), "stage") == stages[stage]);
      CHECK(of(formatted("shift {} --dice {}", stages[stage], faces(score - 1)), "stage") == stages[stage + 1]);
    }
    CHECK(exit_of("shift entering") == 3);
    CHECK(exit_of("shift routed") == 3);
  }

  TEST_CASE("the saving-throw switch turns the throw round, and plus still helps") {
    const Folder folder;
    const std::string house = " --house " + folder.write("house.toml", "switches.saving-throw = 'shifts'");
    CHECK(of("shift --dice 4,5" + house, "stage") == "tired");
    CHECK(of("shift --dice 4,4" + house, "stage") == "fresh");
    CHECK(of("shift +1 --dice 4,5" + house, "stage") == "fresh");
    CHECK(of("shift +1 --dice 4,4", "stage") == "fresh");
  }

  TEST_CASE("muskets reach 20 inches and guns 60") {
    CHECK(exit_of("fire 20") == 0);
    CHECK(exit_of("fire 20.5") == 3);
    CHECK(exit_of("fire 21 mob") == 3);
    CHECK(exit_of("fire 60 artillery") == 0);
    CHECK(exit_of("fire 60.5 artillery") == 3);
  }

  TEST_CASE("a hit forces a check only if the target's stage is given") {
    CHECK(of("fire --dice 3,4", "morale") == "none");
    CHECK(of("fire vs tired --dice 3,3", "morale") == "none");
    CHECK(of("fire vs tired --dice 3,4,4,5", "morale") == "passed");
    CHECK(of("fire vs tired --dice 3,4,4,4", "morale") == "failed");
    CHECK(of("fire +1 vs tired +1 --dice 3,3,4,4", "morale") == "passed");
    CHECK(exit_of("fire vs +1") == 2);
  }

  TEST_CASE("melee throws both blows, then the defender's check, then the attacker's") {
    const std::string line = "melee column vs square tired --dice 4,4,4,4,4,4,3,4";
    CHECK(of(line, "defender_scores") == "true");
    CHECK(of(line, "defender_morale") == "failed");
    CHECK(of(line, "attacker_morale") == "passed");
    CHECK(of("melee vs entering --dice 4,5,5,5", "defender_morale") == "passed");
    // The modifier is to the blow, or to the check of a side that has no blow.
    CHECK(of("melee vs +1 --dice 6,6,4,4,3,3,6,6", "defender_morale") == "failed");
    CHECK(of("melee vs entering +1 --dice 4,5,4,5", "defender_morale") == "passed");
  }

  TEST_CASE("a move checks once at each critical distance that it reaches from beyond") {
    for (const int line : {60, 20, 10}) {
      CAPTURE(line);
      CHECK(of(formatted("move from={} to={} --dice 3,3", line + 2, line - 2), "distance") == std::to_string(line));
      CHECK(of(formatted("move from={} to={} --dice 3,4", line + 2, line), "halted") == "false");
      CHECK(json(formatted("-r brigade move from={} to={}.5", line + 2, line)).at("rolls").items.empty());
      CHECK(json(formatted("-r brigade move from={} to={}", line, line - 2)).at("rolls").items.empty());
    }
    CHECK(of("move column from=21 to=9 --dice 6,6,1,1", "distance") == "10");
    CHECK(of("move from=4 to=0 --dice 1,1", "distance") == "1");
    CHECK(of("move from=4 enter-combat --dice 5,6,6", "distance") == "0");
    CHECK(of("move from=4 --dice 5", "distance") == "1");
    CHECK(of("move from=22.1 --dice 5,6,6", "distance") == "17.1");
    CHECK(of("move entering from=62 --dice 3,3", "distance") == "56");
    CHECK(of("move routed from=18 --dice 4", "distance") == "22");
    CHECK(exit_of("move routed from=18 to=15") == 3);
    CHECK(exit_of("move entering from=3 to=0") == 3);
    CHECK(exit_of("move to=15") == 2);
    CHECK(exit_of("move from=30 to=25 +1") == 2);
  }

  TEST_CASE("odds follow the whole chain, in few paths") {
    // 7+ is 21/36, and 9+ fails 26 times in 36.
    CHECK(chance("-r brigade fire vs tired", "morale", "failed") == "91/216");
    // 8+ is 15/36, and 7+ fails 15 times in 36.
    CHECK(chance("-r brigade melee column vs line", "defender_morale", "failed") == "25/144");
    CHECK(chance("-r brigade move line cowed", "inches", "0") == "1/3");
    // Half the moves reach, and 21 checks in 36 pass.
    CHECK(chance("-r brigade move enter-combat from=4", "distance", "0") == "7/24");
    CHECK(paths("-r brigade fire vs tired") == 3);
    CHECK(paths("-r brigade melee") == 9);
  }

  TEST_CASE("a house file changes cells and adds words, and a bad one is refused") {
    const Folder folder;
    const auto with = [&](std::string_view text) { return " --house " + folder.write("house.toml", text); };
    CHECK(of("orders enter-combat cowed --dice 6,6" + with("cowed.orders.enter-combat = 12"), "passed") == "true");
    CHECK(exit_of("fire mob" + with("fresh.fire.mob = '-'")) == 3);
    CHECK(of("fire vs cover --dice 3,4" + with("modifiers.target.cover = -1"), "hit") == "false");
    for (const char* bad : {"fresh.fire.line = '7+'", "fresh.save-at = [10, 10]", "critical-distances = [10, 20]",
                            "routed.save = 8", "stop-short = 0", "tactics.turns = 0", "fresh.fire.lien = 7"}) {
      CAPTURE(bad);
      CHECK(exit_of("morale" + with(bad)) == 2);
    }
  }
}

}  // namespace volley::test
