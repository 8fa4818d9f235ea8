// The Retreat as it is typed at the table: the prompt, ranges, loose names, and changes to the forces.

#include "rulesets/retreat/table.hpp"

#include <algorithm>

#include "support/child.hpp"

namespace volley::test {
namespace {

/// Five pairs of Cossacks, 5" more than the die behind the line companies.
void meet_cossacks(const Table& table, int die = 4) { table.play(formatted("event 4H --dice 10,{}", die)); }

std::string brief_of(const Table& table) { return std::string(trim(table.run("status --format line").out)); }

bool is_due(const Table& table, std::string_view command) {
  const Tree state = table.state();
  return std::ranges::any_of(state.at("due").items,
                             [&](const Tree& each) { return each.at("command").text == command; });
}

std::string order_of_march(const Table& table) {
  const Tree state = table.state();
  std::vector<std::string> names;
  for (const Tree& unit : state.at("units").items) {
    names.push_back(unit.at("short").text);
  }
  return join(names, " ");
}

/// The odds change nothing, and their heading has the range.
bool fires_at(const Table& table, std::string_view line, std::string_view range) {
  return table.says(formatted("{} --odds", line), formatted("men at {}\"", range));
}

bool asks_range(const Table& table, std::string_view line) {
  return table.refuses(formatted("{} --odds", line), "the game does not know it", 2);
}

void check_fits_screen(const std::string& page) {
  CAPTURE(page);
  CHECK(std::ranges::count(page, '\n') <= 23);
  for (const std::string_view line : split(page, '\n')) {
    CHECK(width(line) <= 80);
  }
}

/// The real prompt, with a count of the keys typed.
class Keyboard : public Child {
 public:
  Keyboard(const Folder& home, const Table& table) : Child(home, "exec volley play " + table.file()) {
    until("leaves.\n");
    shown = until("> ");
  }

  /// Types a line and Enter, and returns all that is printed up to the next prompt or request.
  const std::string& enter(const std::string& line = "", std::string_view next = "> ") {
    keys += line.size() + 1;
    type(line + '\r');
    until("\n");
    return shown = until(next);
  }

  std::size_t keys = 0;
  std::string shown;
};

constexpr std::string_view small_force = R"(
  units = [
    { name = "line", short = "l", count = 15 },
    { name = "commander", short = "co", role = "commander", mounted = true },
    { name = "gun", short = "gn", count = 4, weapon = "gun" },
  ]
  carts = [{ name = "wagon", room = 4 }])";

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("retreat: six French units fight a turn against five Cossack pairs in 70 keys") {
    const Table table;
    meet_cossacks(table, 20);
    const Folder home;
    Keyboard player(home, table);
    CHECK(player.shown.ends_with("fight 1, Russians [auto enemy]> "));
    for (const auto& [firer, target] : {std::pair{4, 1}, {3, 2}, {2, 3}}) {
      CHECK(holds(player.enter("", "]> "), formatted("plays a turn for c{},", target)));
      CHECK(player.shown.ends_with("fight 1, French [auto enemy]> "));
      CHECK(holds(player.enter(formatted("fire l{} c{}", firer, target)), "The game has the range as"));
      CHECK(player.shown.ends_with("fight 1, Russians [auto enemy]> "));
    }
    player.enter("", "]> ");
    CHECK(holds(player.enter("load all"), "line-2: loaded. line-3: loaded. line-4: loaded."));
    CHECK(player.enter("", "]> ").ends_with("fight 1, French [next]> "));
    player.enter("move l1 ca1 ca2");
    CHECK(table.show("l4.chips l3.chips l2.chips l1.moves ca1.moves ca2.moves") == "0 0 0 1 1 1");
    CHECK(player.enter().ends_with("fight 2, Russians [auto enemy]> "));
    CHECK(player.keys <= 70);
  }

