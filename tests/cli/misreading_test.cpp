// Input that could be taken for something that the player did not mean.

#include <doctest/doctest.h>

#include "support/fake_console.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"

using namespace volley;
using namespace volley::test;

namespace {

void check_advice(std::string_view line, std::initializer_list<std::string_view> parts) {
  CAPTURE(std::string(line));
  for (const std::string_view part : parts) {
    check_refusal(run(line), 2, part);
  }
}

Printed check_file(std::string_view text) {
  const Folder folder;
  return run("rules check " + folder.write("house.toml", text));
}

}  // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("a number after a count is refused, with both meanings") {
  check_advice("roll 6d6 each 4+ +1", {"6d6 each 3+", "(6d6 each 4+)+1"});
  check_advice("roll 6d6 each 4+ - 1", {"6d6 each 5+", "(6d6 each 4+)-1"});
  check_advice("roll 6d6 each 3- +1", {"6d6 each 4-", "(6d6 each 3-)+1"});
  CHECK_EQ(field("roll (2d6 each 4+)+1 -d 3,4", "total"), "2");
  CHECK_EQ(field("roll 2d6 each 4+ + d6 each 6+ -d 3,4,6", "total"), "2");
}

TEST_CASE("a modifier counts on each die of a table that counts dice") {
  const Folder folder;
  const std::string house = " --house " + folder.write("house.toml", R"(
    [tables.volley]
    dice = "12d6 each 5+"
    modifiers = { aimed = 1 }
    rows = { 0 = "None.", 1-11 = "Some.", 12 = "All." })");
  const std::string fours = " -d 4,4,4,4,4,4,4,4,4,4,4,4";
  CHECK_EQ(field("table volley aimed" + fours + house, "total"), "12");
  CHECK_EQ(field("table volley +1" + fours + house, "total"), "12");
  CHECK_EQ(field("table volley" + fours + house, "total"), "0");
  CHECK_EQ(chance("table volley aimed" + house, "outcome", "All."), "1/4096");
}

TEST_CASE("d666 is three D6 as digits") {
  CHECK_EQ(field("roll d666 -d 3,1,6", "total"), "316");
  CHECK_EQ(chance("roll d666", "total", "111"), "1/216");
  CHECK_EQ(chance("roll d666", "total", "170"), "0");
  CHECK_EQ(chance("roll d666 -d 2", "total", "256"), "1/36");
  CHECK_EQ(chance("roll d666 -d 2,5", "total", "256"), "1/6");
  CHECK_EQ(field("roll 2d6666 -d 1,2,3,4,1,1,1,1", "total"), "2345");
}

TEST_CASE("a test that means something else elsewhere, or cannot fail, is refused") {
  check_advice("roll d10!>8", {"explode", "d10! total >8"});
  check_advice("roll 5d6!>=5", {"explode"});
  check_advice("roll 10d6 7+", {"cannot fail", "10d6 total 7+"});
  CHECK_EQ(field("roll d10! total >8 -d 9", "total"), "1");
  CHECK_EQ(field("roll d6!>=8 -d 6,2", "total"), "1");
  CHECK_EQ(chance("roll 10d6 total 7+", "total", "1"), "1");
}

TEST_CASE("a D100 may be typed as its two dice") {
  for (const auto& [faces, total] :
       {std::pair{"70,3", "73"}, {"00,0", "100"}, {"00,5", "5"}, {"70,0", "70"}, {"7,3", "73"}, {"70", "70"}}) {
    CHECK_EQ(field(formatted("roll d% -d {}", faces), "total"), total);
    CHECK_EQ(chance(formatted("roll d100 -d {}", faces), "total", total), "1");
  }
  CHECK_EQ(field("roll d%+d6 -d 70,3", "total"), "73");
  CHECK_EQ(field("roll d%+d6 -d 70,3,4", "total"), "77");
  CHECK_EQ(bare(SavedGame("").play("roll 2d% -d 70,3,00,0").at("result").at("total")), "173");
  check_advice("roll d% -d 75,3", {"left over"});

  FakeConsole console;
  console.terminal = true;
  console.input = {"70 3"};
  CHECK(holds(console.run("roll d6+d% -d 1").out, "= 74"));
}

TEST_CASE("a raised number is not a digit") {
  check_advice("fire 1²", {"1²"});
  check_advice("fire 7½", {"7½"});
  check_advice("fire 8 men=1²", {"whole number"});
  check_advice("fire 8 +1²", {"+1²"});
}

TEST_CASE("advice about dice is right") {
  check_advice("roll 2d6+d6>=5", {"2d6 each 5+ + d6 each 5+", "2d6+d6 total 5+"});
  CHECK_EQ(field("roll 2d6 each 5+ + d6 each 5+ -d 5,1,6", "total"), "2");
  CHECK_EQ(chance("roll '((2d6 7+)+(2d6 7+))>=1'", "total", "0"), "25/144");
  check_advice("roll 4d6d1", {"4d6dl1", "4d6dh1"});
}

TEST_CASE("braces in a row must throw dice or call a table") {
  check_refusal(check_file("[tables.road]\ndice = \"d6\"\nrows = { 1-6 = \"{2-12} stragglers\" }"), 2,
                "house.toml:3: tables.road.rows.1-6: {2-12} throws no dice");
}

