// Whole random games in real files, with the real program killed in the midst of saving some of their commands.

#include <doctest/doctest.h>

#include <optional>

#include "support/player.hpp"
#include "support/volley.hpp"
#include "volley/platform/system.hpp"
#include "volley/referee/entry.hpp"
#include "volley/referee/referee.hpp"

namespace volley::test {
namespace {

constexpr int commands_to_a_kill = 10;

std::string as_json(Position position) { return to_json(Archive::save(position)); }

/// A system call of a commit, or one that a short commit does not come to.
std::string moment_to_kill(Generator& whims) {
  switch (whims.below(4)) {
    case 0:
      return "unlink";
    case 1:
      return formatted("fsync,fdatasync:when={}", 1 + whims.below(5));
    default:
      return formatted("pwrite64:when={}", 1 + whims.below(30));
  }
}

struct Kills {
  int before_the_commit = 0;
  int after_it = 0;
};

/// Returns the position that the command saved, if it did. It is then undone.
std::optional<std::string> run_and_kill(const SavedGame& saved, const std::string& line, Generator& whims,
                                        Kills& kills) {
  const std::string before = as_json(saved.position());
  const std::string last_entry = saved.run("log 1 --json").out;
  const Folder folder;
  // LeakSanitizer cannot work under a tracer.
  const std::string printed =
      shell(formatted("ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject={}:signal=KILL $v play '{}' <'{}'"
                      " >/dev/null; echo exit $?",
                      moment_to_kill(whims), saved.file(), folder.write("line", line)));
  const bool killed = printed.ends_with("exit 137\n");
  REQUIRE((killed || printed.ends_with("exit 0\n") || printed.ends_with("exit 2\n") || printed.ends_with("exit 3\n")));
  if (saved.run("log 1 --json").out == last_entry) {
    kills.before_the_commit += killed ? 1 : 0;
    REQUIRE_EQ(as_json(saved.position()), before);
    return std::nullopt;
  }
  kills.after_it += killed ? 1 : 0;
  std::string after = as_json(saved.position());
  REQUIRE_EQ(saved.run("undo").exit, 0);
  REQUIRE_EQ(as_json(saved.position()), before);
  return after;
}

void play_with_kills(const RuleSet& rules, int seed, Kills& kills) {
  const SavedGame saved(formatted("-r {} --seed {}", rules.chosen_by(), seed));
  const Referee referee(rules);
  Generator whims = Generator::seeded(seed);
  std::ptrdiff_t entries = 1;
  for (auto game = saved.load(referee); game->overview().ending.empty(); game = saved.load(referee)) {
    const std::string line = player_of(rules.name)->command(*game, whims);
    CAPTURE(line);
    const std::optional<std::string> survived =
        whims.below(commands_to_a_kill) == 0 ? run_and_kill(saved, line, whims, kills) : std::nullopt;
    const Printed printed = saved.run("--json " + line);
    REQUIRE_NE(printed.exit, 1);
    entries += holds(printed.out, R"("entry":)") ? 1 : 0;
    if (survived) {
      REQUIRE_EQ(as_json(saved.position()), *survived);
    }
  }
  const Printed log = saved.run("log --json");
  CHECK_EQ(log.exit, 0);
  CHECK_EQ(std::ranges::count(log.out, '\n'), entries);
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("a kill leaves a random game just before its command or just after, and it plays on to its end") {
  const std::int64_t games = whole_number(environment("VOLLEY_KILLED_GAMES")).value_or(1);
  Kills kills;
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    for (int seed = 0; seed < games; ++seed) {
      CAPTURE(seed);
      play_with_kills(*rules, seed, kills);
    }
  }
  MESSAGE(kills.before_the_commit, " kills before the commit, and ", kills.after_it, " after it");
  CHECK_GT(kills.before_the_commit, 0);
}

TEST_SUITE_END();

}  // namespace volley::test
