// What makes the game quick at the table, on the ready force. Morand (8) has f1-f3 in column and the guns f4; the
// Reserve (9) has the cavalry f5 and f6, f7 in column and the limbered f8. Raevsky (8) has r1-r4, and Uvarov r5-r8.

#include <algorithm>

#include "rulesets/powder/support.hpp"
#include "support/child.hpp"
#include "volley/core/text.hpp"
#include "volley/game/state.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test::powder {
namespace {

class Club : public SavedGame {
 public:
  explicit Club(std::initializer_list<const char*> lines = {}, std::string_view roster = {})
      : SavedGame("-r powder --seed 1", roster) {
    for (const char* each : lines) {
      play(each);
    }
  }

  [[nodiscard]] std::string of(std::string_view short_name, std::string_view key,
                               std::string_view list = "units") const {
    const std::vector<Tree> all = state().at(list).items;
    const auto found = std::ranges::find(all, short_name, [](const Tree& each) { return each.at("short").text; });
    return found == all.end() ? "absent" : bare(found->at(key));
  }
  [[nodiscard]] std::string phase_of(std::string_view division) const { return of(division, "phase", "divisions"); }
  [[nodiscard]] std::string result(std::string_view command, std::string_view name) const {
    return bare(play(command).at("result").at(name));
  }
  [[nodiscard]] bool is_due(std::string_view command) const {
    const Tree due = state().at("due");
    return std::ranges::any_of(due.items, [&](const Tree& each) { return each.at("command").text == command; });
  }
  [[nodiscard]] bool knows_range(const std::string& shot) const {
    const Printed printed = run(shot + " --odds");
    CHECK((printed.exit == 0 || holds(printed.err, "The range is missing")));
    return printed.exit == 0;
  }
  [[nodiscard]] std::string chance_of(const std::string& command, const std::string& field) const {
    return run(command + " --odds --only " + field).out;
  }
};

/// Twenty divisions of five units.
std::string great_armies() {
  std::string roster;
  for (const std::string_view side : {"France", "Russia"}) {
    roster += formatted("[[side]]\nname = \"{}\"\n", side);
    for (char letter = 'A'; letter < 'K'; ++letter) {
      roster += formatted(
          "[[side.division]]\nname = \"{0} Division {1}\"\nunits = [{{ name = \"{0} Foot {1}\", count = 5 }}]\n", side,
          letter);
    }
  }
  return roster;
}

}  // namespace

TEST_SUITE_BEGIN("powder");

TEST_CASE("powder: a charge with no range typed must cover the one that the game knows") {
  const SavedGame game("-r powder --seed 1");
  CHECK(game.script("fire f4 r1 30 --dice 1\nnext").exit == 0);
  // Foot in line move 6" a segment, and no order gives over three.
  CHECK(holds(game.run("charge r1 f4 --odds").out, "The game has the range from Musketeers 1 as 30\"."));
  CHECK(game.run("charge r1 f4 --odds --format csv").out == game.run("charge r1 f4 30 --odds --format csv").out);
}

TEST_CASE("powder: one wing fires and fights while the other still moves") {
  const Club club({"fire f4 r2 14 --dice 1,1"});
  CHECK(club.phase_of("Morand") == "fire");
  CHECK(club.phase_of("Reserve") == "orders");
  CHECK(bare(club.state().at("phase")) == "fire");
  check_refused(club.run("orders f1"), 3, "Morand has gone on to fire");
  CHECK_FALSE(club.is_due("orders f1"));
  CHECK(club.is_due("orders f5"));
  club.play("melee f5 r5 --dice 1,1,1,1,1,1,1,1,1,1,1,1");
  CHECK(club.phase_of("Reserve") == "melee");
  CHECK(club.phase_of("Uvarov") == "orders");
  check_refused(club.run("fire f7 r1 3"), 3, "Reserve has gone on to melee");
  club.play("fire f1 r1 3 --dice 1");
  club.play("next");
  CHECK(club.phase_of("Morand") == "orders");
  CHECK(bare(club.state().at("phase")) == "orders");
}

TEST_CASE("powder: the game's phase sets every division's, and is the furthest of them") {
  const Club club({"set phase=melee"});
  CHECK(club.phase_of("Reserve") == "melee");
  club.play("set morand phase=orders");
  CHECK(bare(club.state().at("phase")) == "melee");
  club.play("set reserve phase=fire");
  CHECK(bare(club.state().at("phase")) == "fire");
  club.play("orders f1");
}

