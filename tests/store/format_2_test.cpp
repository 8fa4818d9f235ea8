// The size of a game of patches, and the way to it from format 1.

#include <doctest/doctest.h>

#include <filesystem>

#include "support/paths.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"

using namespace volley;
using namespace volley::test;

namespace {

std::string old_game(std::string_view rules) {
  return read_file(source_path(formatted("tests/store/format-1/{}.volley", rules)));
}

int format_of(const std::string& path) { return read_file(path)[63]; }

std::uintmax_t size_with_dispatches(int count) {
  const SavedGame game("-r peninsula --seed 1");
  for (int sent = 0; sent < count; ++sent) {
    game.play("dispatch cuesta wellesley Meet me at the bridge by noon");
  }
  return std::filesystem::file_size(game.file());
}

}  // namespace

TEST_SUITE_BEGIN("store");

TEST_CASE("an entry of a whole Retreat averages under 2 KB") {
  std::uintmax_t entries = 0;
  std::uintmax_t bytes = 0;
  // Several games, since one may be lost early.
  for (const char* seed : {"--seed 1", "--seed 2", "--seed 3"}) {
    const SavedGame game(seed);
    ++entries;
    for (int round = 0; round < 150; ++round) {
      for (const char* line : {"march until", "choose no", "auto"}) {
        entries += game.run(line).exit == 0 ? 1 : 0;
      }
    }
    bytes += std::filesystem::file_size(game.file());
  }
  REQUIRE_GT(entries, 100);
  CHECK_LT(bytes / entries, 2000);
}

TEST_CASE("ten times the dispatches take at most twelve times the space") {
  CHECK_LE(size_with_dispatches(300), 12 * size_with_dispatches(30));
}

TEST_CASE("only a command that writes migrates a game of format 1") {
  const Folder folder;
  const std::string path = folder.write("old", old_game("peninsula"));
  for (const char* line : {"status", "log", "log --undone", "due", "roll d6 --odds", "roll d6 -n 2", "sheet"}) {
    CHECK_EQ(run(formatted("-g {} {}", path, line)).exit, 0);
  }
  check_refusal(run(formatted("-g {} undo 999", path)), 3, "only");
  CHECK((read_file(path) == old_game("peninsula")));
  const std::string log = run(formatted("-g {} log --json", path)).out;
  CHECK_EQ(run(formatted("-g {} note Migrated", path)).exit, 0);
  CHECK_EQ(format_of(path), 2);
  CHECK(run(formatted("-g {} log --json", path)).out.starts_with(log));
}

TEST_CASE("a read-only game of format 1 can be read") {
  // No permission stops root, so root plays as nobody, with a copy of the program that nobody may run.
  const std::string printed = shell(formatted(R"sh(
    cp '{}' old; cp $v volley; chmod 444 old; chmod 555 .
    v=./volley; [ $EUID != 0 ] || v="setpriv --reuid=65534 --regid=65534 --clear-groups $v"
    for line in status log due; do $v -g old $line >/dev/null || echo "$line failed"; done
    $v -g old note x; chmod 755 .)sh",
                                              source_path("tests/store/format-1/peninsula.volley")));
  CHECK(printed.starts_with("volley: Cannot use the game old: attempt to write a readonly database."));
}

TEST_CASE("a kill or a full disk at any write of the migration loses nothing") {
  const std::string printed = shell(formatted(R"sh(
    cp '{}' old; $v -g old log --format csv >before
    cp old g; $v -g g note x >/dev/null; $v -g g log --format csv >after
    stopped=0
    for fault in signal=KILL error=ENOSPC; do
      for when in $(seq 40); do
        cp old g
        (ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject=pwrite64:$fault:when=$when+ $v -g g note x && exit
         exit 1) >/dev/null 2>&1 || stopped=$((stopped + 1))
        $v -g g log --format csv >now
        cmp -s now before || cmp -s now after || echo "lost at $fault $when"
        $v -g g roll d6 >/dev/null
      done
    done
    [ $stopped -gt 20 ] && echo tried)sh",
                                              source_path("tests/store/format-1/retreat.volley")));
  CHECK_EQ(printed, "tried\n");
}

TEST_CASE("a game of format 1 opens with house files that a new game would refuse") {
  const Folder folder;
  const std::string game = "-g " + folder.write("old", old_game("doubtful-house"));
  CHECK_EQ(field(game + " table stragglers -d 1", "text"), "2-12 stragglers");
  CHECK_EQ(field(game + " table hits -d 4,4,1", "total"), "3");
}

TEST_SUITE_END();
