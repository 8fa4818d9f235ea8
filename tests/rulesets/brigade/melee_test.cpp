// All the melees of a turn are fought at once.

#include "rulesets/brigade/table_top.hpp"

namespace volley::test {
namespace {

using Lines = std::initializer_list<std::string_view>;

/// Plays two melees in each order, and checks each game.
void in_either_order(Lines before, std::string_view one, std::string_view other, void (*check)(const TableTop&)) {
  for (const auto& [first, second] : {std::pair(one, other), std::pair(other, one)}) {
    INFO("first: ", std::string(first));
    const Deployed game;
    game.enter(before);
    game.enter({first, second});
    check(game);
  }
}

}  // namespace

TEST_SUITE("brigade") {
  TEST_CASE("a lone unit strikes each attacker in the formation that it began with") {
    // A fresh line hits on 9, and a mob on 10.
    in_either_order({"set b1 contact=yes", "set b2 contact=yes"}, "melee b1 r1 -d 6,6,1,1,1,1",
                    "melee b2 r1 -d 1,1,4,5,1,1", [](const TableTop& game) {
                      CHECK(game.of("r1", "level") == "mob");
                      CHECK(game.of("b2", "level") == "mob");
                      game.enter({"next"});
                      CHECK(bare(game.play("melee b2 -d 1,1,4,5").at("result").at("defender_scores")) == "false");
                    });
    const Deployed game;
    game.enter({"set b1 contact=yes", "set b2 contact=yes", "melee b1 b2 vs r1 -d 6,6,1,1,1,1,1,1,4,5,1,1"});
    CHECK(game.of("b2", "level") == "mob");
  }

  TEST_CASE("a unit that breaks still trades blows with its other attacker") {
    in_either_order({"set b1 melee=r1", "set b2 melee=r1", "set r1 level=mob"}, "melee b1 -d 6,6,1,1,1,1",
                    "melee b2 -d 6,6,5,5,1,1,1,1", [](const TableTop& game) {
                      CHECK(game.of("b2", "level") == "mob");
                      CHECK(game.of("red", "failures") == "2");
                      CHECK(game.summary("next") == "Turn 2. May rally: b2, r1. To run: r1.");
                    });
  }

  TEST_CASE("naming the lone unit fights its attackers one by one") {
    const Deployed game;
    game.enter({"set b1 melee=r1", "set b2 melee=r1", "melee r1 -d 1,1,1,1"});
    CHECK(game.forbids("next", "b2 with r1"));
    CHECK(game.summary("melee r1 -d 1,1,1,1") == "r1 fought b2, with no hits.");
    CHECK(game.forbids("melee r1", "has fought"));
  }

  TEST_CASE("a shift in one melee changes no number in another") {
    // Fresh, r2 hits on 9 and holds on 7. Tired, it would need 10 and 9.
    in_either_order({"set b1 melee=r1", "set b2 melee=r2", "set red failures=9"}, "melee b1 -d 6,6,1,1,1,1,1,1",
                    "melee b2 -d 6,6,4,5,3,4,1,1", [](const TableTop& game) {
                      CHECK(game.of("red", "stage") == "tired");
                      CHECK(game.of("r2", "level") == "steady");
                      CHECK(game.of("b2", "level") == "mob");
                    });
  }

  TEST_CASE("a rout in one melee does not end the battle before the others are fought") {
    in_either_order({"set blue stage=cowed failures=4", "set red stage=cowed failures=4", "set b1 contact=yes",
                     "set r2 contact=yes"},
                    "melee b1 r1 -d 6,6,1,1,1,1,1,1", "melee r2 b2 -d 6,6,1,1,1,1,1,1",
                    [](const TableTop& game) { CHECK(game.forbids("next", "nobody wins")); });
  }

  TEST_CASE("a unit that is charged as it charges makes its own attack, once") {
    in_either_order({"set b1 contact=yes", "set r1 contact=yes level=mob"}, "melee b1 r1 -d 6,6,1,1,1,1",
                    "melee r1 b2 -d 5,5,1,1,1,1", [](const TableTop& game) {
                      CHECK(game.of("r1", "level") == "running");
                      CHECK(game.of("b2", "level") == "mob");
                      CHECK(game.forbids("melee r1 b3", "has fought"));
                      game.enter({"next"});
                    });
  }

  TEST_CASE("two units that charge each other fight once") {
    const Deployed game;
    game.enter({"set b1 contact=yes level=mob", "set r1 contact=yes", "melee b1 r1 -d 1,1,6,6,1,1"});
    CHECK(game.forbids("melee r1 b1", "has fought"));
    game.enter({"next"});
  }
}

}  // namespace volley::test