TEST_CASE("powder: an older game gives its one phase to each division of the side that moves") {
  const Referee referee(rule_set_named("powder"));
  const std::unique_ptr<Game> game = Club({"fire f4 r2 14"}).load(referee);
  Tree saved = save_state(*game);
  for (Tree& division : std::ranges::find(saved.items, "divisions", &Tree::key)->items) {
    std::erase_if(division.items, [](const Tree& each) { return each.key == "phase"; });
  }
  const std::unique_ptr<Game> older = referee.rules().make_game(referee.book());
  load_state(saved, *older);
  const std::vector<Tree> divisions = listed_state(*older, {}).at("divisions").items;
  CHECK(bare(divisions[1].at("phase")) == "fire");
  CHECK(bare(divisions[2].at("phase")) == "orders");
}

TEST_CASE("powder: a side's order is one check for each division that can still have one") {
  const Club club;
  // 26 throws of 36 pass at 8, and 30 at 9: 1 - 780/1296.
  CHECK(holds(club.chance_of("orders french", "failed"), "39.8% chance that any order fails"));
  club.play("orders all --dice 1,2,5,5");
  CHECK(club.of("f1", "segments") == "3");
  CHECK(club.of("f8", "segments") == "1");
  CHECK(club.of("Reserve", "failed", "divisions") == "true");
  CHECK(club.of("r1", "ordered") == "false");

  const Club late({"orders f1 --dice 6,6", "orders french --dice 4,3"});
  CHECK(late.of("f2", "ordered") == "false");
  CHECK(late.of("f5", "segments") == "2");
  check_refused(late.run("orders f2"), 3, "Morand has failed an order");
}

TEST_CASE("powder: a nation names its side, unless both are of it") {
  const Club club;
  CHECK(holds(club.run("status russian").out, "Musketeers 1"));
  CHECK_FALSE(holds(club.run("status russian").out, "Ligne"));
  CHECK_FALSE(holds(club.run("status morand").out, "Chasseurs"));
  // With no unit named it is still a word that describes one.
  CHECK(holds(club.run("fire 3 french --dice 1,1,1").out, "No unit is named"));
  club.play("orders ligne --dice 4,3");
  CHECK(club.of("f3", "segments") == "2");
  CHECK(club.of("f4", "ordered") == "false");
  club.play("set russia-nation=french");
  check_refused(club.run("orders french"), 2, "french");
}

TEST_CASE("powder: several units charge on one check, and each goes its own pace") {
  // Two segments carry cavalry 18" and infantry 12".
  const Club club({"charge f6 f7 vs r1 15 --dice 4,3"});
  CHECK(club.of("f6", "charging") == "true");
  CHECK(club.of("f7", "charging") == "false");
  CHECK(club.of("f7", "charges") == "used");
  // The guns are left out, so the rest have the column's +1: 7 is 2 under 9.
  CHECK(club.result("charge morand at r2 12 --dice 4,3", "contact") == "true");
  CHECK(club.state().at("melees").items.size() == 4);
  CHECK(club.of("f4", "ordered") == "false");
  check_refused(club.run("charge f5 f8 vs r3"), 3, "guns and squares do not");
}

TEST_CASE("powder: a change of facing costs a segment") {
  const Club club({"face f1 --dice 4,3"});
  CHECK(club.of("f1", "segments") == "2");
  CHECK(club.of("f1", "spent") == "1");
  club.play("face f1");
  check_refused(club.run("face f1"), 3, "has spent the segments");
}

TEST_CASE("powder: a rally is an order that takes off one hit, but not the last") {
  const Club club({"set f1 f2 hits=3", "set f3 hits=1"});
  check_refused(club.run("rally f4"), 3, "has no hits");
  check_refused(club.run("rally f3"), 3, "a rally does not take off");
  // 8, +1 in column, -2 shaken.
  CHECK(club.result("rally f1 --dice 4,3", "failed") == "false");
  CHECK(club.of("f1", "hits") == "2");
  CHECK(club.of("f1", "was_shaken") == "true");
  check_refused(club.run("orders f1"), 3, "has had its order");
  check_refused(club.run("charge f1 r1"), 3, "has spent the segments");
  CHECK(club.result("rally f2 --dice 4,4", "failed") == "true");
  CHECK(club.of("f2", "hits") == "3");
  CHECK(club.of("Morand", "failed", "divisions") == "true");
}

