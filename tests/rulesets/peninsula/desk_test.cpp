#include "rulesets/peninsula/support.hpp"
#include "volley/core/format.hpp"

using namespace volley;
using test::peninsula::SavedCampaign;

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("gendarmes cancel table by table, and guerrillas in ambush count") {
  const SavedCampaign desk;
  // Leon has 5 - 2 = 3 at large; Madrid's spare gendarmes help nowhere else; La Mancha has 2.
  const std::string odds = "-g " + desk.file() + " dispatch soult ney via=leon,madrid,la-mancha";
  CHECK_EQ(test::chance(odds, "captured", "true"), "1/4");
  desk.enter({"hide leon woods guerrillas=4"});
  CHECK_EQ(test::chance(odds, "captured", "true"), "1/4");
}

TEST_CASE("the tracked and the plain forms agree on the same dice") {
  const SavedCampaign desk;
  const auto check_same = [&](std::string_view tracked, std::string_view plain, std::string_view dice) {
    CHECK_EQ(to_json(desk.play(formatted("{} --dice {}", tracked, dice)).at("result")),
             to_json(test::json(formatted("-r peninsula {} --dice {}", plain, dice)).at("result")));
  };
  for (const std::string_view dice : {"15", "16,1", "00,6"}) {
    check_same("dispatch soult ney via=leon", "dispatch guerrillas=5 gendarmes=1", dice);
  }
  for (const std::string_view dice : {"8,8", "1,9"}) {
    desk.enter({"hide leon hills"});
    check_same("ambush leon", "ambush gendarmes=1", dice);
  }
  desk.enter({"dispatch guerrillas=2", "ambush gendarmes=1"});
  CHECK_EQ(desk.at("dispatches"), "3");
}

TEST_CASE("a dispatch waits for its minute, and stays in the archive") {
  const SavedCampaign desk;
  desk.enter({"clock 1:00", R"(dispatch soult ney via=leon text="Hold the bridge, at all costs" --dice 90,3)"});
  CHECK_EQ(desk.at("dispatches.0.due"), "77");
  desk.enter({"clock 1:16"});
  CHECK(desk.says("due", "Nothing is due at 1:16. Next, at 1:17"));
  desk.check_refused("deliver", 3, "No dispatch is due");
  desk.check_refused("deliver m1", 3, "not due until 1:17");
  desk.enter({"clock +1"});
  CHECK(desk.says("due", "m1, since 1:17"));
  CHECK(desk.says("deliver", R"(give it to Ney. "Hold the bridge, at all costs")"));
  desk.check_refused("deliver m1", 3, "handed over at 1:17");
  CHECK(desk.says("due", "nothing waits"));
  CHECK(desk.says("dispatches ney", "Hold the bridge"));
  CHECK_EQ(desk.summary("dispatches cuesta"), "0 dispatches.");
}

TEST_CASE("status shows the dispatches due first, and names the rest") {
  const SavedCampaign desk;
  for (int minutes = 60; minutes > 0; --minutes) {
    desk.play(formatted("dispatch cuesta wellesley delay={}", minutes));
  }
  const std::string status = desk.run("status").out;
  CHECK_NE(status.find("m60 "), std::string::npos);
  CHECK_EQ(status.find("m2 "), std::string::npos);
  CHECK_NE(status.find("Not shown: m"), std::string::npos);
}

TEST_CASE("a captured dispatch goes to the guerrilla leader at once") {
  const SavedCampaign desk;
  desk.enter({"dispatch soult ney via=leon --dice 15"});
  CHECK(desk.says("deliver", "give it to Sanchez"));
  CHECK(desk.says("dispatches sanchez", "m1"));
}

TEST_CASE("an Allied dispatch throws only its delay, and unquoted words are its text") {
  const SavedCampaign desk;
  desk.enter({"dispatch from la romana to wellesley At La Mancha by 8 in force to delay Ney --dice 2"});
  CHECK_EQ(desk.at("dispatches.0.from"), "La Romana");
  CHECK_EQ(desk.at("dispatches.0.text"), "At La Mancha by 8 in force to delay Ney");
  CHECK_EQ(desk.at("dispatches.0.due"), "16");
}

