// What the cards, orders and searches do to a saved game.

#include <set>

#include "rulesets/retreat/table.hpp"

namespace volley::test {
namespace {

/// Nine inches, less two for the wounded, and no card.
constexpr std::string_view step = "march -d 4,5";

struct Case {
  std::initializer_list<std::string_view> lines;
  const char* paths;
  const char* values;
};

void check(std::initializer_list<Case> cases) {
  for (const Case& each : cases) {
    CAPTURE(join(NameList(each.lines.begin(), each.lines.size()), "; "));
    CHECK(Table().type(each.lines).show(each.paths) == each.values);
  }
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("the clubs") {
    check({{{"event 2C -d 7,1"}, "fit wounded st1.fit st2.fit st1.weapon", "93 22 5 2 none"},
           {{"event 2C -d 7,2,4", "choose leave"}, "fit wounded morale", "86 11 12"},
           {{"event 2C -d 7,2,4", "choose keep"}, "wounded", "15"},
           {{"event 3C", "event 5D -d 1", step}, "inches fork morale", "7 false 11"},
           {{"event 3C", "event 5D -d 2", step, step, step}, "inches", "7"},
           {{"event 4C -d 2,1", "choose mend", "choose pass", step}, "morale inches", "12 0"},
           {{"event 4C -d 2,1", "choose mend", "choose pass", step, step, "load wounded", "set wounded=40"},
            "morale inches carted",
            "13 0 30"},
           {{"event 4C -d 2,1", "choose leave", "choose pass", step}, "morale inches", "12 7"},
           {{"event 6C", "event 7C"}, "wounded morale", "7 10"},
           {{"set wounded=0", "event 6C", "event 10C"}, "morale", "12"},
           {{"event 8C -d 3", step}, "morale", "12"},
           {{"event 8C -d 3", step, step, step}, "morale inches", "13 7"},
           {{"event 9C -d 2"}, "stores.rounds pending.about", "975 search"},
           {{"event 9C -d 5,4"}, "stores.shot", "7"},
           {{"event 9C -d 6"}, "morale", "15"},
           {{"event 10C", "event QC"}, "wounded morale men.dead", "13 11 2"},
           {{"event AC"}, "morale pending.about", "11 search"}});
  }

  TEST_CASE("a second halt queues, and a halted turn may draw") {
    check({{{"event JC -d 2", "march card=8C -d 3,4,1", step}, "morale inches", "13 0"},
           {{"event JC -d 2", "march card=8C -d 3,4,1", step, step, step}, "morale inches", "14 7"}});
  }

  TEST_CASE("the diamonds") {
    check({{{"event 2D -d 4,1,1", "choose wait", "march -d 4,5,6,6"}, "fit morale", "86 12"},
           {{"event 2D -d 4,1,1", "choose wait", "march -d 4,5,6,6", "march -d 4,5,1,2"},
            "fit morale inches og1.elite stores.rounds",
            "90 13 0 true 650"},
           {{"event 2D -d 4,1,1", "choose march", step}, "fit morale inches", "86 12 7"},
           {{"event 3D", "choose allow -d 5"}, "morale fight", "14 null"},
           {{"event 3D", "choose allow -d 6"}, "morale", "11"},
           {{"event 3D", "choose forbid"}, "morale", "12"},
           {{"event 4D"}, "wounded", "16"},
           {{"event 6D -d 20,1"}, "p1.fit p3.fit p3.weapon p3.position", "10 5 musket 11"},
           {{"event KD -d 4,1"}, "c2.horses c3.horses c4.fit c5.fit", "2 0 2 -"}});
  }

  TEST_CASE("the hearts") {
    check({{{"event 2H -d 3,1"}, "c1.horses c2.fit c1.weapon", "2 1 pistol"},
           {{"event 6H"}, "men.dead morale", "1 12"},
           {{"event 10H -d 4"}, "men.missing morale", "4 10"},
           {{"event JH -d 4", "choose take", "march -d 4,5,3"}, "wounded inches", "19 3"},
           {{"event JH -d 4", "choose take", "abandon wagon", "load wounded", step}, "inches", "7"},
           {{"event JH -d 7", "choose abandon"}, "wounded morale stragglers", "15 10 0"},
           {{"event QH", "event KH"}, "l4.fit lt1.fit morale", "3 4 11"},
           {{"event AH -d 2", step}, "fit inches", "86 7"},
           {{"event AH -d 1", "choose help", step, step, step, step}, "fit inches morale", "86 19 12"},
           {{"event AH -d 1", "choose leave"}, "fit morale s1.horses", "80 10 1"}});
  }

  TEST_CASE("the spades and jokers") {
    check({{{"event 2S"}, "men.dead morale", "1 11"},
           {{"event 6S -d 7,2", "choose wait", "march -d 4,5,6,6"}, "fit morale stores.rounds", "93 13 657"},
           {{"event 7S", step}, "shadow fight", "21 null"},
           {{"event 7S", "march -d 2,4"}, "shadow fight", "0 null"},
           {{"event 7S", "march -d 3,5,4"}, "shadow c3.fit c3.position", "0 1 21"},
           {{"event 7S", "march card=5C -d 4,4"}, "shadow fight", "0 null"},
           {{"event 7S", "march card=6D -d 3,3,1,1"}, "shadow c1.fit p1.fit", "0 1 6"},
           {{"event 8S -d 4,1,2,1"}, "p1.chips p1.weapon g1.chips", "0 none 2"},
           {{"event 8S -d 4,1,2,1", "next"}, "p1.chips", "2"},
           {{"event QS -d 1,1,2,2"}, "h1.chips h1.weapon", "2 carbine"},
           {{"event 10S -d 8,6,1,1"}, "p1.weapon p2.weapon p2.fit r2.fit", "none musket 4 1"},
           {{"event KS", "choose mend", "march -d 4,5,4", "march -d 4,5,5", step}, "inches morale", "7 12"},
           {{"event KS", "choose leave"}, "morale gun-crew.weapon fit", "10 none 86"},
           {{"event KS", "choose mend", "abandon gun", step}, "morale inches", "10 7"},
           {{"abandon gun", "event KS"}, "morale pending", "10 null"},
           {{"event joker", "choose pass", "event joker"}, "morale cards_left", "14 52"}});
  }

  TEST_CASE("the commander is spared") {
    const Table table("units = [{ name = 'Ney', role = 'commander' }, { name = 'line', count = 3 }]");
    CHECK(table.type({"event 10H -d 6", "event 6H"}).show("fit n1.role") == "1 commander");
  }

  TEST_CASE("when several men go together, any may be the one who is left") {
    std::set<std::string> left;
    for (int seed = 1; seed <= 30; ++seed) {
      const Table table(
          "units = [{ name = 'Ney', role = 'commander' }, { name = 'aide', role = 'officer', count = 3 }]", {},
          formatted("--seed {}", seed));
      left.insert(table.type({"event 10H -d 2"}).show("a1.fit a2.fit a3.fit"));
    }
    CHECK(left == std::set<std::string>{"1 - -", "- 1 -", "- - 1"});
  }

  TEST_CASE("no question waits once the game is lost") {
    check({{{"set morale=0", "event 4S"}, "outcome pending", "lost null"}});
  }

  TEST_CASE("a halted march says that its words change nothing") {
    CHECK(Table().type({"event JC -d 2"}).run("march rough -d 4,5").out.find("changes nothing") != std::string::npos);
  }

  TEST_CASE("orders") {
    check({{{"event JC -d 6", "event 9D -d 1", step}, "inches morale", "7 12"},
           {{"orders -d 1", step, "event JC -d 1", step, step}, "inches morale", "21 12"},
           {{"orders -d 1", step, step, "event JC -d 1", step}, "inches morale", "14 13"},
           {{"orders -d 2", step, "march -d 1,3"}, "inches", "0"},
           {{"orders -d 2", "march -d 1,4"}, "inches", "3"},
           {{"orders -d 2", "march -d 2,6"}, "inches", "6"},
           {{"orders -d 3", "choose fit"}, "fit wounded morale men.detached", "83 15 12 3"},
           {{"orders -d 3", "choose wounded"}, "fit wounded", "84 14"},
           {{"orders -d 4", "orders -d 5", "orders -d 6"}, "pending morale", "null 12"},
           {{"set prisoners=4", "orders -d 4", "choose refuse", "orders -d 5"}, "prisoners morale", "4 12"},
           {{"set prisoners=4", "orders -d 4", "choose obey -d 3"}, "prisoners morale", "0 13"},
           {{"set prisoners=4", "orders -d 4", "choose obey -d 4", "orders -d 5", "orders -d 5"}, "morale", "9"}});
    CHECK(Table().type({"orders -d 1"}).exit("search") == 3);
  }

  TEST_CASE("a hold ends, and men awaited come on, whatever else keeps the column") {
    check({{{"event JC -d 3", "orders -d 2", "march -d 2,3", step, step, step}, "inches morale", "7 13"},
           {{"orders -d 2", "orders -d 2", "march -d 2,3"}, "inches halts", "3 []"},
           {{"orders -d 2", "event JC -d 1", step}, "inches morale", "0 13"},
           {{"event JC -d 3", "event 6S -d 4,2", "choose wait", "march -d 4,5,6,6"}, "fit morale", "90 13"},
           {{"orders -d 2", "event 6S -d 4,2", "choose wait", "march -d 4,5,6,6"}, "fit inches", "90 0"},
           {{"event 6S -d 4,2", "choose wait", "event JC -d 1", "march -d 4,5,6,6"}, "morale halts", "14 []"},
           {{"event 6S -d 4,2", "choose wait", "event 2D -d 3,1,1", "choose wait", "march -d 4,5,6,6,6,6",
             "march -d 4,5,6,6"},
            "fit halts",
            "93 []"}});
  }

  TEST_CASE("the wrong road loses the inches since the fork") {
    // 5" to the fork, and then 9" and 10" beyond it.
    constexpr std::string_view fork = "march card=3C -d 3,4";
    check({{{fork, "march -d 5,6", "march card=5C -d 6,6,2", step, step}, "inches halts", "5 []"},
           {{fork, "march -d 5,6", "march card=5C -d 6,6,2", step, step, step}, "inches", "12"},
           {{fork, "march -d 5,6", "march card=5C -d 6,6,1", step}, "inches since_fork", "31 0"}});
  }

  TEST_CASE("orders to keep up never lose the gun unasked") {
    constexpr std::string_view wheel = "march card=KS -d 3,4";
    check({{{"orders -d 1", wheel}, "morale pending.about gun.weapon", "12 wheel gun"},
           {{"orders -d 1", wheel, "choose leave"}, "morale", "10"},
           // The column goes on for the order's second turn, and halts only after it.
           {{"orders -d 1", wheel, "choose mend", "march -d 4,5,5", step}, "inches morale", "19 12"},
           {{"orders -d 1", wheel, "choose mend", "march -d 4,5,1", "march -d 4,5,1"}, "inches morale", "12 12"},
           {{"event KS", "choose mend", "orders -d 1"}, "morale pending.about halts", "12 wheel []"}});
  }

  TEST_CASE("the player may say who is detached") {
    constexpr std::string_view order = "orders -d 3";
    check({{{order, "choose fit g1"}, "g1.fit l4.fit men.detached", "2 5 3"},
           {{order, "choose l1 line 2"}, "l1.fit l2.fit wounded", "3 4 15"},
           {{order, "choose wounded dr ad"}, "dr.fit ad.fit wounded men.detached", "- - 14 3"},
           {{order, "choose dr l1 wounded"}, "dr.fit l1.fit wounded", "- 4 14"},
           {{"set wounded=0", order}, "fit pending.answers", R"(86 ["fit"])"},
           {{"set wounded=0", order, "choose yes"}, "l4.fit", "2"}});
    const Table table;
    table.type({order});
    CHECK(table.refuses("choose fit dr", "you have named only 1"));
    CHECK(table.refuses("choose wounded l1 l2 l3", "only 2 fit men"));
    CHECK(table.refuses("choose fit wagon", "is a cart", 2));
    CHECK(table.type({"set wounded=0"}).refuses("choose wounded", "no wounded to send"));
  }

  TEST_CASE("the player may say who searches") {
    const Table table;
    CHECK(table.type({"event AC"}).result("choose search no-officer -d 9", "row") == "8");
    table.type({"event 4S"});
    CHECK(table.refuses("choose search l1 l2", "One unit searches"));
    CHECK(table.refuses("choose search ad no-officer", "aide is an officer", 2));
    CHECK(table.refuses("choose pass l1", "is not an answer", 2));
    CHECK(table.type({"choose search g2 ad -d 12,4"}).show("g2.fit wounded men.dead pending") == "3 16 1 null");
    // The brawl kills two, and the doctor is only one.
    CHECK(table.type({"search dr -d 13,5"}).show("dr.fit men.dead") == "- 3");
  }

  TEST_CASE("the ace of diamonds is a card, though the aide has its letters") {
    CHECK(Table({}, {}, "--deck mine").type({"event"}).result("choose ad -d 1,1", "card") == "AD");
  }

  TEST_CASE("a report tells what was chosen, and its working has each question once") {
    const Table table;
    table.type({"event KS", "load wounded", "choose mend", "event KC -d 1,4,1,1"});
    const std::string working = table.run("log --md --working").out;
    const std::size_t asked = working.find("Halt to mend the wheel");
    CHECK(asked != std::string::npos);
    CHECK(asked == working.rfind("Halt to mend the wheel"));
    CHECK(working.find("Halted: mending the wheel.") != std::string::npos);
    const std::string report = table.run("log --md").out;
    CHECK(report.find("Halt to mend the wheel") == std::string::npos);
    CHECK(report.find("The crew set to work on the wheel.") != std::string::npos);
    CHECK(report.find("They need 3 turns to turn out.") != std::string::npos);
    for (const std::string_view advice : {"choose", "abandon", "melee", "auto"}) {
      CHECK(report.find(advice) == std::string::npos);
    }
  }

  TEST_CASE("searches") {
    check({{{"search -d 6", step, step, step}, "stores.rounds stores.muskets inches", "670 1 7"},
           {{"event 4S", "search -d 14"}, "stores.rounds morale pending", "750 12 null"},
           {{"event 4S", "choose search -d 20,17"}, "stores.rounds stores.muskets", "670 2"},
           {{"search -d 12,3", "choose carry"}, "stores.coin pace fit morale", "1 -3 85 11"},
           {{"search -d 12,4"}, "pending fit wounded", "null 84 16"},
           {{"search -d 15,6"}, "stores.food morale", "0 14"}});
    CHECK(Table("units = [{ name = 'line' }]").result("search -d 9", "row") == "8");
  }

  TEST_CASE("marching waits for an answer") {
    const Table table;
    CHECK(table.exit("choose yes") == 3);
    table.type({"event 3D"});
    CHECK(table.refuses("march", "A question waits"));
    CHECK(table.refuses("next", "choose allow"));
    CHECK(table.exit("choose perhaps") == 2);
    CHECK(table.show("pending.answers") == R"(["allow","forbid"])");
    CHECK(table.type({"choose no", step}).show("turn") == "1");
  }
}

}  // namespace volley::test
