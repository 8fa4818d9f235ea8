#include "volley/store/game_file.hpp"

#include <SQLiteCpp/Database.h>
#include <doctest/doctest.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <set>

#include "support/paths.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"

using namespace volley;
using namespace volley::test;

namespace {

/// What a shell script prints, with `$v` in the game.
std::string shell(const SavedGame& game, const std::string& script) {
  return test::shell(formatted("export VOLLEY_GAME='{}'; {}", game.file(), script));
}

std::set<std::int64_t> entries_in(std::string_view json_lines) {
  std::set<std::int64_t> numbers;
  for (const std::string_view line : split(json_lines, '\n')) {
    if (line.ends_with("}")) {
      numbers.insert(from_json(line).at("entry").number);
    }
  }
  return numbers;
}

std::set<std::int64_t> logged(const SavedGame& game) {
  const Printed log = game.run("log --json");
  REQUIRE_EQ(log.err, "");
  return entries_in(log.out);
}

void check_left_alone(const std::string& path, std::string_view cause) {
  const std::string before = read_file(path);
  for (const char* verb : {"status", "note hello"}) {
    const Printed printed = run(formatted("-g {} {}", path, verb));
    INFO(printed.err);
    CHECK_EQ(printed.exit, 1);
    CHECK_NE(printed.err.find(path), std::string::npos);
    CHECK_NE(printed.err.find(cause), std::string::npos);
  }
  CHECK((read_file(path) == before));
}

}  // namespace

TEST_SUITE_BEGIN("store");

TEST_CASE("new never overwrites, and a refused one leaves no file") {
  const Folder folder;
  CHECK_EQ(run("new " + folder.write("notes", "mine")).exit, 2);
  CHECK_EQ(folder.read("notes"), "mine");
  CHECK_EQ(run(formatted("new {} --roster {}", folder.path("game"), folder.write("bad.toml", "x = 1"))).exit, 2);
  CHECK_EQ(run("new " + folder.path("no/game")).exit, 2);
  CHECK_EQ(run(formatted("-g {} status", folder.path("game"))).exit, 2);
  CHECK_EQ(run(formatted("new {0}", folder.path("game"))).exit, 0);
  CHECK_EQ(run(formatted("-g {} note one", folder.path("game"))).exit, 0);
  CHECK_EQ(std::distance(std::filesystem::directory_iterator(folder.path("")), {}), 3);
}

TEST_CASE("undo and redo move along the log, and numbers are never used again") {
  const SavedGame game("");
  const Tree first = game.play("roll d1000000");
  game.play("note two");
  CHECK_EQ(game.run("undo 3").exit, 3);
  CHECK_EQ(game.run("undo 0").exit, 2);
  game.play("undo 2");
  game.play("redo");
  CHECK((logged(game) == std::set<std::int64_t>{1, 2}));
  game.play("undo");
  CHECK_EQ(to_json(game.play("roll d1000000").at("result")), to_json(first.at("result")));
  CHECK((logged(game) == std::set<std::int64_t>{1, 3, 4}));
  CHECK_EQ(game.run("redo").exit, 3);
  CHECK((entries_in(game.run("log --json --since 3").out) == std::set<std::int64_t>{4}));
}

TEST_CASE("a game keeps its own rules, house files and seed") {
  const SavedGame game("--seed 5", "", "melee.modifiers.uphill = 3");
  std::filesystem::remove(std::filesystem::path(game.file()).replace_filename("house.toml"));
  CHECK_EQ(bare(game.play("melee uphill --dice 1,1").at("result").at("margin")), "3");
  CHECK_EQ(game.play("-r retreat roll d6").at("game").text, game.file());
  for (const char* line : {"roll d6 --seed 1", "roll d6 -r brigade", "roll d6 --house x.toml", "roll d6 --no-game"}) {
    CHECK_EQ(game.run(line).exit, 2);
  }
  CHECK_EQ(game.run("roll d6 -n 2").exit, 0);
  CHECK_EQ(game.run("march -n 2").exit, 0);
  CHECK_EQ(logged(game).size(), 3);
}

