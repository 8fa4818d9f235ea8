// What makes the game quick at the table. The ready armies have muskets in a1-a5 and b1-b5, and guns in a11 and b11.

#include <initializer_list>

#include "rulesets/1812/field.hpp"
#include "support/child.hpp"

namespace volley::test::war1812 {
namespace {

using Lines = std::initializer_list<const char*>;

void play_all(const SavedGame& game, Lines lines) {
  for (const char* line : lines) {
    game.play(line);
  }
}

std::string armies(std::string_view first, std::string_view second, int count = 3, std::string_view more = "") {
  return formatted(R"(attacker = "{0}"
weather = "fair"
[[army]]
name = "{0}"
stands = [{{ name = "Line", count = {2} }}]
[[army]]
name = "{1}"
stands = [{{ name = "Foot", count = {2} }}, {3}]
)",
                   first, second, count, more);
}

std::string first_names(const std::string& roster) {
  const std::vector<Tree> stands = SavedGame("-r 1812", roster).state().at("stands").items;
  return stands[0].at("short").text + ' ' + stands[3].at("short").text;
}

/// The row of a stand in the status.
std::string row_of(const SavedGame& game, const std::string& name) {
  const std::string page = game.run("status " + name).out;
  const std::size_t start = page.find("  " + name + ' ');
  return start == std::string::npos ? "" : page.substr(start, page.find('\n', start) - start);
}

void check_fits(const std::string& page) {
  CAPTURE(page);
  CHECK(std::ranges::count(page, '\n') <= 23);
  CHECK(std::ranges::all_of(split(page, '\n'), [](std::string_view line) { return width(line) <= 80; }));
}

}  // namespace

TEST_SUITE_BEGIN("1812");

TEST_CASE("1812: no two armies get each other's initial for their short names") {
  CHECK(first_names(armies("British", "Americans")) == "b1 a1");
  CHECK(first_names(armies("The British", "The Americans")) == "b1 a1");
  CHECK(first_names(armies("Blue", "Red")) == "a1 b1");
}

TEST_CASE("1812: runs, counted groups and all leave out the stands that cannot act") {
  const Field field;
  field.moves();
  CHECK(field.says("move a1-a3", "Infantry-1, Infantry-2 and Infantry-3 may move"));
  CHECK(field.says("move infantry", "Infantry-4 and Infantry-5 may move"));
  CHECK(field.forbids("move a1 to a4", "None of those stands"));
  CHECK(field.says("move all", "a6 to a10 and a12 may move"));
  play_all(field, {"next fire --dice 9,2", "fire a1 b1 8 --dice 1,9"});
  field.check_like("fire infantry at b1 8", "fire 8 supports=3");
}

TEST_CASE("1812: a range and a target are remembered, and due") {
  const Field field;
  field.shooting();
  play_all(field, {"fire a1 a2 vs b1 8 --dice 1,9", "next"});
  field.check_like("fire b1 a1", "fire 8");
  // Only the shooter's range was measured.
  check_refusal(field.run("fire b1 a2"), 2, "The range is missing");
  field.shooting();
  CHECK(field.due() == "fire a1 b1, next");
  field.check_like("fire a1", "fire 8");
  field.play("fire a1 13 --dice 1,9");
  CHECK(field.due() == "next");
  CHECK(holds(field.run("status").out, "a1 to b1 13\""));
  check_refusal(field.run("fire a3"), 2, "Name the target");
}

TEST_CASE("1812: whatever may move a stand makes its ranges unknown") {
  for (const char* move : {"move b1 --force", "recoil b1", "fire a2 b1 3 --dice 5,4", "melee a2 b1 --force --dice 4,5",
                           "fall-back b1 --force", "breakthrough a1 --force", "crew b1 a11 --force", "set b1 moved=yes",
                           "set b1 cover=soft", "set b1 place=reserve", "set a2 locked-with=b1"}) {
    CAPTURE(move);
    const Field field;
    field.shooting();
    field.play("fire a1 b1 8 --dice 1,9");
    CHECK(holds(field.run("status").out, "Ranges"));
    field.play(move);
    CHECK_FALSE(holds(field.run("status").out, "Ranges"));
  }
}

TEST_CASE("1812: no remembered shot names a secret stand") {
  const Field field;
  play_all(field, {"hide a10 --force", "next --dice 2,9,5", "next fire --dice 2,9",
                   "fire b10 a10 20 --force --dice 1,3,1,1,1"});
  CHECK(field.of("a10", "place") == "hidden");
  CHECK_FALSE(holds(field.run("status players").out, "a10"));
  check_refusal(field.run("fire b10 --odds"), 2, "Name the target");
  play_all(field, {"fire b1 a1 8 --dice 1,9", "set a1 place=hidden"});
  check_refusal(field.run("fire b1 --odds"), 2, "Name the target");
}

TEST_CASE("1812: a secret stand shows in no status of the players, however it is folded or asked for") {
  const auto views = [](std::string_view more, Lines first) {
    const SavedGame game("-r 1812 --seed 1", armies("Americans", "British", 50, more));
    play_all(game, first);
    play_all(game, {"next --dice 2,9,5,5", "move foot", "next fire --dice 2,9", "fire foot a1 8 --dice 1,10"});
    std::string all;
    for (const char* line : {"status players", "status players british", "status players all", "status players b51",
                             "status players foot", "status players lurker", "status players lurkr", "log players"}) {
      const Printed printed = game.run(line);
      all += printed.out + printed.err;
    }
    return all;
  };
  const std::string plain = views("", {});
  CHECK(views(R"({ name = "Lurker", place = "hidden" })", {}) == plain);
  CHECK(views(R"({ name = "Foot-51", place = "reserve" })", {}) == plain);
  CHECK(views(R"({ name = "Lurker", place = "hidden" })", {"add like lurker", "remove b51"}) == plain);
}