  TEST_CASE("retreat: the road is played with Enter, bare dice, a bare card and a bare answer") {
    const Table table({}, {}, "--seed 1 --deck mine");
    const Folder home;
    Keyboard player(home, table);
    CHECK(player.shown.ends_with("turn 0, morale 12 [march]> "));
    // The walking wounded take 2" off.
    CHECK(holds(player.enter("53"), "6\" marched"));
    CHECK(player.enter("34").ends_with("turn 2, card> "));
    CHECK(holds(player.enter("4h --dice 4,4"), "Cossacks charge from 9\""));
    player.enter("set cossacks heart=fled");
    CHECK(player.shown.ends_with("fight 1 [end]> "));
    CHECK(player.enter().ends_with("choose> "));
    CHECK(player.enter("pass").ends_with("turn 2, morale 12 [march]> "));
    CHECK(holds(player.enter(), "Turn 3:"));
  }

  TEST_CASE("retreat: Enter fights a melee that is due, and runs a routing unit") {
    const Table table;
    meet_cossacks(table);
    table.type({"pass russians", "set l3 heart=routing", "set c2 heart=routing chips=1"});
    const Folder home;
    Keyboard player(home, table);
    CHECK(player.shown.ends_with("[move l3]> "));
    CHECK(player.enter().ends_with("[auto c2]> "));
    CHECK(player.enter("", "]> ").ends_with("[next]> "));
    // Nobody is hurt with such a table, and with such morale nobody runs.
    const Table locked({}, "[hit]\nrows = { 1-6 = \"none\" }\n[morale.base]\ncossacks = 20");
    meet_cossacks(locked);
    locked.type({"charge l4 c1", "next"});
    CHECK(Keyboard(home, locked).shown.ends_with("[melee l4 c1]> "));
  }

  TEST_CASE("retreat: a player is asked once for the moves of several units") {
    const Table table;
    meet_cossacks(table);
    const Folder home;
    Keyboard player(home, table);
    player.enter("dice mine");
    CHECK(holds(player.enter("move co l1 l2", "them): "), "3 D6 for the moves of co, l1 and l2"));
    // A rider adds 4, and foot 2.
    const std::string told = flat(player.enter("123"));
    CHECK((holds(told, "commander moves 5\"") && holds(told, "line-1 moves 4\"") && holds(told, "line-2 moves 5\"")));
  }

  TEST_CASE("retreat: the card gives the range from the nearest French, and from no others") {
    const Table table;
    meet_cossacks(table);
    CHECK(fires_at(table, "fire l4 c1", "9"));
    CHECK(fires_at(table, "fire c5 at l1", "9"));
    CHECK(asks_range(table, "fire g1 c1"));
    CHECK((is_due(table, "fire l4 c1") && !is_due(table, "fire g1 c1")));
    CHECK((table.says("status l4", "c1 9\"") && table.says("status g1", "c1 ~18\"")));
    CHECK(table.refuses("fire l4", "Name the target of line-4", 2));
  }

  TEST_CASE("retreat: the referee's moves and routs keep the range, and the player's lose it") {
    const Table table;
    meet_cossacks(table, 20);
    // From 25", by 1+4 and 2+4.
    table.play("auto c1 --dice 1,2");
    CHECK(fires_at(table, "fire l4 c1", "14"));
    // It fails its test and routs 3+4.
    table.play("morale c2 --dice 10,3,4");
    CHECK(table.says("status c2", "l4 32\""));
    table.play("move l4");
    CHECK(asks_range(table, "fire l4 c1"));
    CHECK(fires_at(table, "fire l3 c1", "14"));
    table.type({"next --force", "move c1"});
    CHECK(asks_range(table, "fire l3 c1"));
    // It goes on from a measured 18", by 1+4.
    table.type({"remove l4", "auto c1 18 --dice 1"});
    CHECK(fires_at(table, "fire l3 c1", "13"));
  }

  TEST_CASE("retreat: a typed range corrects the game's, and lasts until either unit moves") {
    const Table table;
    meet_cossacks(table);
    table.type({"fire l4 at c1 7.5 --dice 1,1,1,1", "load l4", "next"});
    CHECK(fires_at(table, "fire l4", "7.5"));
    CHECK(is_due(table, "fire l4 c1"));
    CHECK(asks_range(table, "fire l3 c1"));
    CHECK(fires_at(table, "fire l3 c2", "9"));
    table.type({"rename c1 Platov", "rename l4 to Old Sweats"});
    CHECK(table.says("fire sweats --odds", "The target is Platov again"));
    CHECK(fires_at(table, "fire l4", "7.5"));
    for (const std::string_view move : {"move c1", "auto c1 --dice 1 --roll-rest", "set c1 position=3",
                                        "morale c1 --dice 10,3,4", "charge c1 l1 --dice 10 --roll-rest"}) {
      CAPTURE(move);
      table.play(move);
      CHECK(!fires_at(table, "fire l4 c1", "7.5"));
      table.play("undo");
    }
    table.play("end");
    meet_cossacks(table.type({"set undrawn=4H"}));
    CHECK(table.refuses("fire l4", "Name the target", 2));
  }

