// The skirmish as it is played at the table: remembered shots, dice by the handful, bare answers and a short status.

#include "rulesets/skirmish/support.hpp"
#include "support/child.hpp"
#include "volley/core/text.hpp"

namespace volley::test::skirmish {
namespace {

/// Plain has shot at Third, at 8", and is loaded for the next turn.
struct AfterShot : Table {
  AfterShot() { all({"fire r3 b3 8 --dice 1,1", "next", "set r3 loaded=yes"}); }

  [[nodiscard]] bool is_due(std::string_view command) const {
    const Tree due = state().at("due");
    return std::ranges::any_of(due.items, [&](const Tree& each) { return each.at("command").text == command; });
  }
};

}  // namespace

TEST_SUITE_BEGIN("skirmish at the table");

TEST_CASE("skirmish: resting is the same as rested") {
  // A musket at 8" needs 4, and 3 with the rest.
  CHECK(chance("-r skirmish fire 8 resting", "hit", "true") == "2/3");
  CHECK(chance("-r skirmish fire 8 resting rested", "hit", "true") == "2/3");
  CHECK(Table().result("fire r3 b3 8 resting --dice 3,1", "hit") == "true");
  CHECK(Table("fire.firer.resting = 2").result("fire r3 b3 8 resting --dice 2,1", "hit") == "true");
}

TEST_CASE("skirmish: a man shoots again at his last target and range, and is shot back at") {
  const AfterShot table;
  CHECK(table.is_due("fire r3 b3"));
  CHECK(holds(table.run("fire r3 --dice 1,1").out, "Plain at Third, musket at 8\""));
  CHECK(holds(table.run("fire b3 r3 --dice 1,1").out, "The game has the range as 8\"."));
  table.refuses("fire r5 b3", "does not know it from Big to Third", 2);
  table.refuses("fire r5", "Name the target of Big", 2);
}

TEST_CASE("skirmish: a range is forgotten when either man may have moved") {
  for (const std::string_view line :
       {"move r3 --dice 1", "move b3 --dice 1", "orders b3 --dice 1", "witness b3 --force", "set b3 deed=moved",
        "melee b3 r5 --dice 5,5", "melee r5 b3 --dice 9,1,1,1", "set b3 contact=r5"}) {
    CAPTURE(std::string(line));
    const AfterShot table;
    table.all({line, "next --force"});
    CHECK_FALSE(table.is_due("fire r3 b3"));
    table.refuses("fire r3", "does not know it from Plain to Third", 2);
  }
  const AfterShot table;
  table.all({"move b3 --dice 6", "move b1 --dice 1", "next"});
  CHECK(table.is_due("fire r3 b3"));
}

TEST_CASE("skirmish: the range to a squad holds until one of its men moves") {
  const Table table;
  table.all({"fire blue red 8 --dice 1,1,1,1,1,1", "next", "reload all", "next"});
  CHECK(holds(table.run("fire blue --dice 1,1,1,1,1,1").out, "blue at red, 8\""));
  table.all({"move r1", "next", "reload b1-b3", "next"});
  table.refuses("fire blue", "does not know it", 2);
}

TEST_CASE("skirmish: odds are given for men who have had their turn") {
  const Table table;
  table.all({"fire blue red 8 --dice 1,1,1,1,1,1", "initiative --dice 1,2", "move r3 --dice 6"});
  const std::string game = "-g " + table.file();
  // Three muskets at 8" each miss half the time.
  CHECK(chance(game + " fire blue", "hit", "false") == "1/8");
  CHECK(chance(game + " move r3", "passed", "true") == "2/3");
  CHECK(chance(game + " initiative", "side", "red") == "1/2");
  table.refuses("fire r1 b1 8 --odds", "has no musket or rifle");
}

TEST_CASE("skirmish: bare names answer the question of who saw an officer die") {
  const Table table;
  CHECK(table.script("fire b1 r1 4 --dice 6,6\nplain big\n").exit == 0);
  CHECK(table.of("r3", "lost_next") == "cowering");
  CHECK(table.of("r4", "lost_next") == "no");
  CHECK(table.state().at("fallen").items.empty());
}

TEST_CASE("skirmish: no die is asked for a shot that a kill could spare") {
  const Table table;
  // Émile kills Plain, so Иван keeps his shot, and the next die is Third's.
  CHECK(table.script("dice mine\nfire blue vs r3 r4 4\n6\n6\n1\n1\n").exit == 0);
  CHECK(table.of("b2", "deed") == "nothing");
  CHECK(table.of("b3", "deed") == "shot");
  CHECK(table.of("r4", "wounds") == "0");
}

TEST_CASE("skirmish: a man who is added is fresh, and one who is removed is no loss") {
  const Table table;
  table.all({"set r4 wounds=2 loaded=no", "add Recruit like r4"});
  CHECK(table.of("r7", "name") == "Recruit");
  CHECK(table.of("r7", "weapon") == "rifle");
  CHECK(table.of("r7", "wounds") == "0");
  CHECK(table.of("r7", "to_load") == "0");

  table.all({"melee r3 b1 --dice 5,5", "set r5 contact=b2", "remove r3"});
  const Tree contacts = table.state().at("contacts");
  REQUIRE(contacts.items.size() == 1);
  CHECK(table.state().at("fought").items.empty());
  CHECK(holds(table.run("melee r5 --dice 5,5").out, "Big against Иван Петров"));
  table.refuses("remove blue", "would leave blue with nobody on the table");
}

TEST_CASE("skirmish: the status of twenty squads fits one screen in mid-fight") {
  std::string roster;
  for (int number = 0; number < 20; ++number) {
    roster += formatted("[[squads]]\nname = \"{}-squad\"\nside = \"{}\"\ncount = 5\ncover = \"{}\"\n",
                        static_cast<char>('e' + number), number < 10 ? "North" : "South", number % 2 ? "soft" : "hard");
  }
  const SavedGame game("-r skirmish --seed 1", roster);
  game.play("fire north south 4");
  game.play("auto south 4");
  const std::string page = game.run("status").out;
  CHECK(std::ranges::count(page, '\n') <= 23);
  CHECK(std::ranges::all_of(split(page, '\n'), [](std::string_view line) { return width(line) <= 80; }));
}

TEST_CASE("skirmish: a turn at the terminal") {
  const Folder home;
  home.write("men.toml", two_squads);
  Child volley(home, "volley -r skirmish new mill.volley --roster men.toml >/dev/null && exec volley play mill.volley");
  volley.until("[next]> ");
  const auto enter = [&](const std::string& keys, std::string_view next) {
    volley.type(keys + '\r');
    return volley.until(next);
  };
  enter("dice mine", "[next]> ");
  enter("fire emile at captain", "in inches: ");
  CHECK(holds(enter("4", "it): "), "need 2+"));
  enter("6", "it): ");
  enter("6", "witness> ");
  CHECK(holds(enter("nobody", "[next]> "), "Nobody saw it."));
  CHECK(holds(enter("move r3-r5", "them): "), "3 D6 for the response of r3, r4 and r5 (4 or less)"));
  CHECK(holds(enter("1 6 2", "[next]> "), "Marksman fails to respond"));
  enter("charge wild third", "[melee r6 b3]> ");
  enter("", "them): ");
  CHECK(holds(enter("1 5", "[next]> "), "A tie"));
  CHECK(holds(enter("", "[melee r6 b3]> "), "Turn 2"));
  volley.type("quit\r");
  CHECK(volley.finish().exit == 0);
}

TEST_SUITE_END();

}  // namespace volley::test::skirmish
