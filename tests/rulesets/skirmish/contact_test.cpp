// Contact, cover, and what a turn waits for.

#include "rulesets/skirmish/support.hpp"

namespace volley::test::skirmish {
namespace {

std::string summary(const Table& table, std::string_view line) { return table.play(line).at("summary").text; }

/// Everything but the lists whose order is that of the commands.
std::string men_and_contacts(const Table& table) {
  const Tree state = table.state();
  return formatted("{} {}", to_json(state.at("men")), state.at("contacts").items.size());
}

/// The commands that are due, with a star after each that is compulsory.
std::string due(const Table& table) {
  const Tree state = table.state();
  std::string all;
  for (const Tree& each : state.at("due").items) {
    all += formatted("{}{};", each.at("command").text, bare(each.at("compulsory")) == "true" ? "*" : "");
  }
  return all;
}

/// Plays the two fights in both orders, and leaves `table` as the second order does.
void check_either_order(const Table& table, std::string_view one, std::string_view other) {
  table.all({one, other});
  const std::string first = men_and_contacts(table);
  table.all({"undo 2", other, one});
  CHECK_EQ(men_and_contacts(table), first);
}

}  // namespace

TEST_SUITE_BEGIN("skirmish");

TEST_CASE("a man in contact with the target is the bystander") {
  const Table table;
  table.all({"charge r3 b1 led", "melee r3 b1 --dice 5,5", "next"});
  // At 3" a musket needs 2+, so 1/6 of shots miss, 5/6 of those hit the other man, and 1/3 of his wounds kill.
  CHECK_EQ(chance(formatted("-g {} fire b2 r3 3 led", table.file()), "bystander", "killed"), "5/108");
  CHECK_EQ(table.result("fire b2 r3 3 led --dice 1,2,1", "bystander"), "wounded");
  CHECK_EQ(table.of("b1", "wounds"), "1");
  table.play("fire b3 r3 3 led bystander=r4 --dice 1,2,1");
  CHECK_EQ(table.of("r4", "wounds"), "1");
  CHECK_EQ(table.of("b1", "wounds"), "1");
}

TEST_CASE("of several men in contact, the bystander is the first in the roster who lives") {
  const Table table;
  table.all({"set r4 contact=b1", "set r3 contact=b1"});
  const std::string told = summary(table, "fire r2 r5 3 vs b1 --dice 1,6,6,1,1,6,1,1");
  CHECK_EQ(table.of("r3", "dead"), "true");
  CHECK_EQ(table.of("r4", "wounds"), "1");
  CHECK(told.find("A ball meant for Émile hits Plain, who is killed.") != std::string::npos);
}

TEST_CASE("the odds of a volley carry a bystander's wounds from shot to shot") {
  const Table table;
  table.play("set b1 contact=r3 wounds=1");
  // A shot strays into him with chance 5/36, and kills 1 time in 3, or always if it is his third wound. So the first
  // kills him (5/108), or wounds him (5/54 x 5/36), or spares him and leaves the target alive (21/36 x 5/108).
  CHECK_EQ(chance(formatted("-g {} fire b2 b3 3 vs r3 led", table.file()), "bystander", "killed"), "335/3888");
}

TEST_CASE("a man who stood still to do something else cannot attack out of contact") {
  const Table table;
  table.all({"fire r3 b1 16 --dice 1,1", "move r5 --dice 6", "move r2", "fix r4"});
  table.refuses("melee r3 b1", "Plain has shot this turn, and is not in contact with Émile");
  table.refuses("melee r3 b1", "\"melee b1 r3\"");
  table.refuses("melee r4 b1", "has taken this turn's action");
  table.refuses("melee r5 b1", "failed to respond");
  table.all({"melee r3 b1 --odds", "melee r2 b2 --dice 5,5", "melee b1 r3 --dice 5,5"});
}

TEST_CASE("a man who shot and is then charged fights, whoever is named first") {
  const Table table;
  table.all({"fire b1 r3 8 --dice 1,1", "charge r3 b1 led"});
  CHECK_EQ(summary(table, "melee b1 r3 --dice 5,5"), "A tie: nobody is hurt. They stay in contact.");
}

TEST_CASE("a man starts one fight a turn") {
  const Table table;
  table.play("charge r3 b1 led");
  table.refuses("melee r3 b2", "in contact with Émile, not with Иван Петров");
  table.play("melee b1 r3 --dice 1,9,1,1");
  table.refuses("melee r3 b2", "has had his fight");
  table.play("melee r4 b2 --dice 9,1,1,1");
  table.refuses("melee r4 b3", "has had his fight");
  table.all({"next", "melee r4 b3 --dice 5,5"});
}

TEST_CASE("a man whose enemy falls to a comrade does not go on to another") {
  const Table table;
  table.all({"charge r2 r3 led vs b1", "melee r2 b1 --dice 9,1,6"});
  table.refuses("melee r3 b2", "has had his fight");
  table.play("next");
}

TEST_CASE("next waits for every fight, and nobody rests in contact") {
  const Table table;
  table.all({"set b1 endurance=1", "set b2 endurance=1", "charge r3 b1 led"});
  table.refuses("next", "to fight: Plain with Émile");
  table.refuses("next", "\"melee r3 b1\"");
  table.play("next --force");
  CHECK_EQ(table.of("b1", "endurance"), "1");
  CHECK_EQ(table.of("b2", "endurance"), "2");
  table.all({"melee r3 --dice 5,5", "next"});
  table.refuses("next", "to fight");
  table.all({"move r3 led", "next"});
}

TEST_CASE("two men who have both lost the turn have no fight to wait for") {
  const Table table;
  table.all({"set r3 contact=b1 lost-turn=cowering"});
  table.refuses("next", "\"melee b1 r3\"");
  table.play("set b1 lost-turn=wound");
  table.refuses("melee r3 b1", "can only defend himself. The umpire");
  table.play("next");
}

TEST_CASE("the order of two fights against one man changes nothing") {
  const Table table;
  table.all({"set b1 endurance=1", "charge r2 r3 led vs b1"});
  // Wounded and exhausted by the other fight, his 5 would count as 3 and lose.
  check_either_order(table, "melee r2 b1 --dice 9,1,1,3", "melee r3 b1 --dice 5,5");
  CHECK_EQ(table.of("b1", "wounds"), "1");
  CHECK(table.state().at("contacts").items.empty());
  table.play("next");
  CHECK_EQ(table.result("melee r3 b1 --dice 5,6,1,1", "loser"), "defender");
}

TEST_CASE("a man who staggers back has still to fight the second attacker") {
  const Table table;
  table.all({"charge r2 r3 led vs b1", "melee r2 b1 --dice 9,1,1,3"});
  table.refuses("next", "Plain with Émile");
  table.play("next --force");
  CHECK(table.state().at("contacts").items.empty());
}

TEST_CASE("an NCO's death in one fight does not call off another") {
  const Table table;
  table.all({"charge r2 b1", "charge r3 b2 led"});
  check_either_order(table, "melee r2 b1 --dice 1,9,6", "melee r3 b2 --dice 5,5");
  CHECK_EQ(table.of("r3", "endurance"), "3");
  CHECK(table.state().at("contacts").items.empty());
}

TEST_CASE("stored cover counts against a typed shot") {
  const Table table;
  table.play("set blue cover=hard");
  // A rifle needs 5+ at 12": 8+ in hard cover and 7+ in soft, each 1 less for a crack shot.
  const auto hits = [&](std::string_view words) {
    return chance(formatted("-g {} fire r4 12 vs {}", table.file(), words), "hit", "true");
  };
  CHECK_EQ(hits("b1"), "2/5");
  CHECK_EQ(hits("b1 hard-cover"), "2/5");
  CHECK_EQ(hits("b1 soft-cover"), "1/2");
  CHECK(table.run("status").out.find("In hard cover: b1, b2 and b3.") != std::string::npos);
  table.play("set b1 cover=none");
  CHECK_EQ(hits("b1"), "7/10");
  CHECK_EQ(table.result("fire r3 b2 12 --dice 6,1", "hit"), "false");
}

TEST_CASE("a man keeps his cover until he leaves his place") {
  const Table table;
  table.all({"set blue cover=soft", "set red cover=soft", "move b1 --dice 1", "move b2 --dice 6", "fix b3",
             "melee r3 b3 --dice 1,9,1,1", "melee r4 b2 --dice 9,1,1,1", "next"});
  for (const char* man : {"b1", "b2", "r3", "r4"}) {
    CHECK_EQ(table.of(man, "cover"), "none");
  }
  CHECK_EQ(table.of("b3", "cover"), "soft");
  table.play("set blue cover=hard");
  CHECK_EQ(table.of("b1", "cover"), "hard");
}

TEST_CASE("the referee's shots take each man's own cover") {
  const Table table;
  // A musket needs 5+ at 12", so only the man who has left hard cover can be hit.
  table.all({"set red cover=hard", "move r3 led", "next"});
  CHECK_EQ(table.answer("auto enemy 12 hold --dice 1,1,1"), "fire b1 r3 12 led; fire b2 r3 12 led; fire b3 r3 12 led");
}

TEST_CASE("the turn does not go on until an officer's witnesses are named") {
  const Table table;
  table.play("fire b1 r1 3 --dice 6,6");
  for (const char* line : {"move r3", "orders r3", "charge r3 b1", "fix r3", "melee r3 b1", "auto red 8", "next"}) {
    table.refuses(line, "saw Captain die");
  }
  table.all({"fire b2 r3 3 --dice 1,1", "initiative", "witness nobody", "move r3 led"});
}

TEST_CASE("witnesses and then fights are compulsory, and next is due once they are done") {
  const Table table;
  table.all({"set r3 contact=b2", "fire b1 r1 3 --dice 6,6"});
  CHECK_EQ(due(table), "witness nobody*;initiative;withdraw red;withdraw blue;");
  table.play("witness nobody");
  CHECK(due(table).starts_with("melee r3 b2*;initiative;move r2;fix r2;draw r2;"));
  CHECK(due(table).ends_with("withdraw blue;"));
  table.play("melee r3 b2 --dice 5,5");
  CHECK_EQ(due(table), "withdraw red;withdraw blue;next;");
}

TEST_CASE("a man who has fallen back does not reload that turn") {
  const Table table;
  table.all({"set r3 loaded=no", "fire b1 r2 3 --dice 6,6"});
  table.refuses("reload r3", "has not stood still");
}

TEST_CASE("a squad's rifles shoot at a range that its muskets do not reach") {
  const Table table;
  CHECK_EQ(table.result("fire red blue 20 --dice 9,1", "hits"), "1");
  CHECK_EQ(table.of("r3", "to_load"), "0");
  table.refuses("fire blue red 20", "out of range");
}

TEST_CASE("running is advised only where it would do") {
  const Table table;
  table.refuses("move r3 10", "Add \"running\"");
  table.refuses("move r3 11", "not 11\". The umpire");
  table.refuses("charge r3 obstacle brush vs b1", "cannot move at all");
  table.play("set r3 endurance=0");
  table.refuses("move r3 10", "not 10\". The umpire");
}

TEST_CASE("the referee's men do not shoot or move after the hand to hand") {
  const Table table;
  table.play("melee r3 b1 --dice 1,9,1,1");
  table.refuses("auto enemy 3", "gone on to hand to hand");
}

TEST_CASE("set makes no contact with the dead, and leaves no bayonet without a weapon") {
  const Table table;
  table.all({"set b1 dead=yes", "set r6 weapon=none"});
  table.refuses("set r3 contact=b1", "Émile is dead", 2);
  CHECK_EQ(table.of("r6", "bayonet"), "false");
}

TEST_CASE("the report keeps what was asked, and not how to answer") {
  const Table table;
  table.all({"fire b1 r1 3 --dice 6,6", "witness nobody", "charge r3 b2 led", "melee r3 --dice 5,5", "next"});
  const std::string report = table.run("log --md --working").out;
  CHECK(report.find("Captain is killed. Who within 12\" saw Captain die?\n") != std::string::npos);
  CHECK(report.find("In contact, to fight: Plain with Иван Петров.\n") != std::string::npos);
}

TEST_CASE("a squad fights all its fights as it would one by one") {
  const Table table;
  table.all({"set r3 contact=b1", "set r6 contact=b1", "set r4 contact=b2"});
  table.all({"melee r3 b1 --dice 9,1,1,2", "melee r6 b1 --dice 1,6,1,3", "melee r4 b2 --dice 5,5"});
  const std::string one_by_one = men_and_contacts(table);
  table.play("undo 3");
  for (const std::string_view names : {"red", "all", "red vs blue", "r3 r4 r6", "red b1 b2"}) {
    CAPTURE(names);
    // The killer's 1 + 4 loses to a 6, since the wound of the first fight does not count in the second.
    const Tree result = table.play(formatted("melee {} --dice 9,1,1,2,1,6,1,3,5,5", names)).at("result");
    CHECK_EQ(to_json(result), R"({"loser":"none","harm":"wounded","stagger":3})");
    CHECK_EQ(men_and_contacts(table), one_by_one);
    table.play("undo");
  }
}

TEST_CASE("a man with several enemies fights each, until he is killed") {
  const Table table;
  table.all({"set r3 contact=b1", "set r4 contact=b1", "set r5 contact=b1", "set r6 contact=b2"});
  const std::string told = summary(table, "melee b1 --dice 5,5,1,9,6");
  CHECK(holds(told, "Émile against Marksman: Émile is killed."));
  CHECK_EQ(table.of("r4", "endurance"), "3");
  CHECK_EQ(table.of("r5", "spare_point"), "true");
  CHECK(holds(due(table), "melee r6 b2*"));
}

TEST_CASE("a squad's words follow a man who can only defend himself") {
  const Table table;
  table.all({"set r3 contact=b1", "set r3 lost-turn=cowering"});
  // The enemy attacks, and so throws first: 5 against 5 + 1.
  CHECK_EQ(table.result("melee red +1 --dice 5,5,1,1", "loser"), "defender");
  CHECK_EQ(table.of("b1", "wounds"), "1");
}

TEST_CASE("several men start no fight, and none who is named is left out") {
  const Table table;
  table.refuses("melee red", "None of those named is in contact");
  table.play("set r3 contact=b1");
  table.refuses("melee r3 r4 vs b1", "Marksman has no such fight to come");
  table.refuses("melee red vs b1 b2", "Иван Петров has no such fight to come");
  table.play("melee red --dice 5,5");
  table.refuses("melee all", "None of those named is in contact");
}

TEST_CASE("the referee asks once who saw the officer whom it kills") {
  const Table table;
  table.all({"set b1 contact=r1", "set b1 sword=yes", "set r1 sword=no", "set r1 wounds=2", "set r1 endurance=0",
             "set b1 trait=killer", "set r4 contact=b2", "solo blue"});
  const std::string told = summary(table, "melee r4 b2 --dice 7,5");
  REQUIRE_EQ(table.of("r1", "dead"), "true");
  CHECK(holds(told, "saw Captain die?"));
  CHECK_EQ(told.find("saw Captain die?"), told.rfind("saw Captain die?"));
}

TEST_SUITE_END();

}  // namespace volley::test::skirmish