  TEST_CASE("retreat: odds may be asked out of turn, and are exact for a gun on two units") {
    const Table table;
    meet_cossacks(table);
    table.type({"fire l4 c1 --dice 1,1,1,1", "pass l4"});
    CHECK(table.refuses("fire l4 c1", "no chips"));
    const std::string in_game = "-g " + table.file();
    // Four dice that each miss on 1 to 4.
    CHECK(chance(in_game + " fire l4 c1", "hits", "0") == "16/81");
    // Four men, each missed on a 5 or 6.
    CHECK(chance(in_game + " fire gun c1 c2 10", "hits", "0") == "1/81");
    CHECK(table.exit("charge l4 c1 --odds") == 0);
    CHECK(table.exit("march --odds") == 0);
    CHECK(table.says("auto --odds", "that the French hold the field"));
    table.play("set rounds=0");
    CHECK(table.refuses("fire l4 c1 --odds", "no ammunition"));
  }

  TEST_CASE("retreat: a side stands for those of its units that can act") {
    const Table table;
    CHECK(table.says("load all", "Wounded riding: 15"));
    CHECK(table.says("load the wounded", "Wounded riding: 15"));
    meet_cossacks(table);
    CHECK(table.refuses("load all", "loaded already"));
    table.type({"set l1 l2 c1 loading=1", "pass l2", "load all"});
    CHECK(table.show("l1.loading l2.loading c1.loading l3.chips") == "0 1 1 2");
    table.type({"move cossacks", "move russians", "move french"});
    CHECK(table.show("c1.moves c5.moves l2.moves l3.moves co.moves") == "2 2 0 1 1");
    table.type({"next", "auto russians"});
    CHECK(table.refuses("auto enemy", "No Russian unit"));
  }

  TEST_CASE("retreat: the sides take turns, the attackers first") {
    const Table table;
    meet_cossacks(table);
    CHECK(brief_of(table) == "fight 1, Russians");
    CHECK(brief_of(table.type({"pass c1"})) == "fight 1, French");
    CHECK(brief_of(table.type({"move l1"})) == "fight 1, Russians");
    CHECK(brief_of(table.type({"pass c2-c5", "move l2"})) == "fight 1, French");
    CHECK(brief_of(table.type({"pass french"})) == "fight 1");
    CHECK(brief_of(table.type({"next", "set l1 heart=routing"})) == "fight 2, Russians");
    CHECK(table.refuses("pass l1", "must run"));
  }

  TEST_CASE("retreat: an attached officer adds three to one unit's morale while he is with it") {
    const Table table;
    CHECK(table.refuses("attach co l4", "No fight is open"));
    meet_cossacks(table);
    CHECK(table.refuses("attach l3 l4", "one officer and one unit", 2));
    CHECK(table.refuses("attach co c1", "not on the same side"));
    table.play("attach co l4");
    CHECK(table.result("morale l4 --dice 1", "number") == "15");
    table.type({"set l3 heart=routing", "attach co to l3"});
    CHECK(table.show("l4.led l3.led l3.heart") == "false true steady");
    table.play("set co killed=1");
    CHECK(table.result("morale l3 --dice 1", "number") == "12");
  }

  TEST_CASE("retreat: march takes a bare card, and cards shows those that are gone") {
    const Table table;
    CHECK(table.result("march 6H --dice 3,4", "card") == "6H");
    CHECK(table.refuses("march untill", "Did you mean until?", 2));
    CHECK(table.refuses("march 6H", "drawn already"));
    table.type({"set drawn=QS", "set drawn=joker"});
    const std::string log = table.run("log").out;
    CHECK(table.says("cards", "3 cards gone, 51 left. Hearts: 6H. Spades: QS. Jokers: JOKER."));
    CHECK(table.says("status cards", "3 cards gone"));
    CHECK(table.run("log").out == log);
  }

