// A game of format 1, saved in the first turn of a fight on the wrong road, 15" from the start. The troopers have one
// pistol each, and troopers-1 have fired it. Two pairs of Cossacks have charged line-4, and the second has routed.

#include <fstream>

#include "rulesets/retreat/table.hpp"
#include "support/paths.hpp"

namespace volley::test {
namespace {

void open_old_fight(const Table& table) {
  std::ofstream(table.file(), std::ios::binary) << read_file(source_path("tests/store/format-1/retreat-fight.volley"));
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("a fight of format 1 opens whole") {
    const Table table;
    open_old_fight(table);
    CHECK(table.show("turn inches morale cards_left fit wounded fight.turn") == "2 15 12 52 86 15 1");
    CHECK(table.show("t1.pistols t1.loading t1.chips t2.pistols t2.loading") == "1 1 1 1 0");
    CHECK(table.show("c1.horses c2.heart c3.chips l4.mustered dr.mustered") == "2 routing 2 5 1");
    CHECK(table.says("log --format line", "Cossacks charge from 6\" behind your last man"));
    CHECK(table.type({"undo 6"}).show("turn fight") == "0 null");
    CHECK(table.type({"redo 6"}).show("t1.loading c2.heart") == "1 routing");
  }

  TEST_CASE("a fight of format 1 plays on") {
    const Table table;
    open_old_fight(table);
    constexpr std::string_view miss = "fire t2 c3 5 -d 1,1,1,1";
    CHECK(table.refuses("fire l4 c3 5", "locked hand to hand"));
    // This turn's round and rout were done before the game was saved.
    table.type({miss, "next"});
    CHECK(table.refuses("fire t1 c3 5", "not loaded"));
    CHECK(table.refuses(miss, "not loaded"));
    CHECK(table.refuses("next", "line-4 with cossacks-1"));
    CHECK(table.refuses("next", "still to run this turn: cossacks-2"));
    CHECK(table.type({"set t2 pistols=2 loading=0", miss}).show("t2.loading t2.spares_fired") == "0 1");
    CHECK(table.type({"set l1 killed=5", "set dr killed=1", "move l4 back", "end"}).show("morale") == "11");
    // That format did not keep where the fork was.
    CHECK(table.type({"march -d 4,5", "march -d 4,5"}).show("inches halts") == "15 []");
  }

  TEST_CASE("the troopers of format 1 are given their second pistols in one command") {
    const Table table;
    open_old_fight(table);
    CHECK(table.exit("set t1 l1 pistols=2") == 2);
    CHECK(table.type({"set t1 t2 pistols=2"}).show("t1.pistols t2.pistols") == "2 2");
  }

  TEST_CASE("the referee finishes a fight of format 1") {
    const Table table;
    open_old_fight(table);
    CHECK(table.type({"auto"}).show("fight men.by_umpire") == "null 0");
    CHECK(table.exit("simulate -n 5") == 0);
  }
}

}  // namespace volley::test
