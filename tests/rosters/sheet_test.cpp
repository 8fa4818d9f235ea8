// A roster as a spreadsheet gives the game that the equal TOML does, or lists its mistakes.

#include <doctest/doctest.h>

#include <algorithm>

#include "support/volley.hpp"
#include "volley/core/text.hpp"

using namespace volley;
using namespace volley::test;

namespace {

std::string state_from(std::string_view rules, std::string_view file, std::string_view text) {
  const Folder folder;
  const std::string game = folder.path("game.volley");
  const std::string roster = text.empty() ? "" : "--roster " + folder.write(file, text);
  const Printed made = run(formatted("-r {} new {} --seed 1 {}", rules, game, roster));
  INFO(made.err);
  CHECK_EQ(made.exit, 0);
  return run(formatted("-g {} status --json", game)).out;
}

Printed checked(std::string_view rules, std::string_view file, std::string_view text) {
  const Folder folder;
  return run(formatted("-r {} rules check --roster {}", rules, folder.write(file, text)));
}

/// Standard error has just these lines, in this order.
void check_mistakes(const Printed& printed, const std::vector<std::string_view>& causes) {
  INFO(printed.err);
  CHECK_EQ(printed.exit, 2);
  const std::vector<std::string_view> lines = split(trim(printed.err), '\n');
  REQUIRE_EQ(lines.size(), causes.size());
  for (std::size_t place = 0; place < lines.size(); ++place) {
    CHECK(holds(lines[place], causes[place]));
  }
}

constexpr std::string_view crossroads = R"(turns = 5
[[side]]
name = "North"
nation = "french"
[[side.division]]
name = "Van"
rating = 9
units = [{ name = "Légère", count = 2, save = 3 }, { name = "Guns", weapon = "heavy-gun" }]
[[side.division]]
name = "Rear"
units = [{ name = "Hussars", type = "cavalry", light = true }]
[[side]]
name = "South"
[[side.division]]
name = "Main"
units = [{ name = "Foot, 1st" }]
)";

}  // namespace

TEST_SUITE_BEGIN("rosters");

TEST_CASE("a spreadsheet, however it is kept, gives the game of the equal TOML") {
  const std::string expected = state_from("powder", "r.toml", crossroads);
  const std::string_view clean =
      "side,division,name,count,type,weapon,save,light,rating,nation,turns\n"
      "North,Van,Légère,2,,,3,,9,french,5\n"
      ",,Guns,,,heavy-gun\n"
      ",Rear,Hussars,,cavalry,,,true\n"
      "South,Main,\"Foot, 1st\"\n";
  const std::string_view from_excel =
      "\xEF\xBB\xBFThe crossroads;;;\r\n;;;\r\n"
      "Unit name;SIDE;Group;Qty;Type;Weapon;Save;Light?;Rating;Nation;Turns;Notes\r\n"
      "Légère ;North;Van;2,0;Inf.;Muskets;3+;FALSE;;;;a, b, c\r\n"
      "Guns;North;Van;1;Artillery;Heavy;-;FALSE;9;France;5\r\n;;;\r\n"
      "Unit name;SIDE;Group;Qty;Type;Weapon;Save;Light?;Rating;Nation;Turns;Notes\r\n"
      "Hussars;north;Rear;;Cav;;;x;;French;5.0E+00\r\n"
      "Foot, 1st;South;Main\r\n"
      "Total;;;5\r\n";
  const std::string_view in_sections =
      "Army\tDivision\tUnit\tCount\tType\tWeapon\tSave\tRating\tNation\tTurns\n"
      "North\t\t\t\t\t\t\t\tFrench\t5\n"
      "\tVan\t\t\t\t\t\t9\n"
      "\t\tLégère\tx2\t\t\t3\n"
      "\tRear\tHussars\t\tLight cavalry\n"
      "South\tMain\tFoot, 1st\n"
      "North\tVan\tGuns\t\t\theavy gun\n=====\n";
  CHECK_EQ(state_from("powder", "r.csv", clean), expected);
  CHECK_EQ(state_from("powder", "R.CSV", from_excel), expected);
  CHECK_EQ(state_from("powder", "r.tsv", in_sections), expected);
  CHECK_EQ(state_from("powder", "r.txt", in_sections), expected);
  CHECK_EQ(state_from("powder", "r.txt", crossroads), expected);
}

TEST_CASE("the other rule sets' spreadsheets give the games of their TOML") {
  CHECK_EQ(state_from("skirmish", "r.csv",
                      "squad,name,count,rank,weapon,officer,sword\n"
                      "red,,,,rifle\n,Ames,,,,no\n,Bell,,Sergeant\n,Cole,,,,x,x\n,,2\nblue,,3\n"),
           state_from("skirmish", "r.toml",
                      "[[squads]]\nname = 'red'\nweapon = 'rifle'\nofficer = { name = 'Cole', sword = true }\n"
                      "nco = 'Bell'\nmen = ['Ames']\ncount = 2\n[[squads]]\nname = 'blue'\ncount = 3"));
  CHECK_EQ(
      state_from("brigade", "r.csv", "side,brigade,name,count,stage,apart\nA,Ney,Foot,2,Tired,\"7,5\"\nB,Ott,,3\n"),
      state_from("brigade", "r.toml",
                 "apart = 7.5\n[[brigades]]\nname = 'Ney'\nside = 'A'\nstage = 'tired'\n"
                 "units = [{ name = 'Foot', count = 2 }]\n"
                 "[[brigades]]\nname = 'Ott'\nside = 'B'\nunits = [{ count = 3 }]"));
  CHECK_EQ(state_from("retreat", "r.csv",
                      "name,men,elite,room,shot,fight cossacks,distance\nsledge,,,6,2\nfoot,7,Elite,,,4,12\n"),
           state_from("retreat", "r.toml",
                      "stores = { shot = 2 }\nfight = { cossacks = 4, distance = 12 }\n"
                      "units = [{ name = 'foot', count = 7, elite = true }]\ncarts = [{ name = 'sledge', room = 6 }]"));
}

