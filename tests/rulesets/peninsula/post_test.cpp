// Slips, dispatches to several generals, and forwarding.

#include "rulesets/peninsula/support.hpp"

using namespace volley;
using test::holds;
using test::peninsula::SavedCampaign;

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("a slip has only what its sender wrote, and is not logged") {
  const SavedCampaign desk;
  desk.check_refused("slip", 3, "No dispatch is due");
  desk.enter({"dispatch cuesta wellesley", "clock +5", "dispatch soult ney via=leon Attack at dawn --dice 1"});
  const std::string log = desk.run("log").out;
  const std::string slip = "======== For Sanchez ========\nFrom: Soult\nTo: Ney\nTime: 0:05\nAttack at dawn";
  CHECK_EQ(desk.summary("slip m2"), slip);
  CHECK_EQ(desk.summary("slip"), slip);
  CHECK_EQ(desk.run("log").out, log);
  CHECK_FALSE(holds(desk.run("slip m2").out, "m2"));
  desk.play("deliver");
  CHECK_EQ(desk.summary("slip"), slip);
  CHECK_EQ(desk.summary("slip m1"), "======== For Wellesley ========\nFrom: Cuesta\nTo: Wellesley\nTime: 0:00");
}

TEST_CASE("each copy of a dispatch has its own throws, and may have its own route") {
  const SavedCampaign desk;
  // Three stands are at large at Leon, and two in La Mancha, at 5 in 100 each.
  const std::string line = "dispatch soult ney,wellesley via=leon/la-mancha Attack";
  const std::string odds = formatted("-g {} {}", desk.file(), line);
  CHECK_EQ(test::chance(odds, "copies_captured", "2"), "3/200");
  CHECK_EQ(test::chance(odds, "copies_captured", "0"), "153/200");
  desk.play(line + " --dice 15,11,4");
  CHECK_EQ(desk.at("dispatches.0.captured"), "true");
  CHECK_EQ(desk.at("dispatches.1.captured"), "false");
  CHECK_EQ(desk.at("dispatches.1.due"), "18");
  CHECK_EQ(desk.at("dispatches.1.route.0"), "La Mancha");
  CHECK_EQ(desk.at("dispatches.1.text"), "Attack");
  desk.play("undo");
  CHECK_EQ(desk.at("dispatches"), "0");
}

TEST_CASE("addressees are joined by commas, and any other name is in the message") {
  const auto sent = [](const std::string& line) {
    const SavedCampaign desk;
    desk.play(line);
    std::vector<std::string> copies;
    const Tree state = desk.state();
    for (const Tree& copy : state.at("dispatches").items) {
      copies.push_back(copy.at("to").text + ": " + copy.at("text").text);
    }
    return join(copies, " | ");
  };
  CHECK_EQ(sent("dispatch cuesta wellesley,la romana Come"), "Wellesley: Come | La Romana: Come");
  CHECK_EQ(sent("dispatch cuesta to la romana,well Sanchez is late"),
           "La Romana: Sanchez is late | Wellesley: Sanchez is late");
  CHECK_EQ(sent("dispatch cuesta all Come"), "Wellesley: Come | La Romana: Come | Sanchez: Come");
  CHECK_EQ(sent("dispatch cuesta wellesley Sanchez is late"), "Wellesley: Sanchez is late");
  CHECK_EQ(sent("dispatch cuesta wellesley, Sanchez is late"), "Wellesley: Sanchez is late");
  CHECK_EQ(sent("dispatch cuesta wellesley and Sanchez too"), "Wellesley: and Sanchez too");
  CHECK_EQ(sent("dispatch cuesta wellesley Soult,Ney are near"), "Wellesley: Soult,Ney are near");
  CHECK(holds(SavedCampaign().run("dispatch cuesta wellesley and sanchez Come").out, "Sanchez is in the message"));
}

TEST_CASE("a bad list of addressees sends nothing") {
  const SavedCampaign desk;
  desk.check_refused("dispatch cuesta wellesley,sanches Come", 2, "Did you mean sanchez");
  desk.check_refused("dispatch cuesta wellesley,wellesley", 2, "twice");
  desk.check_refused("dispatch cuesta wellesley,cuesta", 2, "both sender and addressee");
  desk.check_refused("dispatch cuesta all via=leon/madrid", 2, "2 routes for 3 addressees");
}

TEST_CASE("whoever holds a dispatch can send a copy on") {
  const SavedCampaign desk;
  desk.enter({"dispatch soult ney via=leon Attack --dice 1", "clock +5",
              "forward m1 to wellesley,cuesta Taken, at Leon --dice 1,6"});
  CHECK_EQ(desk.at("dispatches.0.delivered"), "5");
  CHECK_EQ(desk.at("dispatches.1.from"), "Sanchez");
  CHECK_EQ(desk.at("dispatches.1.due"), "20");
  CHECK_EQ(desk.at("dispatches.2.due"), "25");
  CHECK_EQ(desk.summary("slip m3"),
           "======== For Cuesta ========\nFrom: Sanchez\nTo: Cuesta\nTime: 0:05\nTaken, at Leon\n"
           "(Enclosed, a copy of this dispatch.)\nFrom: Soult\nTo: Ney\nTime: 0:00\nAttack");
  desk.check_refused("forward m3 la romana", 3, "is not due until 0:25");
  desk.enter({"clock +20", "forward m3 la romana"});
  CHECK_EQ(desk.at("dispatches.3.from"), "Cuesta");
  CHECK_EQ(desk.at("dispatches.3.copies.1.text"), "Attack");
  desk.check_refused("forward m9 cuesta", 2, "is no dispatch");
  desk.check_refused("forward leon cuesta", 2, "is no dispatch");
  desk.check_refused("forward m1", 2, "who is to have a copy");
}

TEST_CASE("a French copy runs the same risk as any French dispatch") {
  const SavedCampaign desk;
  desk.play("dispatch soult ney via=madrid delay=0 Attack --dice 99");
  desk.check_refused("forward m1 soult", 2, "needs the tables on its route");
  CHECK_EQ(test::chance(formatted("-g {} forward m1 soult via=leon", desk.file()), "captured", "true"), "3/20");
}

TEST_CASE("copies go ten deep and no more") {
  const SavedCampaign desk;
  desk.play("dispatch cuesta wellesley delay=0");
  for (int number = 1; number <= 10; ++number) {
    desk.play(formatted("forward m{} {} delay=0", number, number % 2 == 1 ? "cuesta" : "wellesley"));
  }
  desk.check_refused("forward m11 cuesta", 2, "limit of 10");
}

TEST_SUITE_END();
