// The referee as a player: its tactics, its orders, and `solo`.

#include "rulesets/retreat/table.hpp"
#include "solo/strength.hpp"
#include "support/child.hpp"

namespace volley::test {
namespace {

/// Nobody is hurt, and no Russian fails a test, so the tactics alone decide what happens.
constexpr std::string_view bloodless = R"(
  hit.rows = { 1-6 = "none" }
  morale.base = { regulars = 100, peasants = 100, cossacks = 100 }
  move.dice = { foot = "5", mounted = "8" }
  troops.cossacks = { weapon = "none" }
)";

Table line_against(std::string_view enemy, std::string_view house = {}) {
  return Table(formatted(R"(
    morale = 100
    stores = {{ canister = 5, shot = 3 }}
    units = [{{ name = "line", short = "l", count = 10 }}, {{ name = "gun", short = "gun", count = 4, weapon = "gun" }}]
    fight = {{ {} }})",
                         enemy),
               std::string(bloodless).append(house));
}

/// The commands that the referee shows, in answer to a line.
std::string answer_to(const Table& table, std::string_view line) {
  const Printed printed = table.run(line);
  REQUIRE_MESSAGE(printed.exit == 0, printed.err);
  std::vector<std::string> commands;
  for (const std::string_view shown : split(printed.out, '\n')) {
    if (shown.starts_with("> ")) {
      commands.emplace_back(shown.substr(2, shown.find(':') - 2));
    }
  }
  return join(commands);
}