TEST_CASE("the template loads back to the ready force") {
  for (const std::string_view rules : {"retreat", "brigade", "skirmish", "1812", "powder"}) {
    CAPTURE(rules);
    const Printed exported = run(formatted("-r {} rules export roster --format csv", rules));
    REQUIRE(holds(exported.out, "name,count"));
    CHECK_EQ(state_from(rules, "r.csv", exported.out), state_from(rules, "", ""));
  }
  check_refusal(checked("peninsula", "r.csv", "name\nLeon\n"), 2, "must be TOML");
}

TEST_CASE("what was understood is told, with all that was passed over") {
  const Printed printed =
      checked("brigade", "r.csv",
              "Side,Corps,Brigade,Name,Count,Painted\n"
              "Red,I,First,Foot,2,yes,,stray\n,II,First,Horse\nBlue,,Ott,Jagers,4\nTotal,,,,7\nGreen\n");
  for (const char* part : {"Read 2 sides, 3 brigades and 7 units.", "Red: 3 units in First A (2) and First B (1).",
                           "Columns not used: Corps, Painted, H (no heading).", "totals: 5.", "no units: Green."}) {
    INFO(printed.out, printed.err, part);
    CHECK(holds(printed.out, part));
  }
}

TEST_CASE("all the mistakes of a spreadsheet are listed by row and column, and none that only follows from another") {
  check_mistakes(checked("powder", "r.csv",
                         "side,division,name,count,type,stamna,rating,light\n"
                         "North,Van,Foot,two,,0,8\n"
                         ",,Horse,,cavlary,,9,yes\n"
                         "\n"
                         ",,,2\n"
                         "South,Main,Foot,\"1,000\",,,,yes\n"
                         ",,Jagers,,,,,yes\n"),
                 {"row 1, column F (stamna): unknown column. Did you mean stamina?",
                  "row 2, column F (stamna): this must be from 1 to 1000, not 0.",
                  "row 2, column D (count): this must be a whole number, not \"two\".",
                  "row 3, column G (rating): Van has one rating, which is \"9\" here but \"8\" in row 2.",
                  "row 3, column E (type): this must be infantry, cavalry or artillery, not \"cavlary\".",
                  "row 5: \"name\" is missing.", "row 6, column D (count)",
                  "row 7, column H (light): a unit of this kind has no \"light\"."});
}

TEST_CASE("all the mistakes of a TOML roster are listed") {
  check_mistakes(checked("1812", "r.toml",
                         "wether = 'fog'\n[[army]]\nname = 'A'\nstands = [\n"
                         "{ name = 'Foot', figures = 0, cover = 'some' },\n{ count = 2, tipe = 'horse' }]\n"
                         "[[army]]\nname = 'B'\nstands = [{ name = 'Foot', famous = true }]"),
                 {"r.toml:1: wether: unknown key", "r.toml:5: army[1].stands[1].figures",
                  "r.toml:5: army[1].stands[1].cover", "r.toml:6: army[1].stands[2]: \"name\" is missing",
                  "r.toml:6: army[1].stands[2].tipe: unknown key", "r.toml:9: army[2].stands[1].famous"});
}

TEST_CASE("the list of mistakes is bounded, and a limit is told once") {
  std::string bad = "brigade,count\n";
  std::string large = bad;
  for (int row = 0; row < 300; ++row) {
    bad += "red,x\n";
    large += "red,10\n";
  }
  const Printed printed = checked("brigade", "r.csv", bad);
  CHECK_EQ(std::ranges::count(printed.err, '\n'), 51);
  CHECK(holds(printed.err, "first 50 mistakes of 300"));
  check_mistakes(checked("brigade", "r.csv", large), {"row 102: this is past the limit of 1000 units"});
}

TEST_CASE("a file that is no roster is refused with its cure") {
  check_refusal(checked("powder", "r.csv", "North,Van,Foot\n"), 2, "has no header");
  check_refusal(checked("powder", "r.csv", "side,name\n"), 2, "has no units");
  check_refusal(checked("powder", "r.csv", "name\nFoot\n"), 2, "has no side");
  check_refusal(checked("powder", "r.csv", "side,name\nA,L\xE9ger\n"), 2, "not UTF-8");
  check_refusal(checked("powder", "r.csv", "side,name\nA,\"Foot\nB,Horse\n"), 2, "never closes");
  check_refusal(checked("powder", "r.csv", "side,name,unit\nA,Foot,1st\nB,Horse\n"), 2, "holds the same thing");
  check_refusal(checked("powder", "r.xlsx", "PK"), 2, "CSV UTF-8");
  check_refusal(checked("retreat", "r.csv", "side,name\nFrench,foot\nRussian,horse\n"), 2, "only the player's side");
}

TEST_SUITE_END();
