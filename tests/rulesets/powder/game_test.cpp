// The saved game, on the ready force: f1-f3 French columns, f4 heavy guns, f5 light and f6 heavy cavalry, f7 guard,
// f8 limbered horse guns; r1-r3 Russian lines, r4 heavy guns, r5 cavalry, r6 Cossacks, r7 militia, r8 horse guns.

#include <algorithm>

#include "rulesets/powder/support.hpp"
#include "support/child.hpp"
#include "volley/core/text.hpp"

namespace volley::test::powder {
namespace {

class Table : public SavedGame {
 public:
  explicit Table(std::initializer_list<const char*> lines = {}, std::string_view roster = {})
      : SavedGame("-r powder --seed 1", roster) {
    for (const char* each : lines) {
      play(each);
    }
  }

  [[nodiscard]] std::string result(std::string_view command, std::string_view name) const {
    return bare(play(command).at("result").at(name));
  }

  [[nodiscard]] std::string unit(std::string_view short_name, std::string_view key) const {
    const std::vector<Tree> units = state().at("units").items;
    return bare(std::ranges::find(units, short_name, [](const Tree& each) { return each.at("short").text; })->at(key));
  }

  [[nodiscard]] std::string points(int side) const { return to_json(state().at("sides").items[side].at("points")); }
  [[nodiscard]] std::size_t melees() const { return state().at("melees").items.size(); }
  [[nodiscard]] std::string value(std::string_view key) const { return bare(state().at(key)); }

  void forbids(std::string_view command, const std::string& cause) const {
    CAPTURE(command);
    check_refused(run(command), 3, cause);
  }

