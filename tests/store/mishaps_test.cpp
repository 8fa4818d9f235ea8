// What can befall a game's file from outside: neighbours, sync tools, kills and damage.

#include <doctest/doctest.h>

#include <filesystem>

#include "support/child.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"

using namespace volley;
using namespace volley::test;

namespace {

/// Runs `$v` with a fault put into its system calls. LeakSanitizer cannot work under a tracer.
std::string traced(std::string_view fault) {
  return formatted("ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null {} $v", fault);
}

}  // namespace

TEST_SUITE_BEGIN("store");

TEST_CASE("a file that only has the name of a journal is never removed") {
  for (const std::string ending : {"-journal", "-wal"}) {
    CAPTURE(ending);
    const Folder folder;
    const std::string game = folder.path("moscow");
    REQUIRE_EQ(run(formatted("new {}{}", game, ending)).exit, 0);
    const std::string other = read_file(game + ending);
    check_refusal(run("new " + game), 2, "moscow" + ending + " is in the way");
    CHECK((read_file(game + ending) == other));
    CHECK_FALSE(std::filesystem::exists(game));

    std::filesystem::rename(game + ending, game);
    check_refusal(run(formatted("new {}{}", game, ending)), 2, "for its journal");
    folder.write("moscow" + ending, "My diary of the campaign.");
    for (const char* verb : {" status", " march"}) {
      check_refusal(run("-g " + game + verb), 2, "moscow" + ending + " is in the way");
    }
    CHECK_EQ(folder.read("moscow" + ending), "My diary of the campaign.");
    CHECK((read_file(game) == other));
  }
}

TEST_CASE("a commit stands though the folder cannot be synced") {
  const std::string printed = shell(
      "$v new g >/dev/null\n" + traced("-P $PWD -e trace=fsync,fdatasync -e inject=fsync,fdatasync:error=EINVAL") +
      " -g g --format line note Saved; echo exit $?; $v -g g log --since 1 --format line");
  CHECK_EQ(printed, "Retreat, g #2: note | Saved\nexit 0\n#2 note | Saved\n");
}

TEST_CASE("each command of a prompt sees the file as it is now") {
  for (const char* replace : {"mv other g", "cp other g"}) {
    CAPTURE(std::string(replace));
    const Folder folder;
    const std::string in_folder = formatted("cd '{}'; ", folder.path(""));
    // As many commits in each, so that SQLite's own count of changes cannot tell them apart.
    shell(in_folder + "$v new g --seed 1; cp g other; $v -g other note From the laptop");
    Child prompt(folder, "volley play g --format line", Child::Link::pipes);
    prompt.type("note From the table\n");
    prompt.until("From the table\n");
    shell(in_folder + replace);
    prompt.type("note Later\nlog --since 1\n");
    CHECK(prompt.finish().out.ends_with("#2 note | From the laptop\n#3 note | Later\n"));
  }
}

TEST_CASE("a prompt follows its file to a game of other rules") {
  const Folder folder;
  const std::string in_folder = formatted("cd '{}'; ", folder.path(""));
  shell(in_folder + "$v new g; $v new other -r brigade");
  Child prompt(folder, "volley play g --format line", Child::Link::pipes);
  prompt.type("note one\n");
  prompt.until("one\n");
  shell(in_folder + "mv other g");
  prompt.type("note two\n");
  CHECK(holds(prompt.finish().out, "Brigade, g #2"));
}

TEST_CASE("killed at any write of a commit, a game opens whole, and so does a copy that is put back") {
  // `longer` has gone on from the same game, and `fresh` is another.
  const std::string games = R"(
    $v new start --seed 1 >/dev/null; printf 'march\nmarch\nundo\n' | $v play start >/dev/null
    cp start longer; yes 'roll 200d6' | head -n 9 | $v play longer >/dev/null
    $v new fresh --seed 2 >/dev/null
    log() { $v -g $1 log --format csv 2>&1; }
    cp start done; $v -g done roll 900d6 >/dev/null
  )";
  const std::string printed = shell(games + formatted(R"sh(
    hot=0
    for call in $(seq -f pwrite64:when=%g 40) unlink:when=1; do
      rm -f g g-journal; cp start g
      ({} -g g roll 900d6; true) >/dev/null 2>&1
      [ -s g-journal ] || continue
      cp g-journal journal; hot=$((hot + 1))
      [ "$(log g)" = "$(log start)" ] || [ "$(log g)" = "$(log done)" ] || echo "half done at $call"
      for copy in start longer fresh; do
        cp $copy g; cp journal g-journal
        [ "$(log g)" = "$(log $copy)" ] && $v -g g march >/dev/null || echo "$copy is ruined at $call"
      done
    done
    [ $hot -gt 10 ] && echo tried)sh",
                                                      traced("-e inject=$call:signal=KILL")));
  CHECK_EQ(printed, "tried\n");
}

TEST_CASE("with one entry damaged, the log prints all the rest and names it") {
  const SavedGame game("");
  game.script("note Alpha\nnote Bravo\nnote Charlie");
  std::string bytes = read_file(game.file());
  bytes[bytes.find("note Bravo")] = 'm';
  const Folder folder;
  const std::string changed = "-g " + folder.write("changed", bytes);
  for (const char* format : {"text", "md", "json", "csv", "html"}) {
    const Printed log = run(formatted("{} log --format {}", changed, format));
    check_refusal(log, 1, "entry #3 is damaged");
    CHECK(holds(log.out, "Alpha"));
    CHECK(holds(log.out, "Charlie"));
    CHECK_FALSE(holds(log.out, "Bravo"));
  }
  CHECK_EQ(run(changed + " march").exit, 0);
}

TEST_CASE("with one patch damaged, undo goes back to before it") {
  const SavedGame game("");
  game.script("set morale=7\nset morale=38\nnote Later");
  std::string bytes = read_file(game.file());
  bytes[bytes.find(R"(/morale","value":38})") + 18] = '9';
  const Folder folder;
  const std::string changed = "-g " + folder.write("changed", bytes);
  check_refusal(run(changed + " status"), 1, "entry #3");
  CHECK(holds(run(changed + " log").out, "Later"));
  check_refusal(run(changed + " undo"), 1, "entry #3");
  CHECK_EQ(run(changed + " undo 2").exit, 0);
  CHECK_EQ(json(changed + " status").at("state").at("morale").number, 7);
}

TEST_CASE("a new game that is killed leaves the whole game or nothing") {
  const std::string printed = shell(formatted(R"sh(
    mkdir here; cd here
    for call in write fsync linkat close:when=2 fsync:when=2; do
      ({} new g; true) >/dev/null 2>&1
      [ ! -e g ] || $v -g g status >/dev/null
      rm -f g; ls -A
    done)sh",
                                              traced("-e inject=$call:signal=KILL")));
  CHECK_EQ(printed, "");
}

TEST_CASE("of two new games that race where there are no links, one is refused") {
  const std::string slow = traced("-e inject=link,linkat:error=EPERM:delay_exit=300000");
  const std::string printed = shell(formatted(R"sh(
    for seed in 1 2; do ({} new g --seed $seed >/dev/null 2>said$seed && echo $seed >>made) & done; wait
    wc -l <made; cat said1 said2 | grep -c 'exists already'
    $v -g g --json note x | grep -c "\"seed\":\"$(cat made)\"")sh",
                                              slow));
  CHECK_EQ(printed, "1\n1\n1\n");
}

TEST_SUITE_END();
