// Games saved by released versions. These files are never made again: every later version must open them whole.

#include <doctest/doctest.h>

#include "support/paths.hpp"
#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

using namespace volley;
using namespace volley::test;

namespace {

/// A later version may add keys, but must keep each old one with its value.
void check_holds(const Tree& now, const Tree& then) {
  CAPTURE(then.key);
  if (then.kind == Tree::Kind::object) {
    for (const Tree& member : then.items) {
      REQUIRE_NE(now.find(member.key), nullptr);
      check_holds(now.at(member.key), member);
    }
  } else if (then.kind == Tree::Kind::list) {
    REQUIRE_EQ(now.items.size(), then.items.size());
    for (std::size_t place = 0; place < then.items.size(); ++place) {
      check_holds(now.items[place], then.items[place]);
    }
  } else {
    CHECK_EQ(to_json(now), to_json(then));
  }
}

void check_opens_whole(const std::string& name) {
  const Folder folder;
  const std::string kept = source_path("tests/store/" + name);
  const std::string game = "-g " + folder.write("old.volley", read_file(kept + ".volley"));
  // What that version printed: the state, and then each entry of the log.
  const std::string printed = read_file(kept + ".jsonl");
  const std::vector<std::string_view> then = split(trim(printed), '\n');
  const std::string log = run(game + " log --json").out;
  const std::vector<std::string_view> entries = split(trim(log), '\n');

  check_holds(json(game + " status"), from_json(then[0]));
  REQUIRE_EQ(entries.size(), then.size() - 1);
  for (std::size_t place = 0; place < entries.size(); ++place) {
    check_holds(from_json(entries[place]), from_json(then[place + 1]));
  }
  CHECK_NE(run(game + " redo").out.find("Undone for the test"), std::string::npos);
  CHECK_EQ(run(game + " roll d6").exit, 0);
  CHECK_EQ(run(formatted("{} undo {}", game, entries.size() + 1)).exit, 0);
}

}  // namespace

TEST_SUITE_BEGIN("store");

TEST_CASE("a game of format 1 opens whole, with its state, its log, and what was undone") {
  for (const char* rules : {"retreat", "brigade", "skirmish", "1812", "powder", "peninsula"}) {
    SUBCASE(rules) { check_opens_whole(formatted("format-1/{}", rules)); }
  }
}

TEST_CASE("a game of format 2 opens whole, with its state, its log, and what was undone") {
  for (const char* rules : {"retreat", "brigade", "skirmish", "1812", "powder", "peninsula"}) {
    SUBCASE(rules) { check_opens_whole(formatted("format-2/{}", rules)); }
  }
}

TEST_SUITE_END();