/// What the prompt offers for Enter.
std::string usual_command(const Table& table) {
  const Folder home;
  Child prompt(home, "exec volley play " + table.file());
  prompt.until("leaves.\n");
  const std::string shown = prompt.until("]> ");
  const std::size_t start = shown.rfind('[') + 1;
  return shown.substr(start, shown.rfind(']') - start);
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("retreat: twenty peasants do not leave their barricade for one harmless hit") {
    const Table table;
    table.type({"event 6D -d 15,12", "fire gun p1 22 -d 1,6,6,6,6,6,6,6,6,6,1,7,3,3", "auto enemy", "auto enemy"});
    CHECK(table.show("p1.heart p2.heart") == "routing steady");
    CHECK(answer_to(table.type({"next --force"}), "auto russians").starts_with("rally p1"));
    // They leave at 40 in a hundred, which is eight men.
    CHECK(table.type({"next", "set p1 killed=4 wounds=3", "auto russians"}).show("p2.heart") == "steady");
    CHECK(answer_to(table.type({"next", "set p1 wounds=4"}), "auto russians") == "flee p1 p2");
    CHECK(table.show("p1.heart p2.heart") == "fled fled");
  }

  TEST_CASE("retreat: the French let the gun fire before they walk into the muskets") {
    // Muskets carry 20". The gun stands 3" back, and takes three chips to load.
    constexpr std::string_view barricade = "peasants = 10, muskets = 100, distance = 21";
    const Table table = line_against(barricade);
    CHECK(answer_to(table, "auto french") == "fire gun p1 24, load gun");
    CHECK(answer_to(table.type({"next"}), "auto french") == "load gun, load gun");
    CHECK(answer_to(table.type({"next"}), "auto french") == "fire gun p1 24, load gun");
    CHECK(answer_to(table.type({"next"}), "auto french").starts_with("move l1"));

    CHECK(answer_to(line_against(barricade, "tactics.gun-first = 0"), "auto french").starts_with("move l1"));
    CHECK(answer_to(line_against(barricade).type({"set canister=0 shot=0"}), "auto french").starts_with("move l1"));
    CHECK(answer_to(line_against("peasants = 10, muskets = 100, distance = 20"), "auto french").starts_with("move l1"));

    const Table ready;
    const std::string working = ready.type({"event 6D -d 20,11", "auto"}).run("log --working").out;
    CHECK(working.find("fire gun") < working.find("move "));
  }

  TEST_CASE("retreat: the gun fires ball past the reach of canister, and keeps to a house file's range") {
    CHECK(answer_to(line_against("regulars = 5, distance = 28"), "auto gun") == "fire gun ball r1 31, load gun");
    CHECK(answer_to(line_against("cossacks = 6, distance = 7"), "auto gun") == "fire gun c2 c1 10, load gun");
    CHECK(answer_to(line_against("regulars = 5, distance = 14", "tactics.troops.gunners.fires-within = 16"), "auto gun")
              .empty());
  }

  TEST_CASE("retreat tactics: the gun prefers ball past a house file's range, while it has any") {
    // The gun stands 3" back.
    constexpr std::string_view house = "tactics.ball-beyond = 20";
    const auto shot = [](const Table& table) { return answer_to(table, "auto gun"); };
    CHECK(shot(line_against("regulars = 5, distance = 17", house)) == "fire gun r1 20, load gun");
    CHECK(shot(line_against("regulars = 5, distance = 18", house)) == "fire gun ball r1 21, load gun");
    CHECK(shot(line_against("regulars = 5, distance = 18", house).type({"set shot=0"})) == "fire gun r1 21, load gun");
  }

  TEST_CASE("retreat: each order does what it says") {
    const auto first_turn = [](int distance, std::string_view line) {
      return answer_to(line_against(formatted("regulars = 5, distance = {}", distance)), line);
    };
    // A move is 5", and a second one 3". The French like to fire at 10", and muskets carry 20".
    CHECK(first_turn(14, "auto l1") == "move l1, fire l1 r1 10");
    CHECK(first_turn(14, "auto l1 hold") == "fire l1 r1 14, load l1");
    CHECK(first_turn(21, "auto l1 hold").empty());
    CHECK(first_turn(21, "auto french bombard") == "fire gun r1 24, load gun");
    CHECK(first_turn(14, "auto r1").empty());
    CHECK(first_turn(14, "auto r1 advance") == "move r1, fire r1 l1 10");
    CHECK(first_turn(7, "auto r1 charge") == "fire r1 l1 7, move r1, charge r1 l1");
    CHECK(first_turn(14, "auto r1 withdraw") == "flee r1");
    CHECK(first_turn(14, "auto l1 withdraw") == "move l1 back, move l1 back");
    const Table table = line_against("regulars = 5, distance = 14");
    CHECK(table.type({"auto withdraw"}).show("fight fit stores.rounds") == "null 14 100");
  }

  TEST_CASE("retreat: each unit of the first rank gets an officer, by the player's own verb") {
    const Table table;
    table.type({"event 2H -d 4,20", "attach ad l3"});
    CHECK(answer_to(table, "auto french").starts_with("attach go2 l4, attach go1 l2, attach s2 l1"));
    CHECK(table.show("ad.leads l4.led ca2.led") == "line-3 true false");
  }

  TEST_CASE("retreat: units that flee are gone for good") {
    const Table table;
    table.type({"event 2H -d 4,20"});
    CHECK(table.refuses("flee all", "one side", 2));
    CHECK(table.says("flee c1", "cossacks-1 has had enough"));
    CHECK(table.refuses("flee c1", "has fled"));
    CHECK(table.type({"flee l1", "end"}).show("morale men.missing") == "11 5");
  }

  TEST_CASE("retreat: solo Russians take their turns between the player's units, and finish before next") {
    const Table table({}, bloodless);
    table.type({"solo russians"});
    CHECK(table.refuses("solo 12", "No fight is open"));
    // Three pairs at 25". They attack, and so have the first go.
    CHECK(answer_to(table, "event 2H -d 6,20") == "move c1, move c1");
    CHECK(usual_command(table) == "next");
    CHECK(answer_to(table, "fire l4 c1") == "move c2, move c2");
    CHECK(answer_to(table, "set morale=20").empty());
    CHECK(answer_to(table, "next").starts_with("move c3, move c3, move c1"));
    CHECK(table.type({"undo"}).show("fight.turn c3.position c1.position") == "1 25 9");
  }

  TEST_CASE("retreat: a solo unit with nothing to do keeps its go") {
    const Table table = line_against("regulars = 5, distance = 14");
    table.type({"solo russians"});
    CHECK(answer_to(table, "pass gun").empty());
    CHECK(answer_to(table, "move l1") == "fire r1 l1 9, load r1");
  }

  TEST_CASE("retreat: those who stand do not leave because others have fled unhurt") {
    const Table table;
    CHECK(table.type({"event 6D -d 15,12", "flee p1", "auto russians"}).show("p2.heart") == "steady");
    // Four who are hurt, and four of those who fled, are the eight at which they leave.
    CHECK(table.type({"next", "set p2 wounds=3", "auto russians"}).show("p2.heart") == "steady");
    CHECK(table.type({"next", "set p2 wounds=4", "auto russians"}).show("p2.heart") == "fled");
  }

  TEST_CASE("retreat: a charge that waits does not land on a unit that has moved away") {
    const Table table = line_against("cossacks = 2, distance = 8, attacks = true");
    table.type({"remove l2", "solo russians"});
    REQUIRE(usual_command(table) == "charge c1 l1");
    // They must ride after it.
    CHECK(answer_to(table, "move l1 back").starts_with("move c1"));
  }

  TEST_CASE("retreat: the player decides his own closing fire") {
    const Table table = line_against("cossacks = 2, distance = 8, attacks = true");
    table.type({"remove l2"});
    CHECK(answer_to(table, "solo russians") == "move c1");
    CHECK(usual_command(table) == "charge c1 l1");
    CHECK(table.refuses("next", "cossacks-1 is charging line-1"));
    CHECK(table.refuses("end", "hold-fire"));
    // The Cossacks spend their second chip on another round.
    CHECK(answer_to(table, "charge c1 l1 hold-fire") == "melee c1 l1");
    CHECK(table.show("l1.loading stores.rounds") == "0 100");
    CHECK(table.type({"undo", "charge c1 l1"}).show("l1.loading stores.rounds") == "1 95");
    CHECK(table.type({"undo", "auto"}).show("fight") == "null");

    // With no load there is nothing to decide.
    const Table unloaded = line_against("cossacks = 2, distance = 8, attacks = true");
    CHECK(answer_to(unloaded.type({"remove l2", "set l1 loading=1"}), "solo russians")
              .starts_with("move c1, charge c1 l1"));
  }

  TEST_CASE("retreat: the referee can have the French") {
    const Table table = line_against("regulars = 10, distance = 10");
    CHECK(answer_to(table, "solo french").starts_with("fire l1"));
    CHECK(answer_to(table, "pass r1").starts_with("fire l2"));
    CHECK(usual_command(table) == "next");
    CHECK(answer_to(table, "pass r2").starts_with("fire gun"));
    CHECK(table.show("fight.turn") == "1");
  }

  TEST_CASE("retreat: sharp Russians attack when their card says so") {
    const Table table;
    CHECK(answer_to(table.type({"solo russians sharp"}), "event 10S -d 5,7,1,10").starts_with("move r1"));
  }

  TEST_CASE("retreat tactics: without closing-fire, the referee's units keep their loads and the player's do not") {
    constexpr std::string_view house = "tactics.practices.closing-fire = false";
    const Table charged = line_against("cossacks = 2, distance = 8, attacks = true", house);
    CHECK(answer_to(charged.type({"remove l2"}), "auto c1").starts_with("move c1, charge c1 l1,"));
    CHECK(charged.show("l1.loading") == "1");
    CHECK(charged.type({"undo", "auto"}).says("log --working", "charge c1 l1 hold-fire"));

    for (const bool fires : {true, false}) {
      const Table table = line_against("regulars = 5, distance = 30", fires ? "" : house);
      table.type({"solo russians", "charge l1 r1 --force"});
      CHECK(table.says("log --working", "Closing fire") == fires);
    }
  }

  TEST_CASE("retreat tactics: without officers, none is attached") {
    const Table table({}, "tactics.practices.officers = false");
    const std::string answer = answer_to(table.type({"event 2H -d 4,20"}), "auto french");
    CHECK_FALSE(answer.empty());
    CHECK_FALSE(holds(answer, "attach"));
  }

  TEST_CASE("retreat tactics: the French rush Russians who have not turned out, or else fire on them") {
    constexpr std::string_view camp = "regulars = 5, distance = 10, turn-out = 2";
    CHECK(answer_to(line_against(camp), "auto l1").starts_with("move l1"));
    CHECK(answer_to(line_against(camp, "tactics.practices.rush = false"), "auto l1").starts_with("fire l1 r1 10"));
  }

  TEST_CASE("retreat tactics: officers and the unarmed are fired on last, however near") {
    const auto shot = [](std::string_view near, std::string_view house) {
      const Table table(formatted(R"(
        units = [{{ name = "line", short = "l", count = 5 }}, {{ name = "near", short = "n", {} }}]
        fight = {{ regulars = 5, distance = 10 }})",
                                  near),
                        std::string(bloodless).append(house));
      return answer_to(table.type({"set n position=1"}), "auto r1");
    };
    constexpr std::string_view officer = "count = 1, role = 'officer'";
    CHECK(shot(officer, "").starts_with("fire r1 l 10"));
    CHECK(shot(officer, "tactics.avoids.leaders = false").starts_with("fire r1 n 9"));
    constexpr std::string_view unarmed = "count = 3, weapon = 'none', blade = 'none'";
    CHECK(shot(unarmed, "").starts_with("fire r1 l 10"));
    CHECK(shot(unarmed, "tactics.avoids.unarmed = false").starts_with("fire r1 n 9"));
  }

  TEST_CASE("retreat tactics: an enemy in a melee counts as farther off by melee-inches") {
    // The one that has charged is 6" off, and so counts as 9" or as 7". The other is 8" off.
    const auto first = [](std::string_view house) {
      const Table table = line_against("regulars = 10, distance = 8", house);
      table.type({"set l2 position=6", "charge r1 l2 hold-fire --force"});
      return answer_to(table, "auto l1");
    };
    CHECK(first("").starts_with("fire l1 r2 8"));
    CHECK_FALSE(holds(first("tactics.melee-inches = 1"), "fire"));
  }

  TEST_CASE("retreat tactics: fled-count says how far those who fled count as losses") {
    // Twenty peasants leave at eight. Ten have fled, and of the rest two are hurt, or seven.
    const auto heart = [](int count, std::string_view hurt) {
      const Table table({}, formatted("tactics.fled-count = {}", count));
      return table.type({"event 6D -d 15,12", "flee p1", hurt, "auto russians"}).show("p2.heart");
    };
    CHECK(heart(300, "set p2 wounds=2") == "fled");
    CHECK(heart(250, "set p2 wounds=2") == "steady");
    CHECK(heart(0, "set p2 wounds=7") == "steady");
  }

  TEST_CASE("retreat tactics: troops that do not rally run on, though they have a friend to shelter behind") {
    for (const bool rallies : {true, false}) {
      const Table table =
          line_against("regulars = 10, distance = 15", formatted("tactics.troops.regulars.rallies = {}", rallies));
      table.type({"set r1 position=25 heart=routing"});
      CHECK(answer_to(table, "auto r1").starts_with(rallies ? "rally r1" : "move r1"));
    }
  }

  TEST_CASE("retreat tactics: a gun comes into its range if gunners advance") {
    constexpr std::string_view house = "tactics.troops.gunners = { fires-within = 16, advances = true }";
    CHECK(answer_to(line_against("regulars = 5, distance = 20", house), "auto gun").starts_with("move gun"));
  }

  TEST_CASE("retreat tactics: what wounds and a rout take from fourteen men") {
    const Table table = line_against("regulars = 5, distance = 20");
    table.type({"set l1 wounds=2", "set l2 heart=routing"});
    CHECK(strength_in(table, "retreat") == (14 - 1 - 2.5) / 14);
    CHECK(strength_in(table, "retreat", "tactics.worth.wounded = 100") == (14 - 2 - 2.5) / 14);
    CHECK(strength_in(table, "retreat", "tactics.worth.routing = 20") == (14.0 - 1 - 1) / 14);
  }

  TEST_CASE("retreat: a simulation takes orders beside its policy") {
    const Table table;
    CHECK(table.says("simulate careful hold -n 2", "careful, French (hold) against Russians"));
    CHECK(table.says("simulate hasty vs sharp -n 1", "hasty, French against Russians (sharp)"));
    CHECK(Table({}, "policies.hold.search = 'pass'").says("simulate hold -n 2", "Retreats, hold, 2 runs"));
    CHECK(table.type({"event 2H -d 4,20"}).says("simulate withdraw -n 5", "drew off   100%"));
  }
}

}  // namespace volley::test