  /// The named form must have the very odds of the words.
  void agrees(const std::string& named, const std::string& words) const {
    CAPTURE(named);
    CHECK(to_json(play(named + " --odds").at("odds")) == to_json(json(line(words + " --odds")).at("odds")));
  }
};

std::string roster_of(const std::string& units, const std::string& first = "French") {
  return "turns = 2\n[[side]]\nname = \"" + first + "\"\n[[side.division]]\nname = \"Friant\"\nunits = [" + units +
         "]\n[[side]]\nname = \"Русские\"\n[[side.division]]\nname = \"Дохтуров\"\nunits = [{ name = \"Егеря\" }]\n";
}

/// Types two commands in each order. The game must come out the same, and is left after both.
void play_both_ways(const Table& table, const std::string& one, const std::string& other) {
  table.play(other);
  table.play(one);
  const std::string reversed = to_json(table.state());
  REQUIRE(table.run("undo 2").exit == 0);
  table.play(one);
  table.play(other);
  CHECK(to_json(table.state()) == reversed);
}

}  // namespace

TEST_SUITE_BEGIN("powder");

TEST_CASE("powder game: units supply their own words") {
  const Table table({"set f2 hits=3 disordered=yes", "set r1 hits=3", "set f3 formation=line"});
  table.agrees("orders f1", "orders column");
  table.agrees("orders f2", "orders column shaken disordered");
  table.agrees("orders f5 follow-me", "orders rating=9 light-cavalry follow-me");
  table.agrees("orders f8", "orders rating=9 horse-artillery");
  table.agrees("orders f5 f7 f8", "orders rating=9 column");
  table.agrees("orders morand", "orders shaken disordered");
  table.agrees("fire f3 r1 3 flank cover", "fire 3 french flank vs russian cover hits=3");
  table.agrees("fire f2 r4 5", "fire 5 french column shaken vs artillery russian hits=0");
  table.agrees("fire f4 r7 14", "fire 14 heavy-gun vs column russian hits=0");
  table.agrees("fire r2 f2 closing", "fire 0 russian closing vs column hits=3 disordered");
  table.agrees("melee f2 rear=1 vs r1 cover", "melee column charging hits=3 disordered rear=1 vs russian hits=3 cover");
  table.agrees("melee f6 r4", "melee cavalry charging vs artillery russian");
  table.agrees("fire r2 f3 5", "fire 5 russian vs hits=0");
  table.agrees("melee r5 f3", "melee cavalry charging vs infantry");
  table.agrees("morale f2 melee excess=1", "morale melee disordered excess=1");
}

TEST_CASE("powder game: the same dice give the same result") {
  const Table table({"set r1 hits=3"});
  const std::string shot = " --dice 6,4,2,3,5,5";
  CHECK(table.play("fire f4 r1 10" + shot).at("result") ==
        json(line("fire 10 heavy-gun vs russian hits=3" + shot)).at("result"));
  const std::string round = " --dice 3,3,1,1,1,1,4,1,1,1,1,1,1,1,1,6,6";
  CHECK(table.play("melee f6 r2" + round).at("result") ==
        json(line("melee cavalry charging vs russian" + round)).at("result"));
}

TEST_CASE("powder game: a failed order moves one segment and ends its division's orders") {
  const Table table;
  CHECK(table.result("orders f1 --dice 5,5", "failed") == "true");
  CHECK(table.unit("f1", "segments") == "1");
  table.forbids("orders f2", "Morand has failed");
  table.forbids("form f2 square", "Morand has failed");
  CHECK(table.result("orders f2 initiative", "segments") == "1");
  CHECK(table.result("orders f5 follow-me --dice 5,4", "segments") == "3");
  table.forbids("orders f5", "has had its order");
  table.forbids("orders f6 follow-me", "only one unit");
  table.forbids("orders r1", "belongs to France");
  table.forbids("orders f3 f6", "Morand has failed");
  table.play("orders reserve --dice 3,4");
  CHECK(table.unit("f5", "segments") == "3");
  CHECK(table.unit("f8", "segments") == "2");
  table.play("next");
  table.play("next");
  CHECK(table.value("turn") == "2");
  CHECK(table.run("orders f2").exit == 0);
}

TEST_CASE("powder game: formations cost a segment, but column to line is free") {
  const Table table;
  CHECK(table.play("form f1 line").at("rolls").items.empty());
  table.play("form f1 square --dice 3,3");
  CHECK(table.unit("f1", "formation") == "square");
  table.play("form f1 column");
  table.forbids("form f1 square", "spent");
  table.play("form f1 line");
  table.forbids("form f5 square", "line or column");
  table.forbids("fire f8 r1 10", "limbered");
  table.play("form f8 unlimbered --dice 6,6");
  CHECK(table.run("fire f8 r1 10").exit == 0);
}

TEST_CASE("powder game: fire counts the segments of the order, and comes once a turn") {
  const Table table({"set f1 formation=line", "set f2 formation=square", "orders morand --dice 3,3"});
  table.agrees("fire f1 r1 5", "fire 5 segments=2 vs russian hits=0");
  table.agrees("fire f1 r1 5 segments=1", "fire 5 vs russian hits=0");
  table.agrees("fire f4 r1 5", "fire 5 heavy-gun vs russian hits=0");
  table.forbids("fire f1 r1 5 segments=3", "only 2 segments");
  table.play("fire f1 r1 5 --dice 1,1,1");
  table.forbids("fire f1 r1 5", "has fired");
  table.forbids("form f3 line", "too late");
  table.forbids("melee f1 r1", "has fired");
  table.forbids("fire f3 f1 5", "same side");
  table.forbids("fire r1 f1 5", "closing");
  for (int face = 0; face < 3; ++face) {
    table.play("fire f2 r1 5 --dice 1");
  }
  table.forbids("fire f2 r1 5", "3 faces");
}

TEST_CASE("powder game: several units fire until the target gives way") {
  const Table table({"set r1 hits=4"});
  CHECK(table.result("fire morand r1 5 --dice 1,4,1,3,4", "break") == "retires");
  CHECK(table.unit("f2", "volleys") == "1");
  CHECK(table.unit("f3", "volleys") == "0");
  CHECK(table.unit("r1", "hits") == "4");
}

TEST_CASE("powder game: disorder lasts to the end of the unit's own turn, and shelling to the end of this one") {
  const Table table({"set r1 hits=4", "fire f4 r1 20 --dice 6,6"});
  table.agrees("fire f1 r1 5", "fire 5 column vs russian hits=4 disordered shelled");
  table.play("next");
  CHECK(table.unit("r1", "disordered") == "true");
  CHECK(table.unit("r1", "shelled") == "false");
  table.play("next");
  CHECK(table.unit("r1", "disordered") == "false");
}

TEST_CASE("powder game: a charge reaches as far as its segments") {
  const Table table;
  CHECK(table.result("charge f1 r1 12 --dice 3,4", "contact") == "true");
  CHECK(table.result("charge f2 r2 12.5 --dice 3,4", "contact") == "false");
  CHECK(table.result("charge f6 r1 9 flank --dice 6,6", "contact") == "true");
  CHECK(table.melees() == 2);
  table.agrees("melee f1", "melee column charging vs russian flanked");
  table.forbids("melee f2 r2", "has charged");
  table.forbids("charge f4 r2", "guns and squares");
  table.forbids("fire r1 f2 3", "in melee");
  table.forbids("fire f4 r1 10", "in melee");
  table.forbids("next", "f1 vs r1, f6 vs r1");
}

TEST_CASE("powder game: one unsaved hit of closing fire stops a shaken unit's charge") {
  const Table table({"set f1 hits=3", "set f2 hits=2", "set f3 hits=3", "charge f1 r1 initiative"});
  CHECK(table.result("fire r1 --dice 4,1,1,1,6,6", "break") == "holds");
  CHECK(table.melees() == 0);
  table.forbids("melee f1 r1", "has charged");
  table.play("fire r2 f2 closing --dice 4,1,1,1");
  CHECK(table.melees() == 1);
  table.forbids("fire r2", "has fired");
  table.play("fire r3 f3 closing --dice 4,1,1,4");
  CHECK(table.melees() == 2);
  CHECK(table.value("phase") == "orders");
}

TEST_CASE("powder game: a melee stays locked until a side gives way") {
  const Table table({"set f1 attacks=1 hits=3", "set r1 attacks=1", "melee f1 r1 --dice 4,4,1,1,3,4"});
  CHECK(table.melees() == 1);
  CHECK(table.unit("f1", "hits") == "3");
  table.forbids("melee f1", "have fought");
  table.forbids("fire f2 r2 3", "too late");
  table.play("next");
  table.forbids("orders r1", "in melee");
  table.agrees("melee f1", "melee column attacks=1 hits=3 won-last vs russian attacks=1 hits=1");
  CHECK(table.result("melee r1 --dice 1,1,3,3", "attacker_break") == "retires");
  CHECK(table.melees() == 0);
}

TEST_CASE("powder game: winning cavalry may charge once more") {
  const Table table({"set f6 attacks=0", "set r1 attacks=0", "set r2 attacks=0", "melee f6 r1 --dice 3,3"});
  CHECK(table.play("charge f6 r2").at("rolls").items.empty());
  table.play("melee f6 --dice 3,3");
  table.forbids("melee f6 r3", "has charged");
}

TEST_CASE("powder game: victory points come once for shaking and once for destroying") {
  const Table table({"set r1 hits=3", "fire f4 r1 20 --dice 4,1"});
  CHECK(table.points(0) == "1");
  table.play("set r1 hits=0");
  table.play("set r1 shaken=yes");
  CHECK(table.points(0) == "1");
  table.play("morale r1 --dice 1,1");
  CHECK(table.points(0) == "2");
  table.forbids("fire f1 r1 3", "destroyed");
  table.play("charge f1 r1 --force");
  CHECK(table.melees() == 0);
  table.play("morale r6 --dice 1,1");
  CHECK(table.points(0) == "2.5");
  table.play("morale r7 excess=1 --dice 1,1");
  CHECK(table.points(0) == "3.5");
  table.play("morale f7 excess=0 --dice 1,1");
  table.play("score russia points=3");
  CHECK(table.points(1) == "7");
  CHECK(table.run("end").out.find("Victory to Russia") != std::string::npos);
  table.forbids("orders f1", "over");
}

TEST_CASE("powder game: it ends after the last turn, or when a side is gone") {
  const Table table({"next", "next", "next"}, roster_of(R"({ name = "Légère", count = 2 })"));
  CHECK(table.value("side") == "Русские");
  CHECK(table.value("outcome") == "playing");
  CHECK(table.run("next").out.find("drawn") != std::string::npos);
  table.play("set last-turn=5");
  table.play("score french points=9");
  table.play("morale LÉGÈRE 1 --dice 1,1");
  table.play("morale a2 --dice 1,1");
  CHECK(table.value("winner") == "Русские");
  CHECK(table.unit("a1", "nation") == "french");
}

TEST_CASE("powder game: a change of formation is checked in the formation that the unit has") {
  const Table table;
  CHECK(table.result("form f1 square --dice 4,5", "failed") == "false");
  table.play("next");
  CHECK(table.result("form r1 column --dice 4,5", "failed") == "true");
  CHECK(table.result("form r5 column --dice 4,4", "failed") == "true");
}

TEST_CASE("powder game: a change that costs more than the order gives is not made") {
  const SavedGame game("-r powder --seed 1", {}, "[movement]\ncosts = { formation = 2 }\n");
  CHECK(holds(game.run("form f1 square --dice 4,5").out, "too few segments"));
  CHECK(holds(game.run("form f2 square --dice 3,4").out, "is in square"));
}

TEST_CASE("powder game: a division stands for those of its units that can do the thing") {
  const Table table({"form f1 square --dice 4,5", "form f2 square --dice 1,1", "form morand column"});
  CHECK(table.unit("f1", "formation") == "square");
  CHECK(table.unit("f2", "formation") == "column");
  table.forbids("fire morand r1 33", "Foot guns reaches only 32");
  table.play("fire morand r1 10 --dice 1,1");
  CHECK(table.unit("f3", "volleys") == "0");
  CHECK(table.unit("f4", "volleys") == "1");
}

TEST_CASE("powder game: the fire of several units is held to the limit on dice") {
  const Table table({}, roster_of(R"({ name = "Foot", count = 101, shots = 1000 })"));
  check_refused(table.run("fire friant b1 3"), 2, "limit of 100000 dice");
}

TEST_CASE("powder game: fire after forming or charging counts only the segments spent") {
  const Table table({"form f8 unlimbered --dice 1,1", "form f1 square --dice 1,1", "form f1 line"});
  table.agrees("fire f8 r1 10", "fire 10 light-gun vs russian hits=0");
  table.agrees("fire f8 r1 10 segments=3", "fire 10 light-gun segments=3 vs russian hits=0");
  table.agrees("fire f1 r1 5", "fire 5 segments=2 vs russian hits=0");
  table.forbids("fire f1 r1 5 segments=1", "has spent 2 segments");

  // An order to move may have been used before the change.
  table.play("orders f7 --dice 1,1");
  table.play("form f7 square");
  table.agrees("fire f7 r1 5", "fire 5 square segments=3 vs russian hits=0");

  // 7" takes two segments of the three.
  table.play("set f2 hits=3");
  table.play("charge f2 r2 7 --dice 1,1");
  table.play("fire r2 --dice 4,1,1,1,6,6");
  table.agrees("fire f2 r2 5", "fire 5 column shaken segments=2 vs russian hits=0");
  table.forbids("form f2 square", "has charged");
}

TEST_CASE("powder game: a unit does not move twice by way of a charge that was entered late") {
  const Table table({"set f1 hits=3", "fire r1 f1 closing --dice 4,1,1,1,6,6", "form f2 square --dice 4,5"});
  table.forbids("orders f1", "has charged");
  table.play("form f3 square --dice 3,4");
  table.play("form f3 line");
  table.forbids("melee f3 r2", "has spent the segments");
  table.forbids("fire r2 f3 closing", "has spent the segments");
}

TEST_CASE("powder game: a unit that two charge gives closing fire at the one named") {
  const Table table({"set f2 formation=line", "charge f1 r1 --dice 1,2"});
  CHECK(holds(table.run("charge f2 r1 --dice 1,2").out, "\"fire r1 f2\""));
  table.agrees("fire r1 f1", "fire 0 russian closing vs column hits=0");
  table.agrees("fire r1 f2", "fire 0 russian closing vs hits=0");
  check_refused(table.run("fire r1"), 2, "Ligne 1 and Ligne 2 are charging");
  table.play("fire r1 f1 --dice 4,1,1,1");
  CHECK(table.unit("f1", "hits") == "1");
  table.forbids("fire r1 f2", "has fired");
}

TEST_CASE("powder game: closing fire comes once at each charger, and before any melee") {
  const Table table({"set r1 formation=square attacks=0", "set f3 attacks=0", "charge f1 r1", "charge f2 r1 initiative",
                     "charge f3 r1 initiative", "fire r1 f1 --dice 1"});
  table.forbids("fire r1 f1", "has fired at the charge of Ligne 1");
  table.play("fire r1 f3 --dice 1");
  table.play("melee f3 --dice 6,6");
  table.forbids("fire r1 f2", "in melee with Ligne 3");
  table.play("set f3 foe=none");
  table.forbids("fire r1 f2", "closing fire comes before melee");
}

TEST_CASE("powder game: a unit is flanked for as long as the foe on its flank is there") {
  const Table table({"set f1 formation=line attacks=0", "set f2 formation=line attacks=0", "set r1 attacks=0",
                     "charge f1 r1 initiative", "charge f2 r1 flank initiative"});
  // Cover wins the round by 1 to 0, and a 5 retires. With no cover it is a tie, and nobody tests.
  SUBCASE("the foe in front retires") {
    play_both_ways(table, "melee f1 vs r1 cover --dice 2,3", "melee f2 r1");
    table.play("next");
    CHECK(table.unit("r1", "flanked") == "true");
  }
  SUBCASE("the foe on the flank retires") {
    play_both_ways(table, "melee f1 r1", "melee f2 vs r1 cover --dice 2,3");
    CHECK(table.unit("r1", "flanked") == "false");
  }
  SUBCASE("either way it counts in this turn's other round") {
    for (const auto& [first, second] : {std::pair("f1", "f2"), std::pair("f2", "f1")}) {
      table.play(std::string("melee ") + first + " vs r1 cover --dice 2,3");
      table.agrees(std::string("melee ") + second + " vs attacks=6", "melee attacks=0 charging vs russian flanked");
      REQUIRE(table.run("undo").exit == 0);
    }
  }
  SUBCASE("a turn that is forced on forgets a flank attack that has gone") {
    table.play("melee f2 vs r1 cover --dice 2,3");
    table.play("next --force");
    CHECK(table.unit("r1", "flanked") == "false");
  }
}

TEST_CASE("powder game: the rounds of a unit with two foes are simultaneous") {
  const Table table({"set f1 attacks=1", "set f6 attacks=1", "set r1 attacks=1 hits=3", "charge f1 r1 initiative",
                     "charge f6 r1 initiative"});
  // Each of these rounds is one unsaved hit on r1, and one by it, which needs it to be unshaken. Its test is at -1 for
  // shaken, and against f6 at -1 more for being ridden down.
  const std::string foot = "melee f1 r1 --dice 4,4,1,1,";
  const std::string horse = "melee f6 r1 --dice 4,4,1,1,";
  SUBCASE("hits from one do not tell on the other") {
    table.play(foot + "4,4");
    table.agrees("melee r1", "melee russian attacks=1 hits=3 vs cavalry attacks=1 charging");
    table.play(horse + "4,5");
    CHECK(table.melees() == 2);
    CHECK(table.unit("f6", "hits") == "1");
    CHECK(table.unit("r1", "hits") == "4");
  }
  SUBCASE("a unit that retires from one still fights the other, and frees both") {
    play_both_ways(table, foot + "3,3", horse + "6,6");
    CHECK(table.melees() == 0);
    CHECK(table.unit("f6", "hits") == "1");
    CHECK(table.unit("f6", "charges") == "second-due");
    // The second charge comes afterwards, and finds it shaken.
    table.agrees("melee f6 r1", "melee cavalry attacks=1 hits=1 charging vs russian attacks=1 hits=4");
  }
  SUBCASE("its worst test counts") {
    play_both_ways(table, foot + "1,1", horse + "3,4");
    CHECK(table.unit("r1", "destroyed") == "true");
    CHECK(table.points(0) == "2");
  }
  SUBCASE("the turn waits for the other round, and cannot undo the test") {
    table.play(foot + "1,1");
    CHECK(table.unit("r1", "fate") == "destroyed");
    table.forbids("next", "f6 vs r1");
    for (const char* passing : {"next --force", "end", "set f6 foe=none"}) {
      table.play(passing);
      CHECK(table.unit("r1", "destroyed") == "true");
      REQUIRE(table.run("undo").exit == 0);
    }
  }
}

TEST_CASE("powder game: a unit is charging in each round of its first turn") {
  const Table table({"set f1 attacks=0", "set r1 attacks=0", "charge f1 r1", "set f1 foe=r2", "melee f1 r1 -d 6,6"});
  table.agrees("melee f1 attacks=6", "melee column charging vs russian");
}

TEST_CASE("powder game: a free turn is an extra one") {
  const Table table({"set turn=8", "next free-turn"});
  CHECK(table.value("outcome") == "playing");
  CHECK(table.value("side") == "France");
  table.play("next");
  table.play("next free-turn");
  CHECK(table.value("outcome") == "playing");
  CHECK(table.value("side") == "Russia");
  CHECK(table.value("turn") == "8");
  table.play("next");
  CHECK(table.value("outcome") == "drawn");
}

TEST_CASE("powder game: a side with no nation takes the one in its name, and new says so") {
  for (const Case& each : std::initializer_list<Case>{{"Russians", "russian"},
                                                      {"Russia", "russian"},
                                                      {"2nd Russian Army", "russian"},
                                                      {"France", "french"},
                                                      {"The French (Ney)", "french"},
                                                      {"Prussia", "other"},
                                                      {"Allies against France", "other"}}) {
    CAPTURE(each.words);
    const Table table({}, roster_of(R"({ name = "Foot", short = "x" })", each.words));
    CHECK(table.unit("x", "nation") == each.expected);
    CHECK(table.unit("x", "stamina") == (each.expected == "russian" ? "4" : "3"));
    const std::string taken = each.expected == "other" ? "neither French nor Russian" : capitalised(each.expected);
    CHECK(holds(table.run("log --json").out, each.words + " is taken to be " + taken));
  }
  CHECK_FALSE(holds(Table().run("log").out, "taken to be"));
}

TEST_CASE("powder game: setting a nation brings its stamina, unless the unit was given its own") {
  const Table table({"set a1 nation=russian"},
                    roster_of(R"({ name = "Foot", count = 3 }, { name = "Guns", weapon = "light-gun" },)"
                              R"({ name = "Small", stamina = 3 }, { name = "Poles", nation = "french" })",
                              "North"));
  CHECK(table.unit("a1", "stamina") == "4");
  table.agrees("fire a1 b1 5", "fire 5 russian vs hits=0");
  table.play("set a1 nation=french");
  CHECK(table.unit("a1", "stamina") == "3");
  table.play("set a2 stamina=3 nation=russian");
  CHECK(table.unit("a2", "stamina") == "3");
  table.play("set north-nation=russian");
  CHECK(table.unit("a3", "stamina") == "4");
  CHECK(table.unit("a4", "stamina") == "3");
  CHECK(table.unit("a5", "nation") == "russian");
  CHECK(table.unit("a5", "stamina") == "3");
  CHECK(table.unit("a6", "nation") == "french");
}

TEST_CASE("powder game: a name with # in it is typed whole in play") {
  const Table table({}, roster_of(R"({ name = "Jagers" }, { name = "Jagers #2" })", "North"));
  const Folder folder;
  folder.write("script.txt", "orders Jagers #2\nset b1 foe=Jagers #2\n");
  CHECK(Child(folder, "volley play " + table.file() + " <script.txt", Child::Link::pipes).finish().exit == 0);
  CHECK(table.unit("a1", "ordered") == "false");
  CHECK(table.unit("a2", "ordered") == "true");
  CHECK(bare(table.state().at("melees").items.at(0).at("defender")) == "Jagers #2");
}

TEST_CASE("powder game: the report keeps the facts, and says nothing of what to type") {
  const Table table({"orders f4 --dice 1,1", "orders f3 --dice 1,1", "charge f1 r1", "orders r2 --force",
                     "fire f3 r3 5 --dice 1", "fire r2 f2 5 --force --dice 1,1,1", "next --force"});
  const std::string report = table.run("log --md --working").out;
  for (const char* fact : {"The first turn goes to France.", "Ligne 1 charges Musketeers 1.", "Its order gave 3"}) {
    CHECK(holds(report, fact));
  }
  for (const char* advice : {"ype ", "segments=", "next\"", "then next", "closing\""}) {
    CAPTURE(std::string(advice));
    CHECK_FALSE(holds(report, advice));
  }
}

TEST_CASE("powder game: set on a division lists the units that it leaves out, and takes a member beside it") {
  const Table table({"set f1 destroyed=yes"});
  CHECK(holds(table.run("set morand disordered=yes").out, "Left out, as no longer in play: Ligne 1."));
  table.play("set morand f1 rating=5 destroyed=no");
  CHECK(table.unit("f1", "destroyed") == "false");
  CHECK(holds(table.run("set f2 shaken=yes hits=1").out, "hits is now 1 (was 0)"));
}

TEST_CASE("powder game: a faulty roster is refused with its cause") {
  const Folder folder;
  for (const Case& each : std::initializer_list<Case>{
           {roster_of(""), "at least one unit"},
           {roster_of(R"({ name = "A", type = "artillery" })"), "light-gun"},
           {roster_of(R"({ name = "A", type = "cavalry", formation = "square" })"), "line or column"},
           {roster_of(R"({ name = "A", horse = true })"), "horse"},
           {roster_of(R"({ name = "A", count = 1000 })"), "limit"},
           {roster_of(R"({ name = "A", short = "square" })"), "also a word"},
           {roster_of(R"({ name = "A" })", "русские"), "name of its own"},
           {"[[side]]\nname = \"Alone\"", "two sides"}}) {
    CAPTURE(each.words);
    check_refused(run(line("new " + folder.path("x.volley") + " --roster " + folder.write("roster.toml", each.words))),
                  2, each.expected);
  }
}

TEST_SUITE_END();

}  // namespace volley::test::powder
