// Notes and undo, alike in a file and in memory.

#include <doctest/doctest.h>

#include "support/volley.hpp"
#include "volley/core/refusal.hpp"
#include "volley/referee/match.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/store/game_file.hpp"
#include "volley/store/memory_store.hpp"

using namespace volley;
using namespace volley::test;

namespace {

/// The commands that stand after these lines, and those that were taken back.
void check_log(std::string_view lines, std::string_view standing, std::string_view undone) {
  CAPTURE(std::string(lines));
  Referee referee(rule_set_named("retreat"));
  const Folder folder;
  GameFile::create(folder.path("game"), new_game(referee, {.seed = 1}));
  GameFile file(folder.path("game"));
  MemoryStore memory(new_game(referee, {.seed = 1}));
  for (Store* store : std::initializer_list<Store*>{&file, &memory}) {
    Match match(referee, *store);
    for (const std::string_view line : split(lines, ';')) {
      match.run(line);
    }
    std::vector<std::string> commands;
    const auto add = [&](const Entry& entry) { commands.push_back(entry.command); };
    match.read_log(1, add);
    CHECK_EQ(join(commands, "; "), standing);
    commands.clear();
    match.read_undone(0, add);
    CHECK_EQ(join(commands, "; "), undone);
  }
}

}  // namespace

TEST_SUITE_BEGIN("store");

TEST_CASE("a note undone only to reach an earlier command comes back") {
  check_log("march; note Long text; undo 2; march", "note Long text; march", "march; note Long text");
  check_log("march; note A; undo; undo; roll d6", "note A; roll d6", "march; note A");
  check_log("march; note A; undo 2; redo; roll d6", "march; note A; roll d6", "note A");
  check_log("note A; march; note B; undo 3; roll d6", "note B; roll d6", "note A; march; note B");
}

TEST_CASE("a note that was itself what undo went back for stays undone") {
  check_log("march; note A; undo; roll d6", "march; roll d6", "note A");
  check_log("march; note A; undo 2; redo 2; undo; roll d6", "march; roll d6", "note A");
  check_log("march; note A; undo 2; redo 2", "march; note A", "");
}

TEST_CASE("a note that came back brings none of the undone game with it") {
  const SavedGame game("");
  CHECK(holds(game.script("set morale=3\nnote Long text\nundo 2").out, "The note will come back"));
  game.script("roll d6\nundo");
  CHECK(holds(game.run("log").out, "Long text"));
  CHECK_EQ(game.state().at("morale").number, 12);
  CHECK(holds(game.run("log --undone").out, "#2 set morale=3"));
}

TEST_CASE("a match refuses an option that it has no use for") {
  Referee referee(rule_set_named("retreat"));
  MemoryStore store(new_game(referee, {.seed = 1}));
  Match match(referee, store);
  CHECK_THROWS_WITH_AS(match.run("roll d6 --odds"), doctest::Contains("--odds"), Refusal);
  CHECK_EQ(match.run("roll 2d6 --dice 3,4").record.fields[0].value.number, 7);
}

TEST_SUITE_END();
