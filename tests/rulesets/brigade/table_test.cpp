// The brigade game as it is played at the table: loose names, remembered shots, dice by the handful and a short status.

#include <algorithm>

#include "rulesets/brigade/table_top.hpp"
#include "support/child.hpp"
#include "volley/core/text.hpp"

namespace volley::test {
namespace {

constexpr std::string_view three_brigades = R"(
[[brigades]]
name = "Picton"
side = "British"
short = "p"
units = [{ count = 3 }, { name = "Guns", formation = "artillery" }]
[[brigades]]
name = "Hill"
side = "British"
units = [{ count = 2 }]
[[brigades]]
name = "Foy"
side = "French"
units = [{ count = 14 }]
)";

/// b1 and b2 are firing, 15" from the enemy.
struct Firing : Deployed {
  Firing() { enter({"set distance=15", "set b1 b2 firing=yes"}); }
};

bool is_due(const TableTop& game, std::string_view command) {
  const Tree due = game.state().at("due");
  return std::ranges::any_of(due.items, [&](const Tree& each) { return each.at("command").text == command; });
}

std::string odds_of(const TableTop& game, const std::string& line, std::string_view name, std::string_view value) {
  return chance(formatted("-g {} {}", game.file(), line), name, value);
}

}  // namespace

TEST_SUITE_BEGIN("brigade at the table");

TEST_CASE("brigade: a side, all or a run stands for those of its units that can act") {
  const TableTop game(three_brigades);
  game.enter({"orders british advance --dice 6,6,6,6,6,6,6,6,6,6,6,6"});
  CHECK(game.of("h2", "order") == "advance");
  CHECK(game.of("f1", "order") == "null");

  game.enter({"deploy hill", "deploy all"});
  CHECK(game.of("Picton", "stage") == "fresh");
  CHECK(game.of("Foy", "stage") == "fresh");
  CHECK(game.forbids("deploy all", "deployed already"));

  CHECK(holds(game.run("deploy p2-p4 square").out, "Left out: Guns is artillery"));
  CHECK(game.of("p3", "formation") == "square");
  CHECK(game.forbids("deploy guns p1 square", "is artillery"));

  game.enter({"orders f11-f14 open-fire --dice 6,6,6,6,6,6,6,6", "orders f1 to f2 retreat --dice 6,6,6,6"});
  CHECK(game.of("f10", "firing") == "false");
  CHECK(game.of("f14", "firing") == "true");
  CHECK(game.of("f2", "order") == "retreat");
}

TEST_CASE("brigade: a unit fires at its last target, and each of a brigade at its own") {
  const Firing game;
  check_refusal(game.run("fire b1"), 2, "Name the target of b1");
  CHECK(holds(game.run("fire b1 r3 --dice 1,1").out, "The game has the range as 15\"."));
  game.enter({"fire b2 r4 --dice 1,1", "next"});
  CHECK(is_due(game, "fire b1 r3"));
  CHECK(holds(game.summary("fire b1 --dice 6,6,6,6"), "b1 hit r3"));
  CHECK_FALSE(is_due(game, "fire b1 r3"));
  game.enter({"next"});
  const std::string both = game.summary("fire blue --dice 6,6,6,6,6,6,6,6");
  CHECK((holds(both, "b1 hit r3") && holds(both, "b2 hit r4")));
}

TEST_CASE("brigade: those of a brigade that have no last target are left out of its fire") {
  const Firing game;
  check_refusal(game.run("fire blue"), 2, "Name the target");
  game.enter({"fire b1 r3 --dice 1,1", "next"});
  const Printed one = game.run("fire blue --dice 1,1");
  CHECK((one.exit == 0 && holds(one.out, "Left out: b2 has no target yet.") && holds(one.out, "b1 missed.")));

  game.enter({"fire b2 r4 --dice 1,1", "next", "orders b3 open-fire --dice 6,6"});
  // Two shots, each of which misses 5/12 of the time.
  CHECK(odds_of(game, "fire blue", "hit", "false") == "25/144");
  check_refusal(game.run("fire b3"), 2, "Name the target of b3");
  const Printed two = game.run("fire blue --dice 1,1,1,1");
  CHECK((two.exit == 0 && holds(two.out, "b3 has no target yet.") && holds(two.out, "b1 and b2 missed.")));
  CHECK(game.summary("fire b3 r5 --dice 1,1") == "b3 missed.");
}