TEST_CASE("a dispatch that could be misread is refused") {
  const SavedCampaign desk;
  desk.check_refused("dispatch soult ney", 2, "needs the tables on its route");
  desk.check_refused("dispatch soult", 2, "addressee");
  desk.check_refused("dispatch soult soult via=leon", 2, "both sender and addressee");
  desk.check_refused("dispatch soult nay via=leon", 2, "Did you mean ney");
  desk.check_refused("dispatch soult ney via=leon madrid", 2, "the route or the message");
  desk.check_refused("dispatch soult ney via=leon la mancha", 2, "the route or the message");
  desk.check_refused("dispatch soult ney via=leon,t1", 2, "twice");
  desk.check_refused("dispatch soult ney via=leon, madrid", 2, "route");
  desk.check_refused("dispatch soult ney via=leon text=Hold fast", 2, "left over");
  desk.check_refused("dispatch soult ney via=leon guerrillas=2", 2, "counts the stands");
  desk.check_refused("dispatch cuesta wellesley +1", 2, "no roll");
  desk.check_refused("dispatch cuesta wellesley text=" + std::string(2001, 'x'), 2, "limit");
}

TEST_CASE("an ambush needs guerrillas, a site, and no French but gendarmes") {
  const SavedCampaign desk;
  desk.check_refused("hide madrid woods", 3, "no French but gendarmes");
  desk.check_refused("hide leon", 2, "mountains, hills, woods or village");
  desk.check_refused("hide leon woods guerrillas=6", 3, "5 guerrilla stands");
  desk.check_refused("ambush leon", 3, "No ambush");
  desk.enter({"hide leon woods guerrillas=2", "hide leon village", "token la mancha french"});
  desk.check_refused("hide la mancha hills", 3, "French troops");
  CHECK_EQ(desk.at("tables.0.guerrillas"), "2");
  desk.check_refused("ambush leon", 2, "a1 or a2");
  desk.enter({"recall a1", "hide madrid woods --force"});
  CHECK_EQ(desk.at("tables.0.guerrillas"), "4");
  CHECK_EQ(desk.at("ambushes"), "2");
}

TEST_CASE("a failed ambush misses the coming Allied phase, and a sprung one does not") {
  const SavedCampaign desk;
  desk.enter({"hide la mancha hills guerrillas=2", "ambush a1 --dice 1,2,8", "hide leon woods", "occupy leon",
              "ambush leon --dice 1,9"});
  CHECK_EQ(desk.at("tables.0.stalled"), "0");
  CHECK_EQ(desk.at("tables.0.guerrillas"), "5");
  CHECK_EQ(desk.at("tables.2.stalled"), "2");
  desk.enter({"next leon"});
  desk.check_refused("send la mancha leon guerrillas=1", 3, "must miss an Allied phase");
  desk.check_refused("hide la mancha hills", 3, "must miss an Allied phase");
  desk.enter({"next la mancha", "send la mancha leon guerrillas=1"});
  CHECK_EQ(desk.at("tables.0.guerrillas"), "6");
}

TEST_CASE("guerrillas may always go to the mountains, after a failed ambush or out of one") {
  const SavedCampaign desk;
  // Leon's five are two stalled, one free, and two in ambush.
  desk.enter({"hide leon woods guerrillas=2", "hide leon hills guerrillas=2", "ambush a1 --dice 1,1"});
  desk.check_refused("mountains leon guerrillas=6", 3, "Leon has 5 guerrilla stands, not 6");
  desk.enter({"mountains leon guerrillas=2"});
  CHECK_EQ(desk.at("tables.0.guerrillas"), "1");
  CHECK_EQ(desk.at("tables.0.stalled"), "0");
  CHECK(desk.says("mountains leon guerrillas=2", "Ambush a2 keeps 1 guerrilla stand."));
  CHECK_EQ(desk.at("tables.0.guerrillas"), "0");
  CHECK(desk.says("mountains leon guerrillas=1", "Ambush a2 is lifted."));
  CHECK_EQ(desk.at("ambushes"), "0");
  CHECK_EQ(desk.at("waits"), "3");
}

TEST_CASE("all that one side leaves on a table must be a token force together") {
  const SavedCampaign desk;
  desk.enter({"token lisbon british cavalry", "token leon french units=2"});
  desk.check_refused("token lisbon british artillery", 3, "combined arms");
  desk.check_refused("token lisbon portuguese", 3, "combined arms");
  desk.check_refused("token lisbon british cavalry", 3, "at most 1 unit of cavalry, not 2, counting k1");
  desk.check_refused("token leon french units=2", 3, "at most 3 units of infantry, not 4, counting k2");
  desk.enter({"token leon french", "token leon spanish artillery", "token cádiz british artillery", "recall k1",
              "token lisbon british artillery"});
  CHECK_EQ(desk.at("tokens"), "5");
}