TEST_CASE("1812: a counted group that is wholly secret can be brought on") {
  const Field field;
  play_all(field, {"hide b7-b8", "next --dice 9,2,5", "fire mohawk-party at a1 3 --dice 1,10"});
  CHECK(field.of("b8", "place") == "table");
}

TEST_CASE("1812: a stand's row says what bears on the step") {
  const Field field;
  field.moves();
  play_all(field, {"move a1 soft-cover", "move a2 quick", "move a11 limber"});
  CHECK(holds(row_of(field, "a1"), "soft, moved"));
  CHECK(holds(row_of(field, "a2"), "4 musket, rushing"));
  CHECK(holds(row_of(field, "a11"), "limbered, moved"));
  // 1 for being bombarded, and 2 for the general.
  play_all(field, {"set b1 bombarded=yes", "set b12 fate=destroyed", "next melee", "melee a3 b3 --dice 5,5"});
  CHECK(holds(row_of(field, "a3"), "vs b3, 1 tie"));
  field.play("set phase=first-fires");
  CHECK(holds(row_of(field, "b1"), "fire -3"));
  check_fits(field.run("status").out);
}

TEST_CASE("1812: the status of 100 stands fits a screen") {
  const SavedGame game("-r 1812 --seed 1", armies("Americans", "British", 50));
  play_all(game, {"next --dice 9,2,5,5", "move americans", "hide b40-b45 --force", "next fire --dice 9,2"});
  for (int stand = 1; stand < 30; stand += 2) {
    game.play(formatted("fire a{0} b{0} 8 --dice 1,9", stand));
  }
  game.play("next melee");
  for (int stand = 2; stand < 30; stand += 2) {
    game.play(formatted("melee a{0} b{0} --dice 5,5", stand));
  }
  check_fits(game.run("status").out);
  check_fits(game.run("status players").out);
  CHECK(holds(game.run("status").out, "vs b2, 1 tie"));
}

TEST_CASE("1812: a stand is added fresh with a gun of its own, and removed as no loss") {
  const Field field;
  field.melee();
  play_all(field, {"set a11 bombarded=yes limbered=yes", "add Siege like a11", "melee a1 b1 --dice 5,5",
                   "melee a2 b2 --dice 5,5", "remove a1"});
  CHECK(field.of("a13", "bombarded") == "false");
  CHECK(bare(field.stand("a13").at("gun").at("crew")) == "Siege");
  CHECK(bare(field.stand("a13").at("gun").at("limbered")) == "false");
  CHECK(field.of("b1", "ties") == "0");
  CHECK(field.of("b2", "locked_with") == "Infantry-2");
  CHECK(bare(field.state().at("armies").items[0].at("losses")) == "0");
  // Twelve stands break at 5 losses, and eleven at 4.
  field.play("set b3-b6 fate=destroyed");
  CHECK(field.forbids("remove b7", "its losses break it"));
  CHECK(field.forbids("remove americans", "with no stand"));
}

TEST_CASE("1812: odds are given out of turn, and while a choice waits") {
  const Field field;
  field.melee();
  field.play("melee a1 vs b1 flanked --dice 6,6");
  for (const char* line : {"melee a2 b2", "fire a1 b2 4", "orders british", "initiative", "weather", "setup", "next"}) {
    CAPTURE(line);
    CHECK(field.run(std::string(line) + " --odds").exit == 0);
    CHECK(field.run(line).exit == 3);
  }
}

TEST_CASE("1812: a whole turn at a terminal, with Enter and bare answers") {
  const Field field;
  const Folder home;
  Child volley(home, "exec volley play -g " + field.file());
  const auto enter = [&](const std::string& keys, std::string_view next) {
    volley.type(keys + '\r');
    return volley.until(next);
  };
  volley.until("setting up [next]> ");
  enter("dice mine", "[next]> ");
  enter("", "initiative, British");
  enter("9 2", "actions, Americans");
  enter("4", "turn 1, Americans, 4 actions [next]> ");
  enter("move a1-a3", "3 actions [next]> ");
  enter("5", "turn 1, British, 5 actions [next]> ");
  enter("9 2", "turn 1, Americans fire [next]> ");
  enter("fire a1 b1 flanked", "Range from Infantry-1 to Foot-1, in inches: ");
  enter("4", "shooter");
  enter("6 6", "turn 1, choose> ");
  CHECK(holds(enter("destroyed", "[next]> "), "Foot-1 is destroyed"));
  enter("", "British fire [next]> ");
  enter("", "turn 1, melee [next]> ");
  enter("melee a2 b2", "attacker");
  enter("5 5", "[next]> ");
  enter("", "initiative, British");
  enter("2 9", "actions, British");
  enter("7", "turn 2, British, 7 actions [next]> ");
  volley.type("quit\r");
  CHECK(volley.finish().exit == 0);
}

}  // namespace volley::test::war1812
