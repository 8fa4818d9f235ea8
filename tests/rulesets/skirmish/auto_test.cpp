// The referee as a player.

#include <cmath>

#include "rulesets/skirmish/support.hpp"
#include "volley/core/text.hpp"
#include "volley/dice/roller.hpp"
#include "volley/game/state.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test::skirmish {
namespace {

/// A roster's fight, played as `simulate` plays it.
class Trial {
 public:
  Trial(std::string_view roster, const std::string& words, std::string_view house = {})
      : referee_(rule_set_named("skirmish"), {{"house", std::string(house)}}),
        start_(referee_.muster(roster.empty() ? std::nullopt : std::optional(Source{"roster", std::string(roster)}),
                               false)) {
    Vocabulary vocabulary;
    referee_.rules().simulation_words(referee_.book(), vocabulary);
    Arguments args(vocabulary, std::vector{words}, {}, start_->directory());
    simulation_ = referee_.rules().simulation(*start_, args);
  }

  Run play(int seed, std::vector<std::string>* commands = nullptr) {
    game_ = start_->copy();
    Generator generator = Generator::seeded(seed);
    Roller dice(generator);
    game_->begin(dice);
    return simulation_.play(*game_, dice, commands);
  }

  [[nodiscard]] std::string end() const { return to_json(listed_state(*game_, {})); }

  /// Among the fights that somebody won.
  double share_won(int runs) {
    double won = 0;
    int decided = 0;
    for (int seed = 0; seed < runs; ++seed) {
      const Run run = play(seed);
      won += run.won ? 1 : 0;
      decided += run.ending.starts_with("drawn") ? 0 : 1;
    }
    return won / decided;
  }

 private:
  Referee referee_;
  std::unique_ptr<Game> start_;
  std::unique_ptr<Game> game_;
  Simulation simulation_;
};

std::string end_of(const SavedGame& game) {
  Tree state = game.state();
  state.key.clear();
  return to_json(state);
}

}  // namespace

TEST_SUITE_BEGIN("skirmish");

TEST_CASE("a simulated skirmish replays in a saved game to the same end, and auto agrees") {
  int seed = 0;
  std::string typed;
  for (const std::string_view roster : {std::string_view(), two_squads}) {
    for (const char* words :
         {"12 soft-cover vs hold", "17.3 assault vs hold soft-cover", "assault vs assault", "6 hold vs assault"}) {
      Trial trial(roster, words);
      std::vector<std::string> commands;
      trial.play(++seed, &commands);
      const std::string options = formatted("-r skirmish --seed {}", seed);
      const SavedGame replayed(options, roster);
      for (const std::string& command : commands) {
        replayed.play(command);
        typed += command + '\n';
      }
      CHECK(replayed.state().at("over").number == 1);
      CHECK(end_of(replayed) == trial.end());

      const SavedGame handed_over(options, roster);
      const Tree before = handed_over.state();
      handed_over.play(formatted("auto {}", words));
      CHECK(end_of(handed_over) == trial.end());
      handed_over.play("undo");
      CHECK(handed_over.state() == before);
    }
  }
  for (const char* word :
       {"fire", "move", "charge", "running", "reload", "fix", "melee", "witness", "withdraw", "led", "soft-cover"}) {
    INFO(std::string(word));
    CHECK(typed.find(word) != std::string::npos);
  }
}

TEST_CASE("a simulated duel agrees with the odds of a fight to the finish") {
  // Officers need no test, and after so short a stagger the winner is at once on his man again.
  Trial duel(
      "[[squads]]\nname = 'a'\nofficer = { name = 'One', sword = true, trait = 'killer' }\n"
      "[[squads]]\nname = 'b'\nofficer = { name = 'Two', sword = true, trait = 'ox' }",
      "1 assault vs assault", "melee.stagger = 1\ntactics.assault.rest-under = 0");
  const Tree odds = json("-r skirmish melee sword killer vs sword ox --finish --odds");
  const double exact = odds.at("odds").at("loser").items.at(1).at("p").decimal;
  CHECK(std::abs(duel.share_won(4000) - exact) < 4 * std::sqrt(0.25 / 4000));
}

TEST_CASE("neither side gains by being first in the roster") {
  for (const char* words : {"8", "assault vs assault"}) {
    Trial mirror("[[squads]]\nname = 'a'\nnco = 'X'\ncount = 3\n[[squads]]\nname = 'b'\nnco = 'Y'\ncount = 3", words);
    CHECK(std::abs(mirror.share_won(1000) - 0.5) < 4 * std::sqrt(0.25 / 800));
  }
}

TEST_CASE("squads that never meet draw when the turns run out") {
  const Run run = Trial(two_squads, "40 hold vs hold").play(1);
  CHECK(run.ending == "drawn: the turns ran out");
  CHECK(run.measures[0] == 100);
}

TEST_CASE("auto enemy plays one side for a turn, and leaves the player his own") {
  const Table table;
  const std::string told = table.play("auto enemy 12 --dice 4,4,5").at("summary").text;
  CHECK(told.starts_with("> move b1 b2 b3 4: "));
  CHECK(told.ends_with("Third fails to respond, and stays put. Move b1 and b2 4\" forward."));
  CHECK(table.of("r3", "deed") == "nothing");
  table.all({"fire r3 b1 8 --dice 1,1", "next", "auto blue 8 --dice 1,1,1"});
  CHECK(table.of("b3", "deed") == "shot");
  table.all({"next", "set blue bayonet=yes", "auto enemy 9 assault --dice 1,1,1"});
  CHECK(table.state().at("contacts").items.size() == 3);
  CHECK(table.of("b1", "endurance") == "3");
}