TEST_CASE("the command offered for what is due is one that is allowed") {
  const SavedCampaign desk;
  desk.enter({"lost leon guerrillas=1", "sail lisbon cádiz minutes=30", "clock 30"});
  CHECK(desk.says("due", R"(Type "return w1 TABLE".)"));
  CHECK(desk.says("due", R"(Type "land v1".)"));
  desk.enter({"occupy cádiz", "occupy la mancha"});
  CHECK(desk.says("due", R"(Type "return w1".)"));
  CHECK(desk.says("due", "divert v1"));
  CHECK_FALSE(desk.says("due", "land v1"));
}

TEST_CASE("the state gives what is due as commands, soonest first") {
  const SavedCampaign desk;
  desk.enter({"lost leon guerrillas=1", "sail lisbon cádiz minutes=20", "dispatch cuesta wellesley delay=25",
              "mountains cuesta", "hide leon woods"});
  CHECK_EQ(desk.due(), "ambush a1, clock start, next");
  desk.enter({"clock 30"});
  CHECK_EQ(desk.due(), "land v1, deliver m1, return w1 t3, return w1 t4, return w2, ambush a1, clock start, next");
  CHECK_EQ(desk.due("status players"), "clock start, next");
  desk.enter({"occupy cádiz", "occupy la mancha", "deliver", "recall a1", "return w2"});
  CHECK_EQ(desk.due(), "return w1, clock start, next");
  desk.enter({"set v1 to=leon", "set off-table=1000"});
  CHECK_EQ(desk.due(), "clock start, next");
  CHECK(desk.says("due", R"(no harbour there: type "divert v1)"));
  desk.enter({"end"});
  CHECK_EQ(desk.due(), "");
}

TEST_CASE("the state names the winner as its points do") {
  const SavedCampaign desk;
  const auto result_after = [&](std::string_view line) {
    desk.play(line);
    return desk.at("outcome") + ' ' + to_json(desk.state().at("winner"));
  };
  CHECK_EQ(result_after("lost french"), "playing null");
  CHECK_EQ(result_after("end"), R"(won "allies")");
  CHECK_EQ(result_after("set allied-units=1"), "drawn null");
  CHECK_EQ(result_after("set ending=lisbon"), R"(won "french")");
  CHECK_EQ(result_after("set ending=madrid allied-units=5"), R"(won "allies")");
}

TEST_CASE("a report keeps the facts, and none of the advice on what to type") {
  const SavedCampaign desk;
  desk.enter({"hide leon woods guerrillas=5", "ambush leon --dice 1,1", "send leon madrid guerrillas=1 --force",
              "sail lisbon cádiz minutes=5", "clock +5", "occupy cádiz", "land --force", "end", "lost french --force"});
  for (int count = 0; count < 6; ++count) {
    desk.play("dispatch cuesta wellesley --force");
  }
  const std::string page = desk.run("log --format html").out + desk.run("log --working --format html").out;
  for (const char* fact :
       {"at Leon miscarries.", "The ambush fails.", "must miss an Allied phase.", "v1, since 0:05", "Dispatch m6"}) {
    CHECK_NE(page.find(fact), std::string::npos);
  }
  for (const char* advice : {"clock start", "next t1", "land v1", "divert", "ending=none", "lists"}) {
    CAPTURE(std::string(advice));
    CHECK_EQ(page.find(advice), std::string::npos);
  }
}

TEST_CASE("gendarmes never enter Portugal") {
  const SavedCampaign desk;
  desk.check_refused("send madrid lisbon gendarmes=1", 3, "never enter Portugal");
  desk.check_refused("send leon madrid gendarmes=2", 3, "1 gendarme stand");
  desk.enter({"send madrid leon gendarmes=2", "send leon lisbon guerrillas=1"});
  CHECK_EQ(desk.at("tables.0.gendarmes"), "3");
  CHECK_EQ(desk.at("tables.1.gendarmes"), "1");
}

TEST_CASE("guerrillas come back after 30 minutes, in Spain, where there are no French") {
  const SavedCampaign desk;
  desk.enter({"clock 0:10", "lost leon guerrillas=3", "clock 0:39"});
  desk.check_refused("return cádiz", 3, "not due until 0:40");
  desk.enter({"clock 0:40"});
  for (const char* line : {"return leon", "return madrid", "return lisbon", "return"}) {
    desk.check_refused(line, 3, "Name La Mancha or Cádiz.");
  }
  desk.enter({"return CÁDIZ guerrillas=1", "occupy cádiz", "token la mancha french"});
  CHECK_EQ(desk.at("tables.3.guerrillas"), "1");
  desk.check_refused("return cádiz", 3, "off table");
  desk.enter({"return"});
  CHECK_EQ(desk.at("off-table"), "2");
  CHECK_EQ(desk.at("waits"), "0");
  desk.check_refused("send leon guerrillas=3", 3, "2 stands off table, not 3");
  desk.enter({"send leon guerrillas=2"});
  CHECK_EQ(desk.at("tables.0.guerrillas"), "4");
}

TEST_CASE("the Spanish return from the mountains rallied after 30 minutes") {
  const SavedCampaign desk;
  desk.check_refused("mountains wellesley", 3, "Only Spanish");
  desk.enter({"mountains la romana", "mountains leon guerrillas=2", "clock 29"});
  desk.check_refused("mountains romana", 3, "already");
  desk.check_refused("return la romana", 3, "in 1 minute");
  desk.check_refused("return cuesta", 3, "No troops of Cuesta");
  desk.enter({"clock 30"});
  CHECK(desk.says("return la romana", "fully rallied"));
  desk.enter({"return w2 madrid"});
  CHECK_EQ(desk.at("tables.0.guerrillas"), "3");
  CHECK_EQ(desk.at("tables.1.guerrillas"), "3");
}

TEST_CASE("eight ships carry a stand each between harbours free of French") {
  const SavedCampaign desk;
  desk.check_refused("sail lisbon cádiz", 2, "minutes=");
  desk.check_refused("sail lisbon oporto minutes=9", 3, "free of French");
  desk.check_refused("sail oporto lisbon minutes=9", 3, "free of French");
  desk.check_refused("sail lisbon la mancha minutes=9", 3, "no harbour");
  desk.check_refused("sail lisbon cádiz stands=9 minutes=9", 3, "8 free");
  desk.enter({"sail lisbon cádiz stands=8 minutes=25"});
  desk.check_refused("sail lisbon cádiz minutes=9", 3, "0 free");
  desk.check_refused("land", 3, "not due until 0:25");
  desk.enter({"clock 25", "send leon cádiz gendarmes=1"});
  desk.check_refused("land v1", 3, "divert v1");
  desk.enter({"vacate oporto", "divert v1 oporto minutes=5", "clock +5"});
  CHECK(desk.says("land oporto", "Landed at Oporto: 8 stands"));
  CHECK_EQ(desk.at("ships-free"), "8");
}

TEST_CASE("a token force is small and of one arm, holds unless ordered, and delays a minute a unit") {
  const SavedCampaign desk;
  desk.check_refused("token leon french units=4", 3, "at most 3 units");
  desk.check_refused("token leon french cavalry units=2", 3, "at most 1 unit");
  desk.check_refused("token leon french artillery units=2", 3, "at most 1 unit");
  desk.check_refused("token leon french infantry cavalry", 2, "cannot both hold");
  desk.check_refused("token leon french hold zone=B", 2, "one order");
  CHECK(desk.says("token leon french units=3", "holds at all costs; delays the enemy 3 minutes"));
  CHECK(desk.says("token lisbon british cavalry withdraw", "withdraws from the enemy; delays the enemy 1 minute"));
  CHECK(desk.says("token cádiz spanish zone=B", "towards zone B"));
  desk.enter({"lost k1", "lost k3 militia=1", "recall k2"});
  CHECK(desk.says("next leon", "2 minutes"));
  CHECK_EQ(desk.at("tokens"), "1");
  CHECK_EQ(desk.points("allies"), 1);
  CHECK_EQ(desk.points("french"), 0.5);
}

TEST_CASE("a unit or gendarme scores 1, militia a half, and guerrillas nothing") {
  const SavedCampaign desk;
  desk.enter({"lost french", "lost madrid gendarmes=2", "lost british units=2", "lost spanish militia=3",
              "lost leon guerrillas=4"});
  CHECK_EQ(desk.points("allies"), 3);
  CHECK_EQ(desk.points("french"), 3.5);
  CHECK_EQ(desk.at("tables.1.gendarmes"), "1");
  desk.check_refused("lost", 2, "Whose loss");
  desk.check_refused("lost british madrid gendarmes=1", 2, "both sides");
  desk.check_refused("lost guerrillas=1", 2, "the table");
  desk.check_refused("lost leon guerrillas=2", 3, "1 guerrilla stand");
  CHECK(desk.says("end", "the French win on points (Allies 3, French 3.5)"));
  desk.enter({"set ending=none allied-militia=2"});
  CHECK(desk.says("end", "a draw"));
}

TEST_CASE("the fall of a capital ends the campaign, whatever the points") {
  const SavedCampaign desk;
  desk.check_refused("fall leon", 2, "fall madrid");
  desk.enter({"lost british units=9", "clock start"});
  CHECK(desk.says("fall Madrid", "decisive victory for the Allies"));
  CHECK_EQ(desk.at("running"), "false");
  for (const char* line : {"lost french", "clock start", "dispatch cuesta wellesley", "fall lisbon", "next"}) {
    desk.check_refused(line, 3, "The campaign is over");
  }
  desk.enter({"dispatches", "due", "clock"});
  CHECK(desk.says("fall lisbon --force", "decisive victory for the French"));
}

TEST_CASE("the desk takes its numbers from the tables") {
  const SavedCampaign desk("waits.guerrillas = 10\nnavy = { ships = 2, stands-each = 3 }\npoints.guerrillas = 0.25");
  desk.enter({"lost leon guerrillas=1", "sail lisbon cádiz stands=4 minutes=5"});
  CHECK_EQ(desk.at("waits.0.due"), "10");
  CHECK_EQ(desk.at("ships-free"), "0");
  CHECK_EQ(desk.points("french"), 0.25);
}

TEST_CASE("set reaches everything on the desk") {
  const SavedCampaign desk;
  desk.enter({"dispatch cuesta wellesley", "hide leon woods", "mountains cuesta", "sail lisbon cádiz minutes=5",
              "token leon spanish"});
  desk.enter({"set clock=2:05 ships=3", "set leon french=yes gendarmes=4", "set m1 due=3:00 captured=yes",
              "set a1 table=t3 guerrillas=2", "set w1 due=+5", "set v1 stands=2", "set k1 zone=C"});
  for (const auto& [path, value] :
       std::initializer_list<std::pair<std::string, std::string>>{{"minutes", "125"},
                                                                  {"ships-free", "1"},
                                                                  {"tables.0.gendarmes", "4"},
                                                                  {"dispatches.0.due", "180"},
                                                                  {"ambushes.0.table", "La Mancha"},
                                                                  {"waits.0.due", "35"},
                                                                  {"tokens.0.order", "withdraw"}}) {
    CHECK_EQ(desk.at(path), value);
  }
  desk.check_refused("set leon stalled=9", 2, "in the open");
  desk.check_refused("set a1 table=paris", 2, "no table");
}

TEST_CASE("set on several items moves each time from its own") {
  const SavedCampaign desk;
  desk.enter({"dispatch cuesta wellesley delay=10", "mountains cuesta", "set m1 w1 due=+5"});
  CHECK_EQ(desk.at("dispatches.0.due"), "15");
  CHECK_EQ(desk.at("waits.0.due"), "35");
  desk.check_refused("set leon w1 guerrillas=2", 2, R"(wait-1 has no "guerrillas")");
}

TEST_CASE("looking at the desk leaves no entry and nothing to undo") {
  const test::SavedGame game("-r peninsula --seed 1");
  game.play("clock start");
  const std::string log = game.run("log --json").out;
  for (const char* line : {"due", "dispatches", "clock", "clock start"}) {
    CHECK_EQ(game.play(line).find("entry"), nullptr);
  }
  CHECK_EQ(game.run("log --json").out, log);
  CHECK_EQ(game.run("undo").exit, 0);
  CHECK_EQ(game.run("undo").exit, 3);
}

TEST_CASE("a roster's mistakes are named") {
  const test::Folder folder;
  const auto check_refused = [&](std::string_view tables, std::string_view general, std::string_view cause) {
    const std::string text =
        formatted("tables = [{}]\n[commands]\nguerrilla-leader = 'Mina'\nfrench = ['{}']", tables, general);
    const test::Printed printed = test::run(
        formatted("-r peninsula new {} --roster {}", folder.path("game.volley"), folder.write("roster.toml", text)));
    CAPTURE(printed.err);
    CHECK_EQ(printed.exit, 2);
    CHECK_NE(printed.err.find(cause), std::string::npos);
  };
  check_refused("", "Ney", "at least one table");
  check_refused("{ name = 'Elvas', country = 'portugal', gendarmes = 1 }", "Ney", "never enter Portugal");
  check_refused("{ name = 'Leon' }", "LEON", "used twice");
  check_refused("{ name = 'Woods' }", "Ney", "also a word");
  check_refused("{ name = 'Leon' }", "Guerrillas", "also a word");
  check_refused("{ name = 'a1' }", "Ney", "that the game gives out");
  check_refused("{ name = 'Leon' }", "Ney, Michel", "comma");
  check_refused("{ name = 'Leon' }", "=1", "read as a value");
}

TEST_SUITE_END();