TEST_CASE("brigade: a measured range overrules the line until either unit moves") {
  const Firing game;
  game.enter({"fire b1 r9 19 --dice 1,1", "next"});
  CHECK(holds(game.run("status").out, "b1 to r9 19\""));
  CHECK(holds(game.run("fire b1 --dice 1,1").out, "the range as 19\""));
  game.enter({"next", "set r9 order=retreat", "move r9 --dice 2"});
  CHECK(holds(game.run("fire b1 --dice 1,1").out, "the range as 17\""));
  game.enter({"next", "set distance=none"});
  const Printed unknown = game.run("fire b1 --dice 1,1");
  CHECK((unknown.exit == 0 && !holds(unknown.out, "range")));
}

TEST_CASE("brigade: the odds for several units are exact where no saving throw can change them") {
  const Firing game;
  // 7+ is 7/12 on 2D6, for a fresh advance, a line's shot and a morale check.
  CHECK(odds_of(game, "orders b3-b5 advance", "passed", "true") == "343/1728");
  CHECK(odds_of(game, "fire b1 b2 vs r1 r2", "hit", "false") == "25/144");
  // Each shot breaks its target 7/12 x 5/12 of the time, and so not 109/144.
  CHECK(odds_of(game, "fire b3 b4 vs r1", "morale", "failed") == "8855/20736");
  // A line strikes on 9+, which is 5/18.
  CHECK(odds_of(game, "melee b3 b4 vs r1 r2", "attacker_scores", "false") == "169/324");
  CHECK(odds_of(game, "move b3 b4", "inches", "6") != "0");

  game.enter({"set red failures=9"});
  CHECK(holds(game.run("melee b3 b4 vs r1 r2 --odds").out, "estimate"));
}

TEST_CASE("brigade: a unit that is added is fresh, and one that is removed leaves no melee") {
  const Firing game;
  game.enter({"set b1 formation=square level=mob", "set b1 distance=5", "add like b1"});
  CHECK(game.of("b11", "formation") == "square");
  CHECK(game.of("b11", "firing") == "false");
  CHECK(game.of("b11", "distance") == "15");

  game.enter({"set b3 melee=r1", "set b4 melee=r2", "remove b3"});
  CHECK(game.of("r1", "melee") == "null");
  CHECK(game.of("r2", "melee") == "b4");
  CHECK(game.of("blue", "failures") == "0");
  CHECK(game.forbids("remove red", "would leave red with no unit"));
}

TEST_CASE("brigade: a brigade goes with its last unit") {
  const TableTop game(three_brigades);
  game.enter({"remove picton", "deploy british"});
  CHECK(game.state().at("brigades").items.size() == 2);
  CHECK(game.of("Hill", "stage") == "fresh");
  CHECK(game.of("f1", "formation") == "march-column");
}

TEST_CASE("brigade: the status of twenty brigades fits one screen in mid-battle") {
  std::string roster = "apart = 16\n";
  for (int number = 0; number < 20; ++number) {
    roster += formatted(
        "[[brigades]]\nname = \"Brigade {0}\"\nside = \"{1}\"\nstage = \"fresh\"\n"
        "units = [{{ name = \"Foot {0}\", count = 5 }}]\n",
        static_cast<char>('A' + number), number < 10 ? "North" : "South");
  }
  const TableTop game(roster);
  game.enter({"auto north", "auto south", "next --force", "auto north"});
  const std::string page = game.run("status").out;
  CHECK(std::ranges::count(page, '\n') <= 23);
  CHECK(std::ranges::all_of(split(page, '\n'), [](std::string_view line) { return width(line) <= 80; }));
}

TEST_CASE("brigade: a turn at the terminal") {
  const Folder home;
  Child volley(home, "volley -r brigade new clash.volley >/dev/null && exec volley play clash.volley");
  volley.until("[next]> ");
  const auto enter = [&](const std::string& keys, std::string_view next) {
    volley.type(keys + '\r');
    return volley.until(next);
  };
  enter("deploy all", "[next]> ");
  enter("set distance=15", "[next]> ");
  enter("dice mine", "[next]> ");
  CHECK(holds(enter("orders b1-b4 open-fire", "them): "), "8 D6 for \"open-fire\" by b1 to b4 in turn, need 4+"));
  CHECK(holds(enter("34 56 11 25", "[next]> "), "b3 failed"));
  enter("set r1 level=mob", "[next]> ");
  enter("fire b1", "Target of b1: ");
  enter("r1", "them): ");
  CHECK(holds(enter("66", "them): "), "r1 morale"));
  CHECK(holds(enter("1 1", "[next]> "), "r1 runs"));
  enter("", "[move r1]> ");
  enter("", "them): ");
  CHECK(holds(enter("1 2", "[next]> "), "fell back 3\" to 18\""));
  volley.type("quit\r");
  CHECK(volley.finish().exit == 0);
}

TEST_SUITE_END();

}  // namespace volley::test
