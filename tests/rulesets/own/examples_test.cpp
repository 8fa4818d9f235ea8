// The games of examples/games, against values worked out by hand from their rules.

#include <doctest/doctest.h>

#include <algorithm>

#include "support/paths.hpp"
#include "support/volley.hpp"

namespace volley::test {
namespace {

std::string in(std::string_view game, std::string_view line) { return formatted("-r {} {}", example_game(game), line); }

std::string fields(std::string_view game, std::string_view line) {
  const Printed printed = run(in(game, line) + " --json");
  INFO(printed.err);
  REQUIRE_EQ(printed.exit, 0);
  std::string all;
  const Tree tree = from_json(printed.out);
  for (const Tree& each : tree.at("result").items) {
    all += (all.empty() ? "" : " ") + bare(each);
  }
  return all;
}

}  // namespace

TEST_SUITE_BEGIN("own games");

TEST_CASE("each example game is about a hundred lines, and passes its own examples") {
  for (const std::string_view name : example_games) {
    CHECK_LE(std::ranges::count(read_file(example_game(name)), '\n'), 105);
    CHECK(holds(run("rules check " + example_game(name)).out, "Its 3 examples give what they should."));
  }
}

TEST_CASE("hedgerow: the shots are halved twice and then rounded up") {
  // 9 men: 4.5, 2.25, so 3 dice.
  check_refusal(run(in("hedgerow", "fire 5 line men=9 moved disorder=1 vs line -d 1,1")), 4, "1 D6");
  CHECK_EQ(fields("hedgerow", "fire 5 line men=9 moved disorder=1 vs line -d 1,1,4"), "0 0 none");
}

TEST_CASE("hedgerow: a die hits on the shoot number, with -1 beyond 12, and a 6 always hits") {
  CHECK_EQ(chance(in("hedgerow", "fire 12 line men=1 vs line"), "hits", "1"), "1/3");
  CHECK_EQ(chance(in("hedgerow", "fire 12.5 line men=1 vs line"), "hits", "1"), "1/6");
  CHECK_EQ(chance(in("hedgerow", "fire 18 militia men=1 vs line"), "hits", "1"), "1/6");
  CHECK_EQ(chance(in("hedgerow", "fire 1 jaegers men=1 +5 vs line"), "hits", "1"), "5/6");
  // 1/2, and a 1 thrown again.
  CHECK_EQ(chance(in("hedgerow", "fire 1 jaegers men=1 drilled vs line"), "hits", "1"), "7/12");
  check_refusal(run(in("hedgerow", "fire 18.5 line vs line")), 3, "out of reach");
  CHECK_EQ(run(in("hedgerow", "fire 24 jaegers vs line")).exit, 0);
}

TEST_CASE("hedgerow: 1s are thrown again only once, after the first handful") {
  CHECK_EQ(fields("hedgerow", "fire 5 line men=3 drilled vs line -d 1,1,5,1,6,6,6"), "2 0 none");
}

TEST_CASE("hedgerow: saves, losses and nerve") {
  CHECK_EQ(chance(in("hedgerow", "fire 1 jaegers men=1 vs line"), "losses", "1"), "5/12");
  CHECK_EQ(chance(in("hedgerow", "fire 1 jaegers men=1 vs line hedge"), "losses", "1"), "1/3");
  CHECK_EQ(chance(in("hedgerow", "fire 1 jaegers men=1 vs line wall"), "losses", "1"), "1/4");
  // With no men left there is no test.
  CHECK_EQ(fields("hedgerow", "fire 5 line men=3 vs line men=2 -d 5,5,5,1,1,1"), "3 2 none");
  // 2D6 - 1 loss - 1 disorder + 1 against 6: 7 holds, 4 to 6 wavers, 3 runs.
  const std::string one_loss = "fire 5 line men=1 vs line disorder=1 officer -d 5,1,";
  CHECK_EQ(fields("hedgerow", one_loss + "3,4"), "1 1 holds");
  CHECK_EQ(fields("hedgerow", one_loss + "3,3"), "1 1 wavers");
  CHECK_EQ(fields("hedgerow", one_loss + "1,3"), "1 1 wavers");
  CHECK_EQ(fields("hedgerow", one_loss + "1,2"), "1 1 runs");
  CHECK(holds(run(in("hedgerow", one_loss + "1,2")).out, "The target is out."));
  // One loss in 4, and then 2D6 - 1 of 7 or more in 15 of 36.
  CHECK_EQ(chance(in("hedgerow", "fire 1 jaegers men=1 vs militia wall"), "morale", "holds"), "5/48");
}

TEST_CASE("shieldwall: factors go by the enemy, and no total is under 1") {
  // Huscarls have 3 against lancers, who have 4.
  CHECK_EQ(fields("shieldwall", "melee huscarls vs lancers -d 4,3"), "none locked");
  CHECK_EQ(fields("shieldwall", "melee huscarls vs lancers -d 5,3"), "defender recoils");
  CHECK_EQ(fields("shieldwall", "melee slingers flanked overlaps=2 vs fyrd rough flanked overlaps=2 -d 1,1"),
           "none locked");
  CHECK_EQ(fields("shieldwall", "melee slingers rough vs fyrd rough -d 3,3"), "none locked");
  check_refusal(run(in("shieldwall", "melee fyrd overlaps=3 vs fyrd")), 2, "from 0 to 2");
}

TEST_CASE("shieldwall: the first line that fits") {
  CHECK_EQ(fields("shieldwall", "melee huscarls vs slingers flanked -d 6,1"), "defender destroyed");
  CHECK_EQ(fields("shieldwall", "melee huscarls vs slingers -d 6,1"), "defender flees");
  CHECK_EQ(fields("shieldwall", "melee lancers vs slingers -d 2,1"), "defender destroyed");
  CHECK_EQ(fields("shieldwall", "melee lancers vs slingers -d 1,1"), "defender recoils");
  CHECK_EQ(fields("shieldwall", "melee fyrd vs lancers -d 5,6"), "attacker destroyed");
  CHECK_EQ(fields("shieldwall", "melee lancers rough vs huscarls -d 6,6"), "attacker destroyed");
}

TEST_CASE("shieldwall: the odds of a round and of a fight to the finish") {
  CHECK_EQ(chance(in("shieldwall", "melee fyrd vs fyrd"), "outcome", "locked"), "1/6");
  // 4 is doubled by 8 and 9, on either side.
  CHECK_EQ(chance(in("shieldwall", "melee fyrd vs fyrd"), "outcome", "destroyed"), "1/9");
  CHECK_EQ(chance(in("shieldwall", "melee fyrd vs fyrd --finish"), "outcome", "destroyed"), "2/15");
  // With +1, 21 wins, 5 ties and 10 losses.
  CHECK_EQ(chance(in("shieldwall", "melee fyrd uphill vs fyrd --finish"), "loser", "defender"), "21/31");
  CHECK_EQ(fields("shieldwall", "melee fyrd vs fyrd --finish -d 2,2,3,3,1,2"), "attacker recoils");
}

TEST_CASE("danube: the highest column reached, and then the shifts") {
  CHECK_EQ(fields("danube", "attack strength=14 vs resistance=10 -d 3"), "1:1 AR");
  CHECK_EQ(fields("danube", "attack strength=15 vs resistance=10 -d 3"), "3:2 EX");
  CHECK_EQ(fields("danube", "attack strength=15 vs resistance=5 town -d 3"), "3:2 EX");
  CHECK_EQ(fields("danube", "attack strength=90 river vs resistance=10 woods -d 3"), "2:1 DR");
  CHECK_EQ(fields("danube", "attack strength=5 vs resistance=10 -d 5"), "1:2 EX");
  check_refusal(run(in("danube", "attack strength=4 vs resistance=9")), 3, "under 1:2");
  check_refusal(run(in("danube", "attack strength=5 river vs resistance=10")), 3, "under 1:2");
}

TEST_CASE("danube: leaders, and the ends of the table") {
  CHECK_EQ(fields("danube", "attack strength=4 vs resistance=1 leader -d 1"), "4:1 DR");
  CHECK_EQ(fields("danube", "attack strength=3 leader vs resistance=1 -d 6"), "3:1 DE");
  CHECK_EQ(chance(in("danube", "attack strength=3 leader vs resistance=1"), "result", "DE"), "1/3");
  CHECK_EQ(chance(in("danube", "attack strength=1 vs resistance=2 leader"), "result", "AL"), "1/2");
  // The guard on its last step has 4, against the cavalry's 2.
  CHECK_EQ(fields("danube", "attack guard steps=1 vs cavalry -d 2"), "2:1 EX");
}

TEST_CASE("bannerfall: symbols are typed as words or numbers, and shown as words") {
  CHECK_EQ(fields("bannerfall", "battle 1 foot vs horse -d hoof,SABRE,flag"), "2 1");
  CHECK_EQ(fields("bannerfall", "battle 1 foot vs horse -d 3,5,6"), "2 1");
  CHECK(holds(run(in("bannerfall", "battle 1 foot vs horse -d 3,5,6")).out, "hoof sabre flag"));
  check_refusal(run(in("bannerfall", "battle 1 foot vs horse -d hoof,sword,flag")), 2, "no \"sword\"");
  // Two dice, each a boot in 2 of 6.
  CHECK_EQ(chance(in("bannerfall", "battle 2 foot vs foot"), "hits", "2"), "1/9");
  // A flag, and a flag again.
  CHECK_EQ(chance(in("bannerfall", "battle 2 foot general moved vs foot"), "retreats", "1"), "1/36");
}

TEST_SUITE_END();

}  // namespace volley::test
