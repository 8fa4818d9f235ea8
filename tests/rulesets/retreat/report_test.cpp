// The battle report of a Retreat: its chapters, and who was lost.

#include <string>
#include <string_view>

#include "rulesets/retreat/game/state.hpp"
#include "rulesets/retreat/table.hpp"
#include "support/paths.hpp"
#include "volley/game/state.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test {
namespace {

constexpr std::string_view column = R"(
  wounded = 2
  units = [{ name = "light", short = "lt", count = 4 }, { name = "line", short = "l", count = 8 }])";

std::string report(const Table& table) { return table.run("log --md").out; }

/// Its headings from the first chapter on, and the lines that quiet turns fold into.
std::string outline(const Table& table) {
  const std::string whole = report(table);
  std::string lines;
  for (const std::string_view line : split(std::string_view(whole).substr(whole.find("## The start")), '\n')) {
    if (line.starts_with("## ") || line.starts_with("*Turn")) {
      lines.append(line).append("\n");
    }
  }
  return lines;
}

/// "light 1/4 (1 dead); ", for each line of the returns.
std::string losses(const Game& game) {
  std::string lines;
  for (const Returns::Line& line : game.returns({}).lines) {
    lines += formatted("{} {}/{} ({}); ", line.name, line.lost, line.strength, line.fate);
  }
  return lines;
}

std::string losses(const Table& table) {
  const Referee referee(rule_set_named("retreat"));
  return losses(*table.load(referee));
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("a march is told by its cards and fights, and the quiet turns are folded") {
    const Table table(column);
    // The wounded take 2" off each move. The five of clubs changes nothing.
    table.type({"march until card=KH --dice 1,2,2,3,3,4", "march 5C --dice 3,4", "march 8S --dice 2,2,3,1,6,1",
                // Three peasants at 6". The first volley misses; the second kills one, and they rout.
                "fire l1 p1 --dice 1,1,1,1,1", "next", "load l1", "fire l1 p1 --dice 6,1,1,1,1,5,9,3,4", "end",
                "choose pass", "march --dice 1,2", "abandon 2 wounded"});
    CHECK(outline(table) ==
          "## The start\n"
          "*Turns 1 to 2 pass quietly: 4 inches so far.*\n"
          "## Turn 3: The leading man vanishes\n"
          "*Turn 4 passes quietly: 14 inches so far.*\n"
          "## Turn 5: Three peasants are driven from the road\n"
          "## Turn 6: 2 wounded men are left in the snow\n");
    const std::string told = report(table);
    CHECK(holds(told, "The man in the lead is gone. The column loses one man from light."));
    CHECK(holds(
        told, R"(**Round 2.** line-1 fires a volley into peasants-1 at 6", killing one. peasants-1 breaks and runs.)"));
    CHECK_FALSE(holds(told, "Round 1."));
    CHECK_FALSE(holds(told, "loaded"));
    CHECK(losses(table) == "light 1/4 (1 missing); line 0/8 (); wounded 2/2 (2 left behind); peasants 1/3 (1 dead); ");
  }

  TEST_CASE("auto is told in the report in the words of a typed command, and not on the screen") {
    const Table table(R"(
      units = [{ name = "line", count = 5 }]
      fight = { distance = 8, peasants = 3 })");
    CHECK_FALSE(table.says("auto --dice 6,1,1,1,5,9,3,4", "fires a volley"));
    CHECK(holds(report(table), "The French face three peasants."));
    CHECK(holds(report(table), R"(**Round 1.** line fires a volley into peasants-1 at 8", killing one.)"));
    CHECK(losses(table) == "line 0/5 (); peasants 1/3 (1 dead); ");
  }

  TEST_CASE("a man stays of his regiment when he is drafted, split off or wounded") {
    const Table table(column);
    // One of the line fills up the light. Its four own men go first, and then he does.
    table.type({"regroup lt l2", "event KH", "event KH --force", "event KH --force", "event KH --force"});
    CHECK(losses(table) == "light 4/4 (4 missing); line 0/8 (); wounded 0/2 (2 wounded with the column); ");
    table.type({"event KH --force", "split l1 3 Picket", "set Picket wounds=3", "event QC"});
    CHECK(losses(table) ==
          "light 4/4 (4 missing); line 2/8 (1 dead, 1 missing, 2 wounded with the column); "
          "wounded 0/2 (2 wounded with the column); ");
  }

  TEST_CASE("stragglers who are left, prisoners who are shot and the umpire's corrections are in the returns") {
    const Table table(column);
    table.type({"event JH --dice 1", "choose abandon", "event KC --dice 1,2,6,1", "set l1 killed=2", "set l1 killed=1",
                "melee lt gu1", "end", "choose pass", "orders --dice 4", "choose obey --dice 1", "set lt fit=5",
                "rename lt Voltigeurs"});
    CHECK(losses(table) ==
          "Voltigeurs 0/5 (); line 1/8 (1 dead); wounded 0/2 (2 wounded with the column); "
          "stragglers 1/1 (1 left behind); regulars 2/2 (2 captured and shot); gunners 5/5 (5 captured and shot); ");
  }

  TEST_CASE("a game that is older than the ledger counts its earlier losses apart") {
    const Table table(column);
    table.type({"event KH", "event 8S --dice 3,1,6,1", "end"});
    const Referee referee(rule_set_named("retreat"));
    const std::unique_ptr<Game> game = table.load(referee);
    Tree saved = save_state(*game);
    std::erase_if(saved.items, [](const Tree& item) { return item.key == "ledger"; });
    retreat::Campaign older(game->book());
    load_state(saved, older);
    CHECK(losses(older) ==
          "light 0/3 (); line 0/8 (); wounded 0/2 (2 wounded with the column); lost earlier 1/1 (1 missing); "
          "1 earlier fight 0/0 (not recorded); ");
  }

  TEST_CASE("the script of a whole Retreat plays to its end") {
    const std::string told = shell(formatted("$v play < '{}' > /dev/null && $v -g whole-retreat.volley log --md",
                                             source_path("tests/rulesets/retreat/whole-retreat.txt")));
    CHECK(holds(told, "**The Retreat is won: the rear guard has outlasted the deck.**"));
    CHECK(holds(told, "hussars are driven from the road"));
    CHECK_FALSE(holds(told, "Stop and search?"));
  }

  TEST_CASE("a card that a house file rewrites does not keep the old card's title") {
    const Table table(
        column, "[spades.9]\ntext = \"Wolves howl.\"\n[diamonds.5]\ntext = \"Ice.\"\ntitle = \"The river freezes\"\n");
    table.type({"march 9S --dice 3,4", "march 5D --dice 3,4"});
    CHECK(outline(table) == "## The start\n## Turn 1: The nine of spades is drawn\n## Turn 2: The river freezes\n");
  }
}

}  // namespace volley::test
