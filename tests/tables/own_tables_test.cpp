#include <doctest/doctest.h>

#include "support/paths.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"

namespace volley::test {
namespace {

/// A house file, and commands that use it.
class House {
 public:
  explicit House(std::string_view toml) : path_(folder_.write("own.toml", toml)) {}

  [[nodiscard]] std::string table(std::string_view words) const {
    return formatted("table {} --house {}", words, path_);
  }

 private:
  Folder folder_;
  std::string path_;
};

std::string weather(std::string_view words) {
  return formatted("table weather {} --house \"{}\"", words, source_path("examples/weather.toml"));
}

/// Three lines of TOML.
std::string table(std::string_view name, std::string_view dice, std::string_view rows) {
  return formatted("[tables.{}]\ndice = \"{}\"\nrows = {{ {} }}\n", name, dice, rows);
}

/// t1 to t`levels`, each but the last calling the next so many times.
std::string chain(int levels, int calls, std::string_view end) {
  std::string toml;
  for (int level = 1; level < levels; ++level) {
    std::string row;
    for (int call = 0; call < calls; ++call) {
      row += formatted("{{t{}}}", level + 1);
    }
    toml += table(formatted("t{}", level), "d2", formatted("1-2 = \"{}\"", row));
  }
  return toml + table(formatted("t{}", levels), "d2", formatted("1-2 = \"{}\"", end));
}

void check_refused(const std::string& line, const char* cause) {
  const Printed printed = run(line);
  CHECK(printed.exit == 2);
  CHECK(printed.out.empty());
  CHECK(doctest::String(printed.err.c_str()) == doctest::Contains(cause));
}

bool shows(const std::string& line, std::string_view text) { return run(line).out.find(text) != std::string::npos; }

}  // namespace

TEST_SUITE_BEGIN("own tables");

TEST_CASE("a row's dice and tables are thrown from left to right") {
  const std::string storm = weather("--dice 1,2,5,4");
  CHECK(field(storm, "text") == "Storm. No muskets fire for 5 turns. Smoke drifts.");
  CHECK(field(storm, "outcome") == "Storm. No muskets fire for D6 turns. Smoke drifts.");
  CHECK(field(storm, "total") == "3");
  CHECK(field(storm, "row") == "2-3");
  CHECK(field(weather("--dice 6,6,6,6,2,2"), "text") == "Rain. Guns keep to the roads.");
  CHECK(field(weather("--dice 6,6,2,2"), "total") == "4");
  CHECK(run(weather("--dice 1,2,5")).exit == 4);
}

TEST_CASE("a word counts on each table that lists it, and the umpire's on the one named") {
  CHECK(field(weather("hills --dice 4,4,3"), "text") == "Fair. Smoke drifts.");
  CHECK(field(weather("+1 --dice 3,3,3"), "text") == "Fair. Smoke hangs.");
  CHECK(field(weather("Winter wet-days=2 --dice 1,1,3"), "total") == "-2");
  check_refused(weather("winter summer"), "cannot both hold");
  check_refused(weather("wet-days=4"), "0 to 3");
  check_refused(weather("wintr"), "takes winter, summer, hills, wet-days or");
  check_refused(weather("wind"), "cannot both hold");
}

TEST_CASE("a roll off the end reads the end row, and says so") {
  const House house(table("luck", "d6-d6", R"("-5..-1" = "bad", 0 = "even", 1-5 = "good")"));
  CHECK(field(house.table("luck --dice 1,6"), "text") == "bad");
  CHECK_FALSE(shows(house.table("luck --dice 1,6"), "off the end"));
  CHECK(field(house.table("luck -1 --dice 1,6"), "text") == "bad");
  CHECK(shows(house.table("luck -1 --dice 1,6"), "-6 is off the end"));
  CHECK(field(house.table("luck +3 --dice 6,1"), "text") == "good");
  CHECK(shows(house.table("luck +3 --dice 6,1"), "8 is off the end"));
}

TEST_CASE("odds follow calls, and solve rolling again exactly") {
  // 4-5 is 7 of the 35 throws that stand; 7-11 is 20 of them, and the wind halves that.
  CHECK(chance(weather(""), "outcome", "Rain. Guns keep to the roads.") == "1/5");
  CHECK(chance(weather(""), "outcome", "Fair. Smoke hangs.") == "2/7");
  CHECK(chance(weather("--dice 6,6,4"), "outcome", "Fair. Smoke hangs.") == "1/3");

  // p = 1/2 + 1/2 x 2/3 x p.
  const House ring(table("ping", "d2", R"(1 = "left", 2 = "{pong}")") +
                   table("pong", "d3", R"(1 = "right", 2-3 = " { Ping } ")"));
  CHECK(chance(ring.table("ping"), "outcome", "left") == "3/4");

  const House same(table("top", "d3", R"(1 = "x", 2 = "y", 3 = "{sub}")") + table("sub", "d2", R"(1 = "x", 2 = "z")"));
  CHECK(chance(same.table("top"), "outcome", "x") == "1/2");
}

TEST_CASE("a call that can come back is rolled, but stays in braces for the odds") {
  const House house(table("loot", "d6", R"(1-5 = "{d6} francs", 6 = "{loot} and {loot} in a {box}")") +
                    table("box", "d2", R"(1 = "bag", 2 = "chest")"));
  CHECK(field(house.table("loot --dice 6,1,4,2,3,2"), "text") == "4 francs and 3 francs in a chest");
  CHECK(chance(house.table("loot"), "outcome", "{loot} and {loot} in a bag") == "1/12");
  CHECK(chance(house.table("loot --dice 6,1,4"), "outcome", "{loot} and {loot} in a bag") == "1/2");
  CHECK(chance(house.table("loot --dice 6,1,4,2,3,2"), "outcome", "{loot} and {loot} in a chest") == "1");
}

TEST_CASE("names and text are taken as people write them") {
  const House house(table("\"Météo du Jour\"", "d66", R"(11-36 = "{{sic}}", 41-66 = "")"));
  CHECK(field(house.table("météo du jour --dice 3,6"), "text") == "{sic}");
  CHECK(field(house.table("MÉTÉO_DU_JOUR --dice 4,1"), "text").empty());
  CHECK(shows(house.table("météo-du-jour +1 --dice 3,6"), "37 has no row"));
}

TEST_CASE("the rule set's tables roll too, and a missing name lists them") {
  CHECK(field("table hit --dice 4", "text") == "dying");
  CHECK(chance("table hit +1", "outcome", "killed") == "1/2");
  check_refused("table", "rider-or-horse");
  check_refused("table hti", "rider-or-horse");
  check_refused(House(table("mine", "1", "1 = \"x\"")).table("mien"), "The tables are mine, ");
}

TEST_CASE("a mistake in a file is refused with its line") {
  const std::string sound = table("fine", "d2", R"(1-2 = "x")");
  const auto check_row = [&](std::string_view rows, const char* cause) {
    const House house(sound + table("bad", "d2", rows));
    check_refused(house.table("fine"), cause);
    check_refused(house.table("fine"), "own.toml:6");
  };
  check_row(R"(1-2 = "{fien}")", "no table \"fien\"");
  check_row(R"(1-2 = "{2d}")", "number of faces");
  check_row(R"(1-2 = "{d6")", "no partner");
  check_row(R"(1-2 = "d6}")", "no partner");
  check_row(R"(1-2 = "{d1000000x1001}")", "1,000,000,000");
  check_row(R"(1 = "x")", "gap");
  check_row(R"(1-2 = "x", 2 = "y")", "overlaps");
  check_row("1-2 = true", "must be text");
  check_refused(House(table("d6", "d2", R"(1-2 = "x")")).table("d6"), "is not dice");
  check_refused(House(sound + table("FINE", "d2", R"(1-2 = "x")")).table("fine"), "already a table");
  check_refused(House(sound + "modifiers = { fine = 1 }").table("fine"), "name of a table");
}

TEST_CASE("a table that can never finish is refused") {
  const House again(table("loop", "d6", R"(1-6 = "Roll again.", 7 = "out")"));
  check_refused(again.table("loop"), "can never finish");
  check_refused(again.table("loop"), "own.toml:1");
  const House pair(table("a", "d2", R"(1-2 = "x {b}")") + table("b", "d2", R"(1 = "{a}", 2 = "{b}{b}")"));
  check_refused(pair.table("a"), "can never finish");
  const House pushed(table("t", "d6", R"(1 = "out", 2-6 = "roll again")"));
  CHECK(chance(pushed.table("t"), "outcome", "out") == "1");
  check_refused(pushed.table("t +1"), "can never finish");
  const House skipped(table("t", "d2x2", R"(2 = "roll again", 3 = "out", 4 = "roll again")"));
  check_refused(skipped.table("t"), "100,000");
  check_refused(skipped.table("t --odds"), "never end");
}

TEST_CASE("tables that call many tables stop at the limits") {
  CHECK(field(House(chain(32, 1, "deep")).table("t1"), "text") == "deep");
  check_refused(House(chain(33, 1, "deep")).table("t1"), "32 levels");
  CHECK(field(House(chain(16, 2, "x")).table("t1"), "text").size() == 32'768);
  check_refused(House(chain(16, 2, "xyz")).table("t1"), "64 KB");
  const House doubling(chain(32, 2, ""));
  check_refused(doubling.table("t1"), "100,000 dice");
  check_refused(doubling.table("t1 --odds"), "100,000 dice");
  const House breeding(table("t", "d1000", R"(1 = "x", 2-1000 = "{t}{t}")"));
  check_refused(breeding.table("t --seed 1"), "32 levels");
}

TEST_SUITE_END();

}  // namespace volley::test
