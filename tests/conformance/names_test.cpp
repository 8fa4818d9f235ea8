// The same rules for names in every rule set, tried on its ready forces.

#include "conformance/examples.hpp"
#include "support/player.hpp"
#include "support/volley.hpp"
#include "volley/store/game_file.hpp"
#include "volley/tables/built_in.hpp"

using namespace volley;
using namespace volley::test;

namespace {

constexpr std::string_view markup = "=<script>|*`";
constexpr int commands_a_game = 40;

/// The ready forces, with this before every name.
std::string renamed(const RuleSet& rules, std::string_view before) {
  constexpr std::string_view key = "name = \"";
  std::string roster(rules.ready_roster());
  for (std::size_t place = roster.find(key); place != std::string::npos; place = roster.find(key, place + 1)) {
    roster.insert(place + key.size(), before);
  }
  return roster;
}

void check_is_text(std::string_view format, const std::string& out) {
  CAPTURE(out);
  if (format == "md" || format == "html") {
    CHECK_FALSE(holds(out, "=<script"));
    CHECK_FALSE((format == "md" && (holds(out, "|*`") || holds(out, ";|"))));
  } else if (format == "csv") {
    for (const char* start : {"\n=", "\n\"=", ",=", ",\"="}) {
      CHECK_FALSE(holds(out, start));
    }
  } else if (format == "json" && !out.empty()) {
    for (const std::string_view line : split(trim(out), '\n')) {
      CHECK_NOTHROW(from_json(std::string(line)));
    }
  }
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("a name that looks like markup or a formula is accepted, and stays text in every format") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    const SavedGame saved(formatted("-r {} --seed 1", rules->chosen_by()), renamed(*rules, markup));
    const Referee referee(*rules);
    std::string shown;
    const auto run_in = [&](std::string_view format, std::string_view line) {
      CAPTURE(std::string(line));
      const Printed printed = saved.run(formatted("--format {} {}", format, line));
      check_is_text(format, printed.out);
      shown += format == "md" ? printed.out : "";
      return printed.exit;
    };

    CHECK(holds(saved.run("status").out, markup));
    Generator whims = Generator::seeded(1);
    for (int count = 0; count < commands_a_game; ++count) {
      const std::unique_ptr<Game> game = saved.load(referee);
      const std::string line = player_of(rules->name)->command(*game, whims);
      CHECK_NE(run_in(named("md", "csv", "json")[count % 3], line), 1);
    }
    CHECK(holds(shown, "=&lt;script&gt;\\|\\*\\`"));
    for (const char* format : {"line", "md", "json"}) {
      CHECK_EQ(run_in(format, "status"), 0);
    }
    for (const char* format : {"line", "md", "json", "csv", "html"}) {
      CHECK_EQ(run_in(format, "log"), 0);
    }
    CHECK_EQ(run_in("md", "log --working"), 0);
  }
}

TEST_CASE("a name that could steer a terminal, or is too long, is refused with its line") {
  const Folder folder;
  for (const RuleSet* rules : conforming()) {
    for (const auto& [before, cause] : {std::pair<std::string, const char*>{"\\u001b[2J", "control character"},
                                        {"a\\nb", "control character"},
                                        {"\\u202e", "control character"},
                                        {std::string(60, 'x'), "limit of 60"}}) {
      const Printed printed = run(formatted("-r {} new {} --roster {}", rules->chosen_by(), folder.path("game.volley"),
                                            folder.write("forces.toml", renamed(*rules, before))));
      CAPTURE(printed.err);
      CHECK_EQ(printed.exit, 2);
      CHECK(holds(printed.err, "forces.toml:"));
      CHECK(holds(printed.err, cause));
      CHECK_FALSE(holds(printed.err, "\x1b"));
    }
  }
}

TEST_SUITE_END();
