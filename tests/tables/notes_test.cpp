// Tables in Markdown, spreadsheets and plain text.

#include <doctest/doctest.h>

#include "support/volley.hpp"
#include "volley/core/archive.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley::test {
namespace {

/// Files of tables, and commands that use them all.
class Notes {
 public:
  Notes(std::string_view name, std::string_view text) { add(name, text); }

  void add(std::string_view name, std::string_view text) { options_ += " --house " + folder_.write(name, text); }

  [[nodiscard]] std::string table(std::string_view words) const { return formatted("table {}{}", words, options_); }
  [[nodiscard]] std::string text(std::string_view words) const { return field(table(words), "text"); }
  [[nodiscard]] std::string odds(std::string_view words, std::string_view outcome) const {
    return chance(table(words), "outcome", outcome);
  }
  [[nodiscard]] Printed check() const { return run("rules check" + options_); }
  [[nodiscard]] bool says(std::string_view words, std::string_view part) const {
    return holds(run(table(words)).out, part);
  }

 private:
  Folder folder_;
  std::string options_;
};

}  // namespace

TEST_SUITE_BEGIN("tables in notes");

TEST_CASE("every form of one table gives the same odds") {
  using File = std::pair<std::string_view, std::string_view>;
  const std::vector<File> files = {
      {"road.md",
       "---\ntags: [a]\n---\n# Road\n| dice: 1d4 | Going |\n|:-:|-|\n| **1–3** | Mud |\n| 4 | Dust |\n| | |\n^r"},
      {"road.md", "| | |\n|-|-|\n| **d4** | **Going** |\n| 1-3 | Mud |\n| 4 | Dust |\n"},
      {"road.md", "# Road (d4)\r\rRoll | Going\r-|-\r3- | Mud\r4+ | Dust\r"},
      {"road.md", "> [!note] Road\n> | Going | d4 |\n> |-|-|\n> | Mud | 1-3 |\n> | Dust | 4 |\n"},
      {"road.md", "| D4 | 1-3 | 4 |\n|-|-|-|\n| Going | Mud | Dust |\n"},
      {"road.md", "| d4 | Going | d4 | Going |\n|-|-|-|-|\n| 1 | Mud | 3 | Mud |\n| 2 | Mud | 4 | Dust |\n"},
      {"road.md", "Roll 1d4:\n\n- 1-3: Mud\n- 4: Dust\n"},
      {"road.md", "## d4 Road\n1. Mud\n2. Mud\n3. Mud\n4. Dust\n"},
      {"road.csv", "\xEF\xBB\xBFThe road;\r\n;\r\nd4;Going\r\n 1-3 ; Mud \r\n4;Dust\r\n"},
      {"road.csv", "1-3,Mud\n4,Dust\n"},
      {"road.csv", "Going,Weight\nMud,3\nDust,1\nSnow,0\nTotal,4\n"},
      {"road.csv", "Chance,Going\n75%,Mud\n25%,Dust\n"},
      {"road.csv", "Mud,3\nDust,1\n"},
      {"road.csv", "Min,Max,Going\n1,3,Mud\n4,4,Dust\n"},
      {"road.TSV", "Roll\tGoing\n1 to 3\tMud\n4\tDust\n"},
      {"road.txt", "d4\tGoing\n1-3\tMud\n4\tDust\n"},
      {"road.txt", "d4 The road is...\n1. Mud\n2. Mud\n3) Mud\n4: Dust\n"},
      {"road.txt", "01 - 75 Mud\n76 - 00 Dust\n"},
      {"road.txt", "Mud\nMud\nDust\nMud\n"},
      {"road.txt", "[tables.road]\ndice = \"d4\"\nrows = { 1-3 = \"Mud\", 4 = \"Dust\" }\n"},
      {"road.toml", "[tables.road]\nrows = [{ weight = 3, text = \"Mud\" }, \"Dust\"]\n"}};
  for (const File& file : files) {
    CAPTURE(file.second);
    const Notes notes(file.first, file.second);
    CHECK(notes.odds("road", "Mud") == "3/4");
    CHECK(notes.odds("road", "Dust") == "1/4");
  }
}