  TEST_CASE("retreat: the order of march says who meets the enemy") {
    const Table table(small_force);
    CHECK(order_of_march(table.type({"reorder gun co first"})) == "gn co l1 l2 l3");
    CHECK(order_of_march(table.type({"reorder l1 last"})) == "gn co l2 l3 l1");
    CHECK(order_of_march(table.type({"reorder co after l3"})) == "gn l2 l3 co l1");
    CHECK(order_of_march(table.type({"reorder line before gun"})) == "l2 l3 l1 gn co");
    CHECK(table.refuses("reorder wagon last", "is a cart", 2));
    CHECK(table.refuses("reorder l1 before", "Name the unit", 2));
    const Table ready;
    meet_cossacks(ready.type({"reorder g1 last"}));
    CHECK((fires_at(ready, "fire g1 c1", "9") && asks_range(ready, "fire l1 c1")));
    CHECK(ready.refuses("reorder g1 first", "on the march"));
  }

  TEST_CASE("retreat: a split keeps every man") {
    const Table table(small_force);
    table.type({"split l1", "split l2 4 Picket short=pk"});
    CHECK(order_of_march(table) == "l1 l4 l2 pk l3 co gn");
    CHECK(table.show("l1.fit line-4.fit l2.fit Picket.fit fit men.by_umpire") == "3 2 1 4 20 0");
    CHECK(table.refuses("split l3 5", "from 1 to 4"));
    CHECK(table.refuses("split co", "one man"));
    CHECK(table.refuses("split gun", "is a gun"));
    CHECK(table.refuses("split l3 2 Picket", "is taken", 2));
  }

  TEST_CASE("retreat: no two units come to share a name") {
    const Table table(small_force);
    CHECK(table.refuses("rename l1 l2", "is taken", 2));
    CHECK(table.refuses("rename l1 cossacks-1", "meet on the road", 2));
    CHECK(table.refuses("add c1 like l1", "meet on the road", 2));
    CHECK(table.refuses("rename l1", "name is missing", 2));
    meet_cossacks(table);
    table.type({"rename c5 Platov", "event 5H --dice 2,4 --force"});
    CHECK(table.show("Platov.short cossacks-6.short") == "c5 c6");
  }

  TEST_CASE("retreat: an added unit is fresh, and a removed one is no loss") {
    const Table table(small_force, "[hit]\nrows = { 1-6 = \"none\" }\n[morale.base]\ncossacks = 20");
    meet_cossacks(table);
    table.type({"charge l3 c2", "attach co l2", "set l1 killed=2", "add like l1", "add like c1", "add Ney like co"});
    CHECK(table.show("l4.fit l4.chips l4.killed c6.horses Ney.role Ney.chips") == "5 2 0 2 officer 3");
    CHECK(table.show("l3.contact c2.contact co.leads") == "cossacks-2 line-3 line-2");
    table.play("remove l1 c1 co");
    CHECK(table.show("l3.contact c2.contact l2.led") == "cossacks-2 line-3 false");
    table.play("remove l3 gun wagon");
    CHECK(table.show("c2.contact") == "null");
    CHECK(table.refuses("remove french", "last fit men"));
    table.play("end");
    CHECK(table.show("morale gun_lost commander_lost Ney.role men.dead") == "12 false false commander 2");
  }

  TEST_CASE("retreat: status fits a screen with a hundred units, and shows those in the fight") {
    const Table table(R"(units = [{ name = "line", short = "l", count = 450 },
                                  { name = "aide", count = 10, role = "officer", weapon = "pistol" }])");
    check_fits_screen(table.run("status").out);
    meet_cossacks(table);
    table.play("auto russians");
    check_fits_screen(table.run("status").out);
    CHECK((table.says("status", " l90 ") && table.says("status", "Not shown")));
    const Table ready;
    meet_cossacks(ready);
    ready.play("auto russians");
    check_fits_screen(ready.run("status").out);
    CHECK(!ready.says("status", "Not shown"));
  }
}

}  // namespace volley::test