TEST_CASE("the usual slips in TOML are named in plain words") {
  check_refusal(check_file("[hit.rows]\n4+ = \"killed\""), 2, R"(:2: the key 4+ needs quotes. Write "4+")");
  check_refusal(check_file("rows = { 1-3 = \"a, b\", 4 or more = \"c\" }"), 2, "the key 4 or more needs quotes");
  check_refusal(check_file("[tables.wet days]"), 2, "the key wet days needs quotes");
  check_refusal(check_file("[morale]\nrout = 3d6"), 2, "the text 3d6 needs quotes");
  check_refusal(check_file("mounted = yes"), 2, "write true or false");
  check_refusal(check_file(R"(rows = { rifle = 24", carbine = 12 })"), 2, "an inch mark");
  check_refusal(check_file("# “fine”\nrules = “retreat”"), 2, ":2: this line has curly quotes");
  check_refusal(check_file("rules\u00a0= \"retreat\""), 2, ":1: this line has a no-break space");
}

TEST_CASE("a key is refused for its depth, but dots in text are not counted") {
  std::string key = "a";
  for (int level = 0; level < 200'000; ++level) {
    key += ".a";
  }
  check_refusal(check_file('[' + key + ']'), 2, "limit of 32 levels");
  check_refusal(check_file("x = { " + key + " = 1 }"), 2, "limit of 32 levels");
  const std::string dots = key.substr(0, 200);
  CHECK_EQ(check_file(formatted("# {0}\n[tables.t]\ndice = 1\nrows.1 = \"\\\"{0}\"", dots)).err, "");
}

TEST_CASE("a word that a house file adds may be the name of a ready unit") {
  const SavedGame game("", "", R"(
    [tables.ford]
    dice = "d6"
    modifiers = { artillery = -2, gun = -1 }
    rows = { 1-3 = "Stuck.", 4-6 = "Across." })");
  CHECK_EQ(bare(game.play("table ford artillery -d 5").at("result").at("text")), "Stuck.");
  CHECK_EQ(bare(game.play("table ford gun -d 5").at("result").at("text")), "Across.");
}

TEST_CASE("rules check takes its rule set from the game or the file") {
  const Folder folder;
  const std::string of_1812 = folder.write("1812.toml", "rules = \"1812\"");
  CHECK(holds(run("rules check " + of_1812).out, "No mistakes in the 1812 tables"));
  check_refusal(run("-r brigade rules check " + of_1812), 2, "this file is for \"1812\"");
  const SavedGame game("-r powder", "", "[tables.wind]\ndice = 1\nrows.1 = \"Calm.\"");
  const std::string calls_it = folder.write("more.toml", "[tables.sky]\ndice = 1\nrows.1 = \"{wind}\"");
  CHECK(holds(game.run("rules check " + calls_it).out, "No mistakes in the powder tables"));
  CHECK(holds(game.script("rules check " + calls_it).out, "No mistakes in the powder tables"));
  check_refusal(game.run("rules check " + folder.write("bad.toml", "x = 1")), 2, "bad.toml:1: x: unknown key");
}

TEST_CASE("a spreadsheet can make no date of a chance or a row, and rounds no seed") {
  const std::string odds = run("roll 2d6 --odds --format csv").out;
  CHECK(odds.starts_with("field,value,numerator,denominator,p\n"));
  CHECK(holds(odds, "\ntotal,4,1,12,"));
  const Folder folder;
  const std::string house = folder.write("house.toml", "[tables.t]\ndice = \"d3\"\nrows.1-3 = \"1/2\"");
  CHECK_EQ(run("table t --only row,text --format csv --house " + house).out, "row,text\n'1-3,'1/2\n");
  const std::string runs = run("-r brigade simulate -n 50 --format csv").out;
  for (const std::string_view row : split(trim(runs), '\n')) {
    CHECK_LE(split(row, ',')[1].size(), 15);
  }
}

TEST_CASE("a web address in a note is a link in GitHub's Markdown") {
  const std::string page = shell(R"sh(
    $v new g >/dev/null
    $v -g g note 'See https://example.org/Battle_of_X?a=1&b=2, (www.example.org/a_b_(c)) and *this*' >/dev/null
    $v -g g log --md | cmark-gfm -e autolink)sh");
  CHECK(holds(page, R"(<a href="https://example.org/Battle_of_X?a=1&amp;b=2">)"));
  CHECK(holds(page, R"x(<a href="http://www.example.org/a_b_(c)">www.example.org/a_b_(c)</a>) and *this*)x"));
}

TEST_CASE("# begins a comment, unless a name has it") {
  const SavedGame game("-r powder", R"(
    [[side]]
    name = "North"
    division = [{ name = "First", units = [{ name = "Jagers" }, { name = "Jagers #B" }] }]
    [[side]]
    name = "South"
    division = [{ name = "Third", units = [{ name = "Fusiliers" }] }])");
  CHECK(holds(game.script("orders Jagers #b --odds #why not").out, "Jagers #B"));
  CHECK_FALSE(holds(game.script("orders Jagers --odds #by the wood").out, "Jagers #B"));
  check_refusal(game.script("orders Jagers #3"), 2, "#3");
}

TEST_SUITE_END();