TEST_CASE("dice that are more than a sum are read whole, wherever a table names them") {
  // The better of 2D6 is 3 or less in 9 throws of 36.
  const std::string rows = "|-|-|\n| 1-3 | Rout |\n| 4-6 | Hold |\n";
  CHECK_EQ(Notes("t.md", "Roll max(d6,d6):\n\n| Roll | Result |\n" + rows).odds("t", "Rout"), "1/4");
  CHECK_EQ(Notes("t.md", "| min(d6,d6) | Result |\n" + rows).odds("t", "Rout"), "3/4");
  CHECK_EQ(Notes("t.md", "| d{1,4,4,6} | Result |\n" + rows).odds("t", "Rout"), "1/4");
  CHECK_EQ(Notes("t.md", "# Nerve (2d6kh1)\n| Roll | Result |\n" + rows).odds("nerve", "Rout"), "1/4");
  CHECK_EQ(Notes("t.txt", "max(d6,d6) Nerve\n1-3 Rout\n4-6 Hold\n").odds("t", "Rout"), "1/4");
  // Each die scores twice in 1 throw of 4.
  const Notes staged("t.md", "| 2d6 each 4+ then 4+ | Result |\n|-|-|\n| 0 | None |\n| 1-2 | Some |\n");
  CHECK_EQ(staged.odds("t", "None"), "9/16");
  CHECK_EQ(Notes("t.md", "| d2 | Result |\n|-|-|\n| 1-2 | {d{7,7}} men |\n").text("t"), "7 men");
}

TEST_CASE("keys are spelled in many ways, in TOML too") {
  using Keys = std::pair<std::string_view, std::string_view>;
  for (const Keys& keys : {Keys{"1,2", "3, 4, 5 or 6"}, Keys{"1 or 2", "3 to 6"}, Keys{"2-", "3 or higher"},
                           Keys{"<=2", ">2"}, Keys{"≤2", "≥3"}, Keys{"2 or lower", "3–6."}, Keys{"1,6", "2-5"}}) {
    CAPTURE(keys.first);
    const std::string toml =
        formatted("[tables.t]\ndice = \"d6\"\nrows = {{ \"{}\" = \"a\", \"{}\" = \"b\" }}", keys.first, keys.second);
    CHECK(Notes("t.toml", toml).odds("t", "a") == "1/3");
    CHECK(Notes("t.txt", formatted("d6\n{} a\n{} b\n", keys.first, keys.second)).odds("t", "a") == "1/3");
  }
}

TEST_CASE("nought is the lowest total of a table that begins with it, and else the highest") {
  const Notes low("t.csv", "d100,x\n00-49,low\n50-99,high\n");
  CHECK(low.odds("t", "low") == "1/2");
  CHECK(low.text("t --dice 00") == "low");
  CHECK(low.text("t +1 --dice 99") == "high");
  CHECK(low.odds("t +10", "low") == "2/5");
  CHECK(Notes("t.csv", "d10,x\n1-9,a\n0,b\n").text("t -1 --dice 1") == "a");
  CHECK(Notes("t.csv", "d10,x\n1-9,a\n0,b\n").text("t --dice 0") == "b");
  CHECK(Notes("t.csv", "d10,x\n1-8,a\n9-0,b\n").odds("t", "b") == "1/5");
  const Notes both("t.toml", "[tables.t]\ndice = \"d10\"\nrows = { 0 = \"under\", 1-10 = \"a\" }");
  CHECK(both.odds("t", "a") == "1");
  CHECK(both.odds("t -1", "under") == "1/10");
}

TEST_CASE("a gap, overlap or bad key is refused with its line or row") {
  check_refusal(Notes("t.md", "# T\nSome prose.\n| d6 | x |\n|-|-|\n| 1 | a |\n| 2 | a |\n| 4-6 | *b* |\n").check(), 2,
                "t.md:7: there is a gap: D6 can show 3");
  check_refusal(Notes("t.md", "## d4 T\n1. a\n2. b\n4. c\n").check(), 2, "t.md:4: there is a gap");
  check_refusal(Notes("t.md", "| d2 | x |\n|-|-|\n| 1 | a |\n| 2 | b | c |\n").check(), 2, "t.md:4: this row has more");
  check_refusal(Notes("t.csv", "d6,x\n1-3,a\n\n3-6,b\n").check(), 2, "t.csv, row 4: this row overlaps row 1-3");
  check_refusal(Notes("t.csv", "1-3,a\n5-6,b\n").check(), 2, "t.csv, row 2: there is a gap");
  check_refusal(Notes("t.csv", "d6,x\n03-Jan,a\n4-6,b\n").check(), 2, "made a date");
  check_refusal(Notes("t.csv", "x,Weight\na,n/a\nb,1\n").check(), 2, "t.csv, row 2: a weight must be");
  check_refusal(Notes("t.txt", "d6 Things\na\nb\nc\n").check(), 2, "D6 needs 6 rows, and there are 3");
  check_refusal(Notes("t.txt", "[tables.t]\ndice = \"d6\n").check(), 2, "t.txt:2");
  check_refusal(Notes("t.md", "Only prose.\n").check(), 2, "no table or list");
}

