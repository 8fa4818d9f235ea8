// Each stated limit, just under and just over, on the real program with its memory and processor time capped.

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

#include "support/paths.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/dice/roller.hpp"

using namespace volley::test;

namespace {

// The sanitizers reserve terabytes of address space, and run many times slower.
#ifdef __SANITIZE_ADDRESS__
constexpr std::string_view caps = "ulimit -t 300";
#else
constexpr std::string_view caps = "ulimit -t 60; ulimit -v 600000";
#endif

struct Capped {
  int exit = 0;
  /// The start of the output.
  std::string out;
  std::string err;
};

Capped run_capped(const std::string& script) {
  const Folder folder;
  const std::string path = folder.write(
      "script", formatted("set -o pipefail; {}; v='{}'; cd '{}'\n{}", caps, program_path(), folder.path(""), script));
  const std::string status =
      shell(formatted("bash '{}' >'{}' 2>'{}'; echo $?", path, folder.path("out"), folder.path("said")));
  return {std::stoi(status), folder.read("out").substr(0, 2000), folder.read("said")};
}

void check_limit(const std::string& under, const std::string& over, std::string_view limit) {
  CAPTURE(std::string(limit));
  const Capped allowed = run_capped(under);
  CHECK_EQ(allowed.exit, 0);
  CHECK_EQ(allowed.err, "");
  const Capped refused = run_capped(over);
  CHECK_EQ(refused.exit, 2);
  CHECK(holds(refused.err, limit));
}

void check_odds(const std::string& script, bool estimated) {
  CAPTURE(script);
  const Capped answered = run_capped(script);
  CHECK_EQ(answered.exit, 0);
  CHECK_EQ(answered.err, "");
  CHECK_EQ(holds(answered.out, "An estimate from"), estimated);
}

void check_budget(const std::string& under, const std::string& over) {
  check_odds(under, false);
  check_odds(over, true);
}

std::string bracketed(int levels) {
  return formatted("$v roll '{}d6{}'", std::string(levels, '('), std::string(levels, ')'));
}

std::string long_line(int bytes) { return formatted("printf 'roll d6 #%0{}d\\n' 0 | $v play", bytes - 9); }

std::string large_file(int bytes) {
  return formatted("printf '#%0{}d' 0 > big.toml; $v rules check big.toml", bytes - 1);
}

}  // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("the limits, under caps on memory and time") {
  check_limit("$v roll 100000d6", "$v roll 100001d6", "100,000");
  check_limit("$v roll 100000d1000000 --json", "$v roll d1000001", "1,000,000");
  check_limit("$v fire 3 men=1000 vs cossacks", "$v fire 3 men=1001", "1000");
  check_limit("$v roll d6 -n 100000000 | head -n 1", "$v roll d6 -n 100000001", "100000000");
  check_limit(bracketed(32), bracketed(33), "32");
  check_limit(large_file(4 * 1024 * 1024), large_file((4 * 1024 * 1024) + 1), "4 MB");
  check_limit(long_line(64 * 1024), long_line((64 * 1024) + 1), "64 KB");
  check_budget("$v fire 3 canister exposed=20 vs cossacks --odds",
               "$v fire 3 canister exposed=1000 vs cossacks --odds");
  check_budget("$v roll 1000d6 --odds", "$v roll 100000d1000000 --odds");
  check_limit("$v roll d1000000 x d1000000 x d1000000", "$v roll d1000000 x d1000000 x d1000000 x d10", "");
}

TEST_CASE("odds stay within their budget, with what they print") {
  const std::string tables = R"sh(
    for table in a b c; do
      printf '[tables.%s]\ndice = "d100"\n' $table
      for row in $(seq 100); do echo "rows.$row = \"A sentence about $table and $row.\""; done
    done >house.toml
    printf '[tables.all]\ndice = 1\nrows.1 = "{a} {b} {c}"\n[tables.two]\ndice = 1\nrows.1 = "{a} {b}"' >>house.toml
  )sh";
  check_budget(tables + "$v table two --odds --house house.toml", tables + "$v table all --odds --house house.toml");
  check_budget("$v -r powder melee attacks=20 vs attacks=20 --odds",
               "$v -r powder melee attacks=1000 vs attacks=1000 --odds");
  for (const char* format : {"text", "md", "json", "csv"}) {
    check_odds(formatted("$v roll d1000000 --odds --format {}", format), false);
  }
  check_odds("$v roll 9d1000000 --odds", true);
}

TEST_CASE("one command throws at most a million dice, whatever the house rules") {
  volley::Generator generator;
  volley::Working working;
  volley::Roller dice(generator, &working);
  const volley::Expression handful("100000d6");
  for (int thrown = 0; thrown < 10; ++thrown) {
    dice.roll("a handful", handful);
  }
  CHECK_THROWS_WITH(dice.roll("one more", volley::Expression("d6")),
                    doctest::Contains("1,000,000 dice in one command"));
}

TEST_CASE("a long chart is put in bands") {
  const std::string chart = run("roll d1000 --odds").out;
  CHECK_LT(std::ranges::count(chart, '\n'), 60);
  CHECK(holds(chart, " 21..40 "));
  CHECK(holds(chart, "2.0%     98.0%"));
}

#ifndef __SANITIZE_ADDRESS__
TEST_CASE("running out of memory is a plain failure") {
  for (const char* dice : {"3000d20", "d1000000"}) {
    CHECK_EQ(shell(formatted("ulimit -v 40000; $v roll {} --odds >/dev/null; echo exit $?", dice)),
             "volley: There is not enough memory for this. Nothing was changed.\nexit 1\n");
  }
}
#endif

TEST_CASE("a pipe that does not block is waited for") {
  // dd leaves the pipes that it shares with the next command non-blocking.
  CHECK_EQ(shell("(dd oflag=nonblock count=0 status=none; $v roll d6 -n 200000 --only total) | (sleep 0.3; wc -l)"),
           "200000\n");
  CHECK_EQ(shell("(sleep 0.3; echo roll 7) | (dd iflag=nonblock count=0 status=none; $v play --only total)"), "7\n");
}

TEST_SUITE_END();
