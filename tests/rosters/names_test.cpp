// Names that recur or are words of the rules, and the lists of units.

#include <doctest/doctest.h>

#include <algorithm>

#include "support/volley.hpp"
#include "volley/core/text.hpp"

using namespace volley;
using namespace volley::test;

namespace {

/// North has n1 to n7, and South s1 to s4.
constexpr std::string_view namesakes = R"([[side]]
name = "North"
[[side.division]]
name = "Reserve"
units = [{ name = "Battery", weapon = "heavy-gun" }, { name = "Foot", count = 3 }, { name = "Square" }, { name = "All" },
         { name = "42" }]
[[side]]
name = "South"
[[side.division]]
name = "Reserve"
units = [{ name = "Battery", weapon = "light-gun" }, { name = "Foot", count = 2 }, { name = "Jagers #2" }]
)";

std::string value_of(const SavedGame& game, std::size_t unit, std::string_view key) {
  return bare(game.state().at("units").items[unit].at(key));
}

}  // namespace

TEST_SUITE_BEGIN("rosters");

TEST_CASE("a name that recurs is told apart by the short name, and is never guessed at") {
  const SavedGame game("-r powder --seed 1", namesakes);
  CHECK_EQ(value_of(game, 0, "name"), "Battery (n1)");
  CHECK_EQ(value_of(game, 7, "name"), "Battery (s1)");
  CHECK_EQ(value_of(game, 7, "division"), "South Reserve");
  check_refusal(game.run("set battery hits=1"), 2, "could be n1 or s1");
  check_refusal(game.run("set foot 1 hits=1"), 2, "could be n2 or s2");
  check_refusal(game.run("set foot hits=1"), 2, "could be n2 or s2");
  check_refusal(game.run("set foot 1 to foot 3 hits=1"), 2, "could be n2 or s2");
  check_refusal(game.run("set reserve rating=5"), 2, "North Reserve or South Reserve");
  check_refusal(game.run("set all hits=1"), 2, "type n6");
  check_refusal(game.run("add Battery like n2"), 2, "attery");

  game.play("set s1 hits=1");
  game.play("set foot 3 hits=2");
  CHECK_EQ(value_of(game, 0, "hits"), "0");
  CHECK_EQ(value_of(game, 7, "hits"), "1");
  CHECK_EQ(value_of(game, 3, "hits"), "2");
  CHECK_EQ(game.script("set jagers #2 hits=1\n").exit, 0);
  CHECK_EQ(value_of(game, 10, "hits"), "1");
}

TEST_CASE("each of two units of one name keeps its own target and range") {
  const SavedGame game("-r powder --seed 1", namesakes);
  game.play("fire n1 s2 9 --force");
  CHECK(holds(game.run("fire n1 --odds --force").out, "Foot 1 (s2)"));
  CHECK_EQ(game.run("fire s1 --odds --force").exit, 2);
}

TEST_CASE("a word that is also a name is the word only when the troops are named without it, and that is said") {
  const SavedGame game("-r powder --seed 1", namesakes);
  check_refusal(game.run("form square column --force"), 2, "short names, such as n5");
  const Printed formed = game.run("form n2 square --force");
  CHECK(holds(formed.out, "not for the name of n5"));
  CHECK_EQ(value_of(game, 1, "formation"), "square");
  CHECK_EQ(value_of(game, 4, "formation"), "line");
  game.play("set square hits=1");
  CHECK_EQ(value_of(game, 4, "hits"), "1");
}

TEST_CASE("names of real forces load in every rule set") {
  const Folder folder;
  std::string sheet = "side,group,name\n";
  for (const std::string_view side : {"North", "South"}) {
    for (const std::string_view group : {"1", "Artillery", "Line"}) {
      for (const std::string_view name : {"Militia", "Dragoons", "Artillery", "Line", "1st", "95", "#2", "Hussars"}) {
        sheet += formatted("{},{},{}\n", side, group, name);
      }
    }
  }
  const std::string roster = folder.write("r.csv", sheet);
  for (const std::string_view rules : {"brigade", "skirmish", "1812", "powder"}) {
    const Printed printed = run(formatted("-r {} rules check --roster {}", rules, roster));
    INFO(printed.err);
    CHECK(holds(printed.out, " 48 "));
  }
  const std::string column = folder.write("c.csv", "name,count\nLine,10\nLine,10\nGunners,5\nGunners,5\nMilitia\n");
  CHECK(holds(run("rules check --roster " + column).out, "Read 7 units."));
}

TEST_CASE("status gives a row for each unit that is named and in view") {
  const SavedGame game("-r powder --seed 1", namesakes);
  const std::string all = game.run("status --format csv").out;
  CHECK(all.starts_with("side,division,name,short,type,weapon,"));
  CHECK_EQ(std::ranges::count(all, '\n'), 12);
  CHECK(holds(all, "\nSouth,South Reserve,Battery,s1,artillery,light-gun,"));
  CHECK_EQ(std::ranges::count(game.run("status south n1 --format csv").out, '\n'), 6);

  const SavedGame hiding("-r 1812 --seed 1",
                         "attacker = 'A'\n[[army]]\nname = 'A'\nstands = [{ name = '=Foot' }]\n[[army]]\nname = 'B'\n"
                         "stands = [{ name = 'Levy' }, { name = 'Scouts', place = 'hidden' }]");
  CHECK(holds(hiding.run("status --format csv").out, "Scouts"));
  CHECK(holds(hiding.run("status --format csv").out, ",'=Foot,"));
  for (const char* view : {"players", "for A"}) {
    const std::string seen = hiding.run(formatted("status {} --format csv", view)).out;
    CHECK(holds(seen, "Levy"));
    CHECK_FALSE(holds(seen, "Scouts"));
  }
}

TEST_CASE("sheet units has a card for each unit, with its short name and values") {
  const SavedGame game("-r powder --seed 1", namesakes);
  game.play("set s1 save=2");
  const Tree page = game.play("sheet units");
  REQUIRE_EQ(page.at("blocks").items.size(), 11);
  const Tree& card = page.at("blocks").items[7];
  CHECK_EQ(card.at("card").text, "s1: Battery");
  CHECK(holds(to_json(card), R"(["weapon","light-gun"])"));
  CHECK(holds(to_json(card), R"(["save","2+"])"));
  for (const char* format : {"text", "md", "html"}) {
    CHECK(holds(game.run(formatted("sheet units --format {}", format)).out, "s1: Battery"));
  }

  const Folder folder;
  const std::string roster = folder.write("r.csv", "brigade,name\nred,<b>Foot\nblue,Horse\n");
  CHECK(holds(run("-r brigade sheet units --format html --roster " + roster).out, "r1: &lt;b&gt;Foot"));
  CHECK_EQ(json("-r brigade sheet units").at("blocks").items.size(), 20);
  check_refusal(run("-r peninsula sheet units"), 2, "no list of units");
}

TEST_SUITE_END();