TEST_CASE("dice that are not named are taken only from keys that leave no doubt") {
  const Notes two_dice("t.csv", "2-6,low\n7,seven\n8-12,high\n");
  CHECK(two_dice.odds("t", "seven") == "1/6");
  CHECK(two_dice.says("t", "2D6 is taken"));
  CHECK(Notes("t.csv", "11-36,a\n41-66,b\n").odds("t", "a") == "1/2");
  check_refusal(Notes("t.csv", "1-3,a\n4-5,b\n").check(), 2, "no dice are named");
  check_refusal(Notes("t.csv", "6-,a\n7-9,b\n10+,c\n").check(), 2, "no dice are named");
  std::string lines;
  for (int line = 1; line <= 66; ++line) {
    lines += formatted("thing {}\n", line);
  }
  CHECK(Notes("t.txt", lines).odds("t", "thing 7") == "1/66");
}

TEST_CASE("numbers in a row's text are not taken for its key") {
  CHECK(Notes("t.txt", "2 wolves\nA bear\nd6 bandits\nMud\n").text("t --dice 1") == "2 wolves");
  const Notes spaced("t.txt", "d3\n1 -1 morale\n2 2 wolves\n3 A long\n  road\n");
  CHECK(spaced.text("t --dice 1") == "-1 morale");
  CHECK(spaced.text("t --dice 2") == "2 wolves");
  CHECK(spaced.text("t --dice 3") == "A long road");
  CHECK(Notes("t.txt", "1 - Mud\n2 - Dust\n3 - 10 francs\n").text("t --dice 3") == "10 francs");
}

TEST_CASE("prose and other tables do not stop the roll tables beside them") {
  const Notes page(
      "page.md",
      "# Notes\nA {brace.\n\n- paint\n- glue\n\n## Guns\n| Gun | Range |\n|-|-|\n| Light | 24 |\n"
      "| Heavy | 36 |\n\n## Turns\n| Turn | Event |\n|-|-|\n| 1 | a |\n| 2 | b |\n\n"
      "## Mood\n| Roll | x |\n|-|-|\n| 6- | a |\n| 7+ | b |\n\n"
      "## What's there?\n| d2 | x |\n|-|-|\n| 1 | {sic} <name> 2d6*10 or d4*5 |\n| 2 | `dice: 1d6` men |\n");
  CHECK(page.text("whats there --dice 1") == "{sic} <name> 2d6*10 or d4*5");
  CHECK(page.text("\"What's there?\" --dice 2,5") == "5 men");
  check_refusal(run(page.table("turns")), 2, "page.md:14: nothing shows this to be a roll table");
  check_refusal(run(page.table("guns")), 2, "nothing shows");
  check_refusal(run(page.table("mood")), 2, "no dice are named");
  CHECK(holds(page.check().out, "passed over"));
}

TEST_CASE("what only looks like a roll table is passed over") {
  const std::string sound = "\n## Y\n| d2 | x |\n|-|-|\n| 1 | a |\n| 2 | b |\n";
  for (const std::string other : {"| Hits on | d6 |\n|-|-|\n| Musket | 4+ |\n| Rifle | 3+ |\n",
                                  "Roll 2d6 for each unit, then:\n\n1. Move\n2. Fire\n"}) {
    const Notes page("t.md", formatted("# Z\n{}{}", other, sound));
    CHECK(page.odds("y", "a") == "1/2");
    check_refusal(run(page.table("z")), 2, "t.md:");
  }
  check_refusal(Notes("t.csv", "3,a\n1,b\n2,c\n").check(), 2, "if they are weights");
  check_refusal(Notes("t.md", "| Roll | x |\n|-|-|\n| 1-2 | a |\n| 3-4 | b |\n\n| 5-6 | c |\n").check(), 2,
                "t.md:6: a blank");
}

TEST_CASE("a D66 square is read by row and then column") {
  std::string square = "d66,1,2,3,4,5,6\n";
  for (int row = 1; row <= 6; ++row) {
    square += formatted("{0},a{0},b{0},c{0},d{0}.,e{0},f{0}\n", row);
  }
  CHECK(Notes("t.csv", square).text("t --dice 2,5") == "e2");
}

