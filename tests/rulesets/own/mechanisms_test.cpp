// Well-known mechanisms, against values worked out by hand, and one of our own rule sets restated.

#include <doctest/doctest.h>
#include <gmpxx.h>

#include <map>

#include "support/paths.hpp"
#include "support/volley.hpp"

namespace volley::test {
namespace {

std::string of_file(std::string_view file, std::string_view line) {
  return formatted("-r {} {}", source_path(formatted("tests/rulesets/own/games/{}.toml", file)), line);
}

std::string with(std::string_view line) { return of_file("mechanisms", line); }

}  // namespace

TEST_SUITE_BEGIN("own games");

TEST_CASE("hits are halved in cover, and tracked to a limit") {
  CHECK_EQ(field(with("shoot knights vs spears cover -d 5"), "scored"), "4");
  CHECK_EQ(chance(with("shoot spears vs spears cover"), "scored", "3"), "1/3");
  CHECK(holds(run(with("shoot spears vs spears hits=10 -d 5")).out, "The target is out."));
  CHECK_FALSE(holds(run(with("shoot spears vs spears hits=10 -d 4")).out, "is out"));
}

TEST_CASE("a column picks a die with symbols, or none") {
  CHECK_EQ(field(with("loose knights -d sword-sword,sword"), "sword"), "3");
  CHECK_EQ(chance(with("loose knights"), "flag", "0"), "1");
  CHECK_EQ(chance(with("loose archers"), "flag", "2"), "1/9");
  // Each shows a flag in 1/3 + 1/3 x 1/3.
  CHECK_EQ(chance(with("loose archers aimed"), "flag", "2"), "16/81");
  CHECK_EQ(field(with("loose spears aimed"), "sword"), "0");
}

TEST_CASE("forty attacks hit, wound and are saved") {
  // Each slays in 2/3 x 1/2 x 1/2, which is 1/6.
  mpq_class none = 1;
  for (int attack = 0; attack < 40; ++attack) {
    none *= mpq_class(5, 6);
  }
  CHECK_EQ(chance(with("hack spears vs spears"), "slain", "0"), none.get_str());
  // 8/9 x 1/2 x 1/3.
  CHECK_EQ(chance(with("hack knights attacks=1 hatred vs knights"), "slain", "1"), "4/27");
  CHECK_EQ(field(with("hack knights vs spears -d 1,3,4,6,4,5,3,4,3"), "slain"), "1");
}

TEST_CASE("fire points pick a column") {
  CHECK_EQ(chance(with("fusillade spears"), "effect", "galling"), "1/10");
  CHECK_EQ(chance(with("fusillade spears enfilade"), "effect", "galling"), "2/5");
  CHECK_EQ(chance(with("fusillade knights enfilade"), "effect", "telling"), "1/2");
  CHECK_EQ(field(with("fusillade knights -d 5"), "effect"), "none");
}

TEST_CASE("a die for every six men, less a deduction, is never under 0") {
  CHECK_EQ(field(with("musketry men=23 deduction=4 -d 6,5,1"), "casualties"), "8");
  // 2D6 is 4 or less in 6 of 36.
  CHECK_EQ(chance(with("musketry knights deduction=4"), "casualties", "0"), "1/6");
  CHECK_EQ(field(with("musketry men=5"), "casualties"), "0");
}

TEST_CASE("a 6 and then another 6") {
  CHECK_EQ(chance(with("snipe"), "killed", "1"), "1/36");
  CHECK_EQ(field(with("snipe -d 5"), "killed"), "0");
}

TEST_CASE("a face may have two symbols, and both sides may throw them") {
  CHECK_EQ(field(with("clash -d sword-sword,sword,shield,sword"), "wounds"), "2");
  // Two double swords in 1 of 16, and no shield in 9 of 16.
  CHECK_EQ(chance(with("clash"), "wounds", "4"), "9/256");
}

TEST_CASE("a column may give the die, and a result may call for it all again") {
  // Of 60 pairs the D6 wins 15 and ties 6.
  CHECK_EQ(chance(with("joust spears vs knights"), "loser", "champion"), "5/18");
  CHECK_EQ(field(with("joust spears vs knights -d 4,4,2,10"), "loser"), "challenger");
}

TEST_CASE("a total may have to be low") {
  // 2D6 + 2 is 6 or less in 6 of 36.
  CHECK_EQ(chance(with("rally spears hits=2"), "nerve", "passes"), "1/6");
  // A modifier raises the score, so that +1 always helps: 2D6 + 2 is 7 or less in 10 of 36.
  CHECK_EQ(chance(with("rally spears hits=2 colours"), "nerve", "passes"), "5/18");
  CHECK_EQ(chance(with("rally spears hits=2 +1"), "nerve", "passes"), "5/18");
  CHECK_EQ(chance(with("rally spears points=12"), "nerve", "fails"), "1/36");
}

TEST_CASE("1812's hand to hand, restated as a file, has the same exact odds") {
  const auto odds_of = [](const std::string& line) {
    std::map<std::string, std::string> chances;
    const Tree tree = json(line + " --odds");
    for (const Tree& spread : tree.at("odds").items) {
      for (const Tree& row : spread.items) {
        chances[formatted("{}={}", spread.key, bare(row.at("value")))] = row.at("chance").text;
      }
    }
    return chances;
  };
  const auto sides = {"regulars",
                      "horse flanked",
                      "militia blocked supports=2",
                      "artillery defences general",
                      "warband shaman home-ground caught-in-open",
                      "command famous-general general +1",
                      "dragoons last-stand flanked flank-charged",
                      "regulars ties=2 rocketed=3 general-lost cavalry-near",
                      "figures=9 -2"};
  for (const char* attacker : sides) {
    for (const char* defender : sides) {
      const std::string melee = formatted("melee {} vs {}", attacker, defender);
      CAPTURE(melee);
      const auto built_in = odds_of("-r 1812 " + melee);
      REQUIRE_GE(built_in.size(), 5);
      CHECK(odds_of(of_file("1812-melee", melee)) == built_in);
    }
  }
  for (const std::string melee :
       {"melee regulars vs militia --finish", "melee horse ties=1 vs artillery blocked ties=1 --finish"}) {
    CAPTURE(melee);
    CHECK(odds_of(of_file("1812-melee", melee)) == odds_of("-r 1812 " + melee));
  }
}

TEST_SUITE_END();

}  // namespace volley::test