TEST_CASE("set changes all its values or none") {
  const SavedGame game("");
  game.play("set morale=9");
  for (const char* line :
       {"set", "set morale=3 colour=red", "set morale=x", "set morale=3 morale=4", "set nobody morale=3"}) {
    CHECK_EQ(game.run(line).exit, 2);
  }
  CHECK_EQ(game.state().at("morale").number, 9);
}

TEST_CASE("set reaches a dying man's turns") {
  const SavedGame game("");
  game.play("event 6D --dice 1,1");
  game.play("fire g1 p1 3 --dice 6,1,1,1,1,4,2,1");
  CHECK_EQ(game.play("set p1 dying-1=5").at("summary").text, "peasants-1: dying-1 is now 5 (was 2).");
}

TEST_CASE("a damaged file, another program's database and a newer format are refused by name and left untouched") {
  const SavedGame game("");
  const Folder folder;
  const std::string whole = read_file(game.file());
  check_left_alone(folder.write("empty", ""), "not a volley game");
  check_left_alone(folder.write("text", std::string(5000, 'x')), "not a volley game");
  check_left_alone(folder.write("cut", whole.substr(0, whole.size() / 2)), "damaged");
  std::string changed = whole;
  // The first position is the one long value, and so the only one that begins with zlib's mark.
  changed.at(changed.find("\x78\x9c") + 10) ^= 1;
  check_left_alone(folder.write("changed", changed), "damaged");
  SQLite::Database(folder.path("other"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
      .exec("PRAGMA journal_mode = WAL; CREATE TABLE t (x)");
  check_left_alone(folder.path("other"), "other program");
  SQLite::Database(game.file(), SQLite::OPEN_READWRITE)
      .exec(formatted("PRAGMA user_version = {}", GameFile::format + 1));
  check_left_alone(game.file(), "newer volley");
}

TEST_CASE("killing the program at any moment loses nothing that it printed") {
  const SavedGame game("");
  Generator moments = Generator::seeded(1);
  std::set<std::int64_t> printed;
  for (int kills = 0; kills < 25 || printed.size() < 25; ++kills) {
    REQUIRE_LT(kills, 500);
    const int milliseconds = 1 + moments.below(30 + (10 * kills));
    printed.merge(
        entries_in(shell(game, formatted("exec 2>/dev/null; yes 'roll 3d6' | timeout -s KILL {} $v play --json",
                                         milliseconds / 1000.0))));
    CHECK(std::ranges::includes(logged(game), printed));
  }
}

TEST_CASE("a full disk refuses the command and keeps the game") {
  const SavedGame game("");
  const std::size_t blocks = read_file(game.file()).size() / 1024;
  for (const std::size_t limit : {std::size_t{1}, blocks / 2, blocks + 1, blocks + 40}) {
    const std::size_t before = logged(game).size();
    const std::string printed = shell(
        game, formatted("ulimit -f {}; yes 'roll 300d6' | head -n 99 | $v play --json 2>&1; echo exit $?", limit));
    CHECK(printed.ends_with("exit 1\n"));
    CHECK_EQ(logged(game).size(), before + entries_in(printed).size());
  }
  CHECK_EQ(game.run("roll d6").exit, 0);
}

TEST_CASE("two terminals writing at once both land, and never share a throw") {
  const SavedGame game("");
  const std::string writer = "for i in $(seq 20); do $v roll 'd1000000 * 1000000 + d1000000' --only total; done";
  const std::string printed = shell(game, formatted("{0} & {0}; wait", writer));
  const std::vector<std::string_view> totals = split(trim(printed), '\n');
  CHECK_EQ(std::set(totals.begin(), totals.end()).size(), 40);
  CHECK_EQ(logged(game).size(), 41);
}

TEST_SUITE_END();