TEST_CASE("links call tables, in the same file or another") {
  Notes notes("top.md",
              "# Top\n| d6 | x |\n|-|-|\n| 1 | [[Other note#^wind]] |\n| 2 | [[dir/Other note#The wind|blow]] |\n"
              "| 3 | `dice: [[Other note^wind]]|Force` |\n| 4 | Roll on the [w](Other%20note.md#the-wind) table. |\n"
              "| 5 | A [[Goblin|goblin]] |\n| 6 | [[Lost#^block]] |\n");
  CHECK(notes.text("top --dice 2") == "blow");
  CHECK(notes.says("top --dice 1", "is no table"));
  notes.add("Other_note.md", "# The wind\n| d2 | From | Force |\n|-|-|-|\n| 1 | N | 3 |\n| 2 | S | 5 |\n\n^wind\n");
  for (const int face : {1, 2, 4}) {
    CHECK(notes.text(formatted("top --dice {},2", face)) == "From: S; Force: 5");
  }
  CHECK(notes.text("top --dice 3,2") == "5");
  CHECK(notes.text("top --dice 5") == "A goblin");
  CHECK(notes.odds("top", "From: N; Force: 3") == "1/4");
  CHECK(notes.text("the wind from --dice 1") == "N");
}

TEST_CASE("tables with one title are never merged") {
  Notes notes("a.md", "# Loot\n| d6 | x |\n|-|-|\n| 1-3 | a |\n| 4-6 | b |\n");
  notes.add("b.md", "# Loot\n| d2 | x |\n|-|-|\n| 1 | c |\n| 2 | d |\n");
  CHECK(notes.odds("loot", "c") == "1/2");
  CHECK(notes.odds("a", "a") == "1/2");
  CHECK(notes.says("loot", "shared with a-loot"));
}

TEST_CASE("roll twice is rolled, and has exact odds") {
  const Notes again("t.csv", "d3,x\n1,a\n2,b\n3,Roll twice\n");
  CHECK(again.text("t --dice 3,1,3,2,1") == "a + b + a");
  CHECK(again.odds("t", "Roll twice") == "1/3");
  const Notes once("t.toml", "[tables.t]\nrows = [\"a\", \"b\", \"Roll twice, ignoring this result.\"]");
  CHECK(once.text("t --dice 3,1,3,2") == "a + b");
  // 1/3, and then 1/2 for each of the two.
  CHECK(once.odds("t", "a + b") == "1/12");
  const Notes higher("t.csv", "d2,x\n1,a\n2,Roll twice and take the higher\n");
  CHECK(higher.text("t --dice 2") == "Roll twice and take the higher");
  CHECK(higher.says("t --dice 2", "left to you"));
  check_refusal(Notes("t.csv", "d2,x\n1-2,Roll twice\n").check(), 2, "can never finish");
  check_refusal(run(Notes("t.csv", "d1000,x\n1,a\n2-1000,Roll twice\n").table("t --seed 1")), 2, "32 levels");
}

TEST_CASE("a total may be typed for the table's dice") {
  const Notes notes("t.csv", "d6+d8,x\n2-8,low\n9-14,high {d6}\n");
  CHECK(notes.text("t 8") == "low");
  CHECK(notes.text("t total=8 +1 --dice 4") == "high 4");
  check_refusal(run(notes.table("t 15")), 2, "cannot come to 15");
}

TEST_CASE("a saved game keeps what its files were understood to say") {
  const Folder folder;
  const SavedGame game("--seed 1");
  CHECK(game.run("house " + folder.write("road.md", "| d2 | x |\n|-|-|\n| 1 | \"a\" \\\\ |\n| 2 | b |\n")).exit == 0);
  folder.write("road.md", "changed");
  CHECK(game.run("table road --dice 1 --only text").out == "\"a\" \\\n");

  Source file = {"road.txt", "Mud\nDust\n"};
  Source kept;
  Archive::load(Archive::save(file), kept);
  kept.text = "as a later version could not read it";
  CHECK(Referee(*rule_sets()[0], {kept}).book().own_tables().all().at(0).rows.dice.text() == "D2");
}

TEST_CASE("in a game saved before it was understood, roll twice stays text") {
  Tree saved;
  Archive::put(saved, "name", std::string("own.md"));
  Archive::put(saved, "text", std::string("[tables.t]\ndice = \"d2\"\nrows = { 1-2 = \"Roll twice\" }"));
  Source early;
  Archive::load(saved, early);
  Source saved_again;
  Archive::load(Archive::save(early), saved_again);
  const Referee referee(*rule_sets()[0], {saved_again});
  CHECK(referee.book().own_tables().all().at(0).calls.empty());
}

TEST_SUITE_END();

}  // namespace volley::test