TEST_CASE("each order picks its row of the tactics") {
  // Every man responds, and no first wound kills.
  const auto after = [](std::string_view line, const std::string& house = {}) {
    return Table("response.die = 1\nwounds.die = 1\n" + house).answer(line);
  };
  // Blue's men are the seventh to ninth, so they face the first three of red's six.
  const std::string volley = "fire b1 r1 16; fire b2 r2 16; fire b3 r3 16 led";
  CHECK_EQ(after("auto enemy 16 hold"), volley);
  CHECK_EQ(after("auto enemy 16 bombard"), volley);
  CHECK_EQ(after("auto enemy 17 hold"), "");
  // They would stop at 8", which only the fox can reach.
  CHECK_EQ(after("auto enemy 16 advance"), "move b1 b3 6; move b2 8");
  CHECK_EQ(after("auto enemy 16"), "move b1 b3 6; move b2 8");
  CHECK_EQ(after("auto enemy 16 charge"), "fix b1 b2 b3");
  CHECK_EQ(after("auto enemy 16 assault"), "fix b1 b2 b3");
  CHECK_EQ(after("auto enemy 16 withdraw"), "withdraw blue");
  CHECK_EQ(after("auto b2 16"), "move b2 8");
  CHECK_EQ(after("auto b2 16 withdraw"), "");
  // The rifle shoots from 20". The officer has nothing to fire, but stops with the muskets.
  CHECK_EQ(after("auto red 12"), "fire r4 b1 12; move r1 r2 r3 r5 r6 4 led");

  CHECK_EQ(after("auto enemy 18 hold", "tactics.hold.advances = true"), "move b1 b2 b3 2");
  CHECK_EQ(after("auto enemy 16 advance", "tactics.advance.advances = false"), "");
  CHECK_EQ(after("auto enemy 16 hold", "tactics.hold.fire-within.musket = 15"), "");
  CHECK_EQ(after("auto b1 8 vs smoke=2", "fire.target.smoke = { each = -1, most = 3 }"), "fire b1 r1 8 smoke=2");
}

TEST_CASE("a man charges only as far as he can run") {
  const Table table("response.die = 1");
  table.play("set blue bayonet=yes");
  // The fox runs 12" and the others 10".
  CHECK_EQ(table.answer("auto enemy 11 assault"), "charge b2 11 running vs r2; move b1 b3 6");
}

TEST_CASE("a squad leaves for its dead, and not for a fright") {
  const Table table;
  table.all({"set b1 dead=yes", "set blue lost-turn=cowering"});
  CHECK_EQ(table.answer("auto enemy 12"), "");
  table.play("set b2 dead=yes");
  CHECK_EQ(table.answer("auto enemy 12"), "withdraw blue");
}

TEST_CASE("the line of distances follows the player's moves and measurements") {
  const Table table("response.die = 1\nwounds.die = 1");
  CHECK_EQ(table.answer("auto enemy 20 hold"), "");
  table.all({"move r3 5 led", "next"});
  CHECK_EQ(table.answer("auto b1 hold"), "fire b1 r3 15 led");
  table.play("fire r4 blue 9 --dice 1");
  CHECK_EQ(table.answer("auto b2 hold"), "fire b2 r4 9 bugle");
  table.play("set apart=16");
  CHECK_EQ(table.answer("auto b3 hold"), "fire b3 r3 16 led");
}

TEST_CASE("the account of a fight has one line for a turn, however long") {
  const SavedGame game("-r skirmish --seed 1");
  const std::string account = game.play("auto 3 hold vs hold").at("summary").text;
  const std::vector<std::string_view> lines = split(account, '\n');
  REQUIRE_GT(lines.size(), 2);
  const std::string_view longest = std::ranges::max(lines, {}, &std::string_view::size);
  CHECK_GT(longest.size(), 80);
  for (std::size_t place = 0; place + 1 < lines.size(); ++place) {
    CHECK((lines[place].starts_with("Turn ") && lines[place].ends_with('.')));
  }
  game.play("undo");
  CHECK(game.run("auto 3 hold vs hold --md").out.find(longest) != std::string::npos);
}

TEST_CASE("a fight that is only tried is told too") {
  const Table table;
  CHECK(holds(table.run("auto withdraw -n 2").out, "Winner blue, turns 1, losses 0, enemy losses 0."));
}

TEST_CASE("a fight too big to play is refused at once") {
  constexpr std::string_view thousand = "[[squads]]\nname = 'red'\ncount = 500\n[[squads]]\nname = 'blue'\ncount = 500";
  for (const auto& [house, cause] :
       {std::pair("tactics.turns = 101", "tactics.turns = 100 or less"), {"melee.die = '11d6'", "1,000,000 dice"}}) {
    const SavedGame game("-r skirmish --seed 1", thousand, house);
    for (const char* line : {"auto", "simulate"}) {
      const Printed printed = game.run(line);
      CHECK_EQ(printed.exit, 2);
      CHECK(printed.err.find(cause) != std::string::npos);
    }
  }
  // In hard cover at this range no musket can hit, so all 100 turns are played.
  const SavedGame stalemate("-r skirmish --seed 1", thousand);
  CHECK_EQ(stalemate.play("auto 12 hold hard-cover vs hold hard-cover").at("result").at("turns").number, 100);
}

TEST_CASE("house dice that all but always tie are not thrown for ever") {
  const Table table("move.initiative = '60d2kh1'\nmelee.die = '5000d2kh1'");
  table.refuses("initiative", "tied 100 times", 2);
  table.refuses("melee r3 b1 --finish", "1,000,000 dice", 2);
  // A tally keeps no working.
  table.refuses("melee --finish -n 2 --tally", "1,000,000 dice", 2);
}

TEST_SUITE_END();

}  // namespace volley::test::skirmish
