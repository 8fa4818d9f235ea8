// `house FILE`, in a game that has begun.

#include <doctest/doctest.h>

#include <filesystem>

#include "support/volley.hpp"

namespace volley::test {
namespace {

std::string uphill_margin(const SavedGame& game) {
  return bare(game.play("melee uphill --dice 1,1 --roll-rest").at("result").at("margin"));
}

}  // namespace

TEST_SUITE_BEGIN("store");

TEST_CASE("a house file holds from its entry on, without the file, until it is undone") {
  const SavedGame game("--seed 1", "", "melee.modifiers.uphill = 1");
  const Folder folder;
  const std::string path =
      folder.write("more.toml", "melee.modifiers.uphill = 3\n[tables.frost]\ndice = 1\nrows.1 = 'Ice'");
  CHECK_EQ(game.run("house " + path).exit, 0);
  std::filesystem::remove(path);

  CHECK(holds(game.run("table frost --odds").out, "Ice"));
  CHECK(holds(game.run("rules show").out, "Ice"));
  CHECK(holds(game.run("log --format line").out, "more.toml is in force"));
  CHECK_EQ(uphill_margin(game), "3");
  CHECK_EQ(game.run("undo 2").exit, 0);
  check_refusal(game.run("table frost"), 2, "There is no table \"frost\"");
  CHECK_EQ(game.script("redo\ntable frost\nundo 2").exit, 0);
  CHECK_EQ(uphill_margin(game), "1");
}

TEST_CASE("a corrected house file takes the place of its earlier text") {
  const SavedGame game("--seed 1");
  const Folder folder;
  const std::string path = folder.write("house.toml", "melee.modifiers.uphill = 3");
  CHECK_EQ(game.run("house " + path).exit, 0);
  check_refusal(game.run("house " + path), 3, "in force already");
  folder.write("house.toml", "melee.modifiers.downhill = 2");
  CHECK(holds(game.run("house " + path).out, "in place of"));
  check_refusal(game.run("melee uphill"), 2, "Unknown word \"uphill\"");
}

TEST_CASE("a house file with a mistake is refused, and changes nothing") {
  const SavedGame game("--seed 1");
  const Folder folder;
  const std::string before = read_file(game.file());
  check_refusal(game.run("house " + folder.write("a.toml", "melee.nonesuch = 3")), 2, "nonesuch");
  check_refusal(game.run("house " + folder.write("b.toml", "rules = 'powder'")), 2, "powder");
  check_refusal(game.run("house " + folder.path("c.toml")), 2, "Cannot read");
  CHECK_EQ(read_file(game.file()), before);
}

TEST_CASE("log N is the last N entries") {
  const SavedGame game("--seed 1");
  CHECK_EQ(game.script("note one\nnote two\nnote three\nnote four\nundo").exit, 0);
  CHECK_EQ(game.run("log 2 --format csv").out, "entry,turn,command,summary\n3,0,note two,two\n4,0,note three,three\n");
  CHECK_EQ(game.run("log 99").out, game.run("log").out);
  check_refusal(game.run("log 0"), 2, "1 or more");
}

TEST_CASE("the players' last N entries are those that they may see") {
  const SavedGame game("-r peninsula --seed 1");
  CHECK_EQ(game.run("lost french").exit, 0);
  const std::string before = game.run("log players 1").out;
  CHECK(holds(before, "The French lose 1 unit."));
  CHECK_EQ(game.script("hide leon woods\ndispatch soult ney via=leon Hold").exit, 0);
  CHECK_EQ(game.run("log players 1").out, before);
}

TEST_CASE("a house word that is also a unit's name never sends a shot at the last target") {
  const SavedGame game("--seed 1");
  const Folder folder;
  CHECK_EQ(game.script("event 5h --dice 10,4\nfire c1 l4 --dice 1,1\nnext\nload c1").exit, 0);
  CHECK_EQ(game.run("house " + folder.write("h.toml", "[fire-modifiers.target]\nsappers = -1\nin-woods = -1")).exit, 0);
  check_refusal(game.run("fire c1 sappers"), 2, "both a word of this verb and a name");
  check_refusal(game.run("rename l4 to in-woods"), 2, "is also a word of these rules");
  check_refusal(game.run("rename l4 to all"), 2, "is taken");
}

TEST_SUITE_END();

}  // namespace volley::test