TEST_CASE("powder: a range and a target are remembered, and due") {
  const Club club({"fire f4 r4 14 --dice 1,1", "next"});
  CHECK(holds(club.run("fire r4 f4 --dice 1,1").out, "the range as 14\""));
  club.play("next");
  // An order does not move guns that stay unlimbered.
  club.play("orders morand --dice 1,1");
  CHECK(club.is_due("fire f4 r4"));
  CHECK(holds(club.run("fire f4 --odds").out, "Foot guns on Battery, heavy-gun fire at 14\""));
  club.play("fire f4 20 --dice 1");
  CHECK_FALSE(club.is_due("fire f4 r4"));
  CHECK(holds(club.run("status").out, "f4 to r4 20\""));
  check_refused(club.run("fire f1"), 2, "Name the target");
}

TEST_CASE("powder: whatever may move a unit makes its ranges unknown") {
  for (const char* move : {"orders r1", "orders r1 initiative", "form r1 square", "face r1", "charge r1 f1 99",
                           "melee r1 f1", "fire f1 r1 closing", "morale r1 --dice 2,3", "set r1 segments=1",
                           "set r1 formation=column", "set f1 foe=r1"}) {
    CAPTURE(move);
    const Club club({"fire f4 r1 14 --dice 1,1", "next"});
    CHECK(club.knows_range("fire f4 r1"));
    club.play(move);
    CHECK_FALSE(holds(club.run("status").out, "Ranges"));
  }
  const Club club({"fire f4 r1 14 --dice 1,1", "next", "orders r2", "set r1 hits=2", "rally r1 --force"});
  CHECK(club.knows_range("fire f4 r1"));
}

TEST_CASE("powder: a unit is added fresh, and removed from its melee as no loss") {
  const Club club({"set f7 hits=3 disordered=yes", "add Old Guard like f7", "charge f2 r1 flank",
                   "melee f5 r5 --dice 1,1,1,1,1,1,1,1,1,1,1,1"});
  CHECK(club.of("f9", "hits") == "0");
  CHECK(club.of("f9", "disordered") == "false");
  CHECK(club.of("f9", "grade") == "guard");
  CHECK(club.of("f9", "division") == "Reserve");
  club.play("remove f2");
  CHECK(club.of("f2", "name") == "absent");
  CHECK(club.of("r1", "flanked") == "false");
  const std::vector<Tree> melees = club.state().at("melees").items;
  REQUIRE(melees.size() == 1);
  CHECK(bare(melees[0].at("attacker")) == "Chasseurs");
  CHECK(bare(melees[0].at("defender")) == "Dragoons");
  // Russia has only the 2 for shaking the guard.
  CHECK(holds(club.run("status").out, "France 0, Russia 2"));
  check_refused(club.run("remove russia"), 3, "no unit on the table");
}

TEST_CASE("powder: the status of 100 units in 20 divisions fits a screen") {
  const Club club({"orders f1 --dice 6,6", "orders f6 --dice 6,6", "orders french --roll-rest"}, great_armies());
  for (int unit = 11; unit < 50; unit += 2) {
    club.play(unit < 30 ? formatted("charge f{0} r{0} --force", unit) : formatted("fire f{0} r{0} 5", unit));
  }
  const std::string page = club.run("status").out;
  CAPTURE(page);
  CHECK(std::ranges::count(page, '\n') <= 23);
  CHECK(std::ranges::all_of(split(page, '\n'), [](std::string_view line) { return width(line) <= 80; }));
  CHECK(holds(page, "charging r11"));
  CHECK(holds(page, "Not shown"));
}

