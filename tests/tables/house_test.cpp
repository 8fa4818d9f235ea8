#include <doctest/doctest.h>

#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/core/limits.hpp"

using namespace volley::test;

namespace {

void check_mistake(std::string_view text, int line, std::string_view cause) {
  const Folder folder;
  // `roll` reads no table, but a house file is checked whole.
  const Printed printed = run("roll d6 --house " + folder.write("house.toml", text));
  INFO(std::string(text), " gave ", printed.err);
  CHECK_EQ(printed.exit, 2);
  CHECK_NE(printed.err.find(formatted("house.toml:{}: ", line)), std::string::npos);
  CHECK_NE(printed.err.find(cause), std::string::npos);
}

}  // namespace

TEST_SUITE_BEGIN("tables");

TEST_CASE("a mistake is given with its file, line and cause") {
  check_mistake("[morale]\n\nrot = '2d6'", 3, "Did you mean rout?");
  check_mistake("[moral]\nrout = '2d6'", 1, "unknown key");
  check_mistake("[morale]\nkilled = 'one'", 2, "whole number");
  check_mistake("[morale]\nkilled = 1.5", 2, "whole number");
  check_mistake("morale = 3", 1, "must be a table");
  check_mistake("[morale]\nwounded-group = 0", 2, "from 1");
  check_mistake("[morale]\nrout = '2d'", 2, "morale.rout");
  check_mistake("[morale]\nrout = 'd6-3'", 2, "from 0");
  check_mistake("[hit.rows]\n2 = 'none'", 1, "gap");
  check_mistake("[hit]\ndice = 'd8'", 2, "gap");
  check_mistake("[hit.rows]\n1-3 = 'none'\n3-4 = 'dying'", 3, "overlaps");
  check_mistake("[hit.rows]\n3-2 = 'none'", 2, "lowest first");
  check_mistake("[hit.rows]\n4 = 'dead'", 2, "none, wounded, dying or killed");
  check_mistake("[small-arms]\npistol = [{ to = 6, need = 5 },\n{ to = 6, need = 6 }]", 3, "overlaps");
  check_mistake("[small-arms]\npistol = [{ to = 6 }]", 2, "\"need\" is missing");
  check_mistake("[small-arms]\npistol = [{ to = 6, need = 4, far = 1 }]", 2, "unknown key");
  check_mistake("[small-arms]\npistol = []", 2, "at least one");
  check_mistake("[switches]\nvolley-dice = 'two'", 2, "by-band, per-man or one");
  check_mistake("[melee.modifiers]\n2nd = 1", 2, "starts with a letter");
  check_mistake("[switches]\nvolley-die = 'one'", 2, "Did you mean volley-dice?");
  check_mistake("[musket]\nneed = 3", 1, "unknown key");
  check_mistake("rules = 'brigade'", 1, R"(is for "brigade")");
  check_mistake("\n[morale", 2, "TOML");
  check_mistake("[=morale]", 1, "TOML");
  check_mistake("[melee.modifiers]\népée = 1", 2, "needs quotes");
  check_mistake("[melee.modifiers]\nsword = 1 пика", 2, "TOML");
}

TEST_CASE("a house file holds only what differs, and later ones lie over earlier ones") {
  const Folder folder;
  const std::string first =
      " --house " + folder.write("a.toml", "[melee.modifiers]\nsword = 3\nuphill = -1\n[hit.rows]\n2-4 = 'none'");
  const std::string second = " --house " + folder.write("b.toml", "melee.modifiers.uphill = -2");
  CHECK_EQ(field("melee sword bayonet charging --dice 1,1" + first, "margin"), "5");
  CHECK_EQ(field("melee uphill --dice 1,1" + first, "margin"), "1");
  CHECK_EQ(field("melee uphill --dice 1,1" + first + second, "margin"), "2");
  CHECK_EQ(chance("hit" + first, "dying", "0"), "1");
  CHECK_EQ(chance("hit" + first, "killed", "1"), "1/3");
  CHECK_NE(run("melee --help" + first).out.find("uphill"), std::string::npos);
  const std::string sheet = run("sheet" + first).out;
  CHECK_NE(sheet.find("5-6 killed [house]"), std::string::npos);
  CHECK_EQ(sheet.find("stunned [house]"), std::string::npos);
}

TEST_CASE("the user's own tables are on the reference sheet") {
  const Folder folder;
  const std::string house =
      folder.write("a.toml", "[tables.wind]\ndice = 'd6'\nrows = { 1-5 = 'Calm.', 6 = 'A gale for {d3} turns.' }");
  CHECK_NE(run("sheet --house " + house).out.find("6  A gale for D3 turns."), std::string::npos);
}

TEST_CASE("a modifier that clashes with a word is refused") {
  const Folder folder;
  const std::string house = folder.write("a.toml", "morale.modifiers.killed = 1");
  CHECK_NE(run("rules check " + house).err.find("clashes"), std::string::npos);
  CHECK_EQ(run("morale --house " + house).exit, 2);
}

TEST_CASE("a house file as Windows saves it") {
  const Folder folder;
  const std::string path =
      folder.write("mes règles.toml", "\xEF\xBB\xBF# règles\r\n[melee.modifiers]\r\n'Épée Longue' = 2");
  CHECK_EQ(field("melee épée-longue --dice 1,1 --house '" + path + "'", "margin"), "2");
}

TEST_CASE("a file just under and just over the limit, or not there") {
  const Folder folder;
  const std::string comment = '#' + std::string(volley::limits::toml_bytes - 1, 'x');
  CHECK_EQ(run("rules check " + folder.write("a.toml", comment)).exit, 0);
  CHECK_NE(run("rules check " + folder.write("a.toml", comment + 'x')).err.find("4 MB"), std::string::npos);
  CHECK_EQ(run("rules check " + folder.path("none.toml")).exit, 2);
  CHECK_EQ(run("rules check " + folder.path("")).exit, 2);
}

TEST_CASE("a house rule that can never end is refused, rolled or as odds") {
  const Folder folder;
  const std::string house = " --house " + folder.write("a.toml", "[hit.rows]\n1-6 = 'none'");
  CHECK_NE(run("melee --finish --odds" + house).err.find("never end"), std::string::npos);
  CHECK_NE(run("melee --finish --only harm -n 1" + house).err.find("never end"), std::string::npos);
}

TEST_SUITE_END();
