// The battle report of short games, with dice chosen so that each result can be read off the tables.

#include "rulesets/skirmish/support.hpp"
#include "volley/core/text.hpp"

namespace volley::test::skirmish::report {
namespace {

void check_told(const std::string& report, std::initializer_list<const char*> texts) {
  for (const std::string text : texts) {
    CHECK_MESSAGE(holds(report, text), text, " is not in ", report);
  }
}

}  // namespace

TEST_CASE("skirmish report: a chapter for each turn in which a man was hurt") {
  const Table table;
  // At 3" a 6 hits, and then a 6 kills and a 1 wounds.
  table.all({"fire b1 r1 3 --dice 6,6", "witness r3 r5", "next", "reload b1", "fix b2", "next", "next",
             "fire r3 b3 3 --dice 6,1", "charge r6 b2", "melee r6 --dice 6,1,6", "next", "withdraw blue"});
  const std::string report = table.run("log --md").out;
  check_told(report, {"Losses: Red, 1 of 6 men; Blue, 1 of 3 men.", "Turn 1: Émile kills the officer Captain\n",
                      "Émile shoots the officer Captain dead at 3\", leaving red with 5 men. Plain and Big shrink back",
                      "Turns 2 to 3 pass quietly.", "Turn 4: Plain wounds Third. Wild kills Иван Петров\n",
                      "Wild charges Иван Петров. Wild kills Иван Петров with the bayonet, leaving blue with 2 men.",
                      "Turn 5: The men of blue withdraw\n", "| Third | 1 wound |", "| Captain | killed |"});
  for (const char* bookkeeping : {"reload", "Who within", "In contact", "A hit"}) {
    CHECK_FALSE_MESSAGE(holds(report, bookkeeping), bookkeeping);
  }
}

TEST_CASE("skirmish report: auto tells each death in the turn that the screen gives it") {
  const SavedGame game("-r skirmish --seed 3");
  const Tree played = game.play("auto");
  const std::string report = game.run("log --md").out;
  int deaths = 0;
  for (const std::string_view line : split(played.at("summary").text, '\n')) {
    if (!holds(line, " kills ")) {
      continue;
    }
    const std::size_t start = report.find(formatted("\n## {}:", line.substr(0, line.find(':'))));
    REQUIRE(start != std::string::npos);
    const std::string chapter = report.substr(start, report.find("\n## ", start + 1) - start);
    for (std::size_t at = 0; (at = chapter.find(", leaving ", at + 1)) != std::string::npos;) {
      ++deaths;
    }
  }
  const Tree& result = played.at("result");
  CHECK(deaths > 0);
  CHECK(deaths == std::stoi(bare(result.at("losses"))) + std::stoi(bare(result.at("enemy_losses"))));
  CHECK_FALSE(holds(report, "> fire"));
}

}  // namespace volley::test::skirmish::report