TEST_CASE("powder: a whole turn at a terminal, with the players' dice") {
  const Club club;
  const Folder home;
  Child volley(home, "exec volley play -g " + club.file());
  const auto enter = [&](const std::string& keys, std::string_view next) {
    volley.type(keys + '\r');
    return volley.until(next);
  };
  volley.until("turn 1, France, orders [next]> ");
  enter("dice mine", "[next]> ");
  enter("orders french", "Morand (8 or less), then Reserve (9 or less)");
  CHECK(holds(enter("44 12", "[next]> "), "Morand has 1 segment"));
  enter("fire f4 r2", "Range from Foot guns to Musketeers 2, in inches: ");
  enter("14", "need 4+");
  enter("1 2", "turn 1, France, orders to fire [next]> ");
  enter("charge f6 r5", "[melee f6 vs r5]> ");
  enter("", "need 3+");
  enter("0 hits", "need 4+");
  CHECK(holds(enter("0 hits", "[next]> "), "They stay locked"));
  enter("", "turn 1, Russia, orders [melee f6 vs r5]> ");
  volley.type("quit\r");
  CHECK(volley.finish().exit == 0);
}

TEST_CASE("powder table: several units take a break test in turn") {
  const Club club;
  const auto odds = [&](std::string_view words, std::string_view value) {
    return chance(formatted("--game {} {}", club.file(), words), "break", value);
  };
  // Infantry holds on 6+, which is 13/18, and guns on 8+, which is 5/12. Cavalry is destroyed 1/6 of the time.
  CHECK(odds("morale morand", "holds") == "10985/69984");
  CHECK(odds("morale r5 r6", "destroyed") == "11/36");

  CHECK(bare(club.play("morale morand --dice 3,3,2,3,2,2,4,4").at("result").at("break")) == "destroyed");
  for (const char* unit : {"f1", "f2", "f4"}) {
    CHECK(club.of(unit, "destroyed") == "false");
  }
  CHECK(club.of("f3", "destroyed") == "true");
  // One line of infantry fewer.
  CHECK(odds("morale morand", "holds") == "845/3888");
  check_refused(club.run("morale f1 f3"), 3, "Ligne 3 is destroyed");
}

TEST_CASE("powder: several rounds in one command go as they would one by one") {
  const Club club({"charge f2 f3 vs r1 6 -d 1,1"});
  // The line throws 3 of its 6 dice at each column. It loses 2 to 3 and holds, then loses 1 to 2 and retires on a 5.
  const std::string first = "4,4,1,3,1,1,1,1,1,1,1,1,6,6";
  const std::string second = "4,1,1,1,1,1,1,1,1,1,2,3";
  club.play("melee r1 attacks=3 vs f2 -d " + first);
  club.play("melee r1 attacks=3 vs f3 -d " + second);
  const Tree one_by_one = club.state();
  club.play("undo 2");
  for (const std::string_view names : {"r1", "raevsky", "russia vs morand", "r1 vs f2 f3"}) {
    CAPTURE(names);
    CHECK(to_json(club.play(formatted("melee {} -d {},{}", names, first, second)).at("result")) ==
          R"({"attacker_hits":3,"defender_hits":1,"loser":"attacker","attacker_break":"retires",)"
          R"("defender_break":"none"})");
    CHECK(club.state() == one_by_one);
    club.play("undo");
  }
  club.play("melee all");
  CHECK(club.is_due("next"));
}

TEST_CASE("powder: a unit shares out its dice in several rounds, unless the players do") {
  const Club club({"charge f2 f3 vs r4 6 -d 1,1"});
  const std::string shared = club.run("melee morand --odds").out;
  CHECK(holds(shared, "Battery has 2 foes, and throws 1 of its 1 attack at Ligne 2."));
  CHECK(holds(shared, "Battery has 2 foes, and throws 0 of its 1 attack at Ligne 3."));
  CHECK_FALSE(holds(club.run("melee morand vs attacks=1 --odds").out, "has 2 foes"));
  CHECK(holds(club.run("melee f2 --odds").out, "Battery has several foes"));
  CHECK_FALSE(holds(club.run("melee f2 vs r4 attacks=1 --odds").out, "several foes"));
}

TEST_CASE("powder: several units start no melee, and none that is named is left out") {
  const Club club;
  check_refused(club.run("melee morand"), 3, "None of those named");
  club.play("charge f2 r1 6 -d 1,1");
  check_refused(club.run("melee f1 f2 vs r1"), 3, "Ligne 1 has no such melee");
  check_refused(club.run("melee reserve"), 3, "None of those named");
}

TEST_CASE("powder: a division that is ordered out of turn is told whose turn it is") {
  const Club club({"charge f1 r1 6 -d 1,1"});
  check_refused(club.run("orders raevsky"), 3, "this turn belongs to France");
}

}  // namespace volley::test::powder
