// The saved game, played with the ready force: a1-a5 and b1-b5 are regulars.

#include <doctest/doctest.h>

#include <string>

#include "rulesets/1812/field.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley::test::war1812 {

TEST_SUITE_BEGIN("1812");

TEST_CASE("1812: the steps of a turn") {
  const Field game;
  CHECK(game.forbids("move a1"));
  CHECK(game.result("next --dice 3,3,2,8,6", "army") == "British");
  CHECK(game.value("actions") == "6");
  CHECK(game.forbids("move a1"));
  CHECK(game.forbids("fire b1 a1 5"));
  CHECK(game.forbids("setup"));
  game.check_like("melee b1 a7", "melee vs militia");
  game.check_like("fire a1 b1 9", "fire 9");
  CHECK(game.result("next --dice 2", "army") == "Americans");
  CHECK(game.value("actions") == "2");
  CHECK(game.result("next --dice 7,1", "phase") == "first-fires");
  CHECK(game.forbids("fire b1 a1 5"));
  CHECK(game.forbids("melee a1 b1"));
  CHECK(game.forbids("next fire"));
  CHECK(game.result("next", "army") == "British");
  CHECK(game.result("next", "phase") == "melee");
  CHECK(game.result("initiative --dice 5,4", "winner") == "first");
  CHECK(game.forbids("move a1"));
  CHECK(game.result("orders --dice 4", "actions") == "4");
  CHECK(game.forbids("orders"));
  game.play("orders british --dice 3");
  CHECK(game.value("acting") == "British");
  CHECK(game.value("turn") == "2");
}

TEST_CASE("1812: actions and the quick move") {
  const Field game;
  game.moves(3);
  CHECK(game.says("move a1 a2 a3", "6\""));
  CHECK(game.forbids("move a1"));
  CHECK(game.says("move a4 quick obstacle", "6\", rushing"));
  CHECK(game.forbids("move a10 formation obstacle dismount"));
  CHECK(game.says("move a5 quick contact", "12\""));
  CHECK(game.forbids("move a6"));
  game.play("move a6 --force");
  CHECK(game.value("actions") == "0");
  game.play("next fire --dice 9,2");
  game.check_like("fire a4 b1 5", "fire 5 rushing");
  game.check_like("fire a5 b1 5", "fire 5");
  game.play("next");
  game.check_like("fire b1 a4 5", "fire 5 vs rushing");
  game.play("next melee");
  game.play("melee a5 b5 --dice 6,5");
  game.moves();
  CHECK(game.forbids("move a4 quick"));
  CHECK(game.forbids("move a11"));
  CHECK(game.says("move a11 limber", "3\""));
  game.play("move a10 dismount hard-cover");
  game.play("next fire --dice 9,2");
  game.check_like("fire a4 b1 5", "fire 5");
  game.check_like("fire a10 b1 4", "fire 4 carbine figures=3");
  CHECK(game.forbids("fire a11 b1 9"));
  game.play("next");
  game.check_like("fire b1 a10 5", "fire 5 vs figures=3 hard-cover");
}

TEST_CASE("1812: tracked and stateless forms agree on the same dice") {
  const Field game;
  const auto agree = [&](const std::string& tracked, const std::string& stateless) {
    for (const std::string dice : {" --dice 1,1", " --dice 6,5", " --dice 10,1", " --dice 2,9"}) {
      CHECK(game.play(tracked + dice).at("result") == json(formatted("-r 1812 {}{}", stateless, dice)).at("result"));
      game.run("undo");
    }
  };
  game.shooting();
  agree("fire a6 a1 vs b6 9 soft-cover", "fire 9 rifle figures=3 supports=1 vs militia soft-cover");
  agree("fire a11 b11 3", "fire 3 canister vs artillery");
  game.play("next melee");
  agree("melee a1 a12 vs b9 b1 blocked", "melee supports=1 general vs dragoons supports=1 blocked");
}

TEST_CASE("1812: who may shoot, and how far") {
  const Field game;
  game.shooting();
  CHECK(game.forbids("fire a1 a2 5"));
  CHECK(game.forbids("fire a12 b1 5"));
  CHECK(game.forbids("fire a1 b1 5 rifle"));
  CHECK(game.run("fire a1 5").exit == 2);
  game.check_like("fire a11 b1 3 shot", "fire 3 shot");
  game.play("set weather=fog");
  CHECK(game.forbids("fire a1 b1 2.5"));
  game.play("fire a1 a2 vs b1 2 --dice 1,9");
  CHECK(game.forbids("fire a2 b1 2"));
  game.play("set weather=storm");
  CHECK(game.forbids("fire a3 b1 2"));
}

TEST_CASE("1812: hidden stands, and the first ambush only") {
  const Field game;
  CHECK(game.forbids("hide a1"));
  game.play("hide b1 b2 b3 b4");
  CHECK(game.run("status").out.find("Foot-1") != std::string::npos);
  for (const std::string_view view : {"status players", "status players --json", "log players"}) {
    CHECK(game.run(view).exit == 0);
    CHECK(game.run(view).out.find("Foot-1") == std::string::npos);
  }
  game.moves();
  CHECK(game.forbids("hide b5"));
  game.check_like("fire b1 a1 5", "fire 5 vs ambushed");
  game.play("fire b1 a1 5 --dice 1,9");
  CHECK(game.of("b1", "place") == "table");
  game.check_like("fire b2 a1 5", "fire 5");
  game.play("next fire --dice 9,2");
  CHECK(game.forbids("fire a1 b2 5"));
  game.play("reveal b2");
  game.play("fire a1 b2 5 --dice 1,9");
  game.play("next melee");
  game.check_like("melee b3 vs a2 flanked", "melee vs flanked flank-charged");
}

TEST_CASE("1812: bombardment lapses, and rockets add up") {
  const Field game;
  for (int turn = 0; turn < 2; ++turn) {
    game.shooting();
    game.play("next");
    game.play("fire b10 a1 20 --dice 6,1,10");
  }
  game.check_like("fire b1 a1 5", "fire 5 vs bombarded");
  game.shooting();
  game.check_like("fire a1 b1 5", "fire 5 bombarded");
  game.play("next");
  CHECK(game.forbids("fire b10 b1 8 stray"));
  game.play("fire b10 a1 20 --dice 1,3,2,2,4");
  game.play("fire b10 b1 8 stray --dice 1,10");
  CHECK(game.of("b1", "rocketed") == "1");
  game.melee();
  CHECK(game.of("a1", "bombarded") == "false");
  game.check_like("melee a1 b2", "melee rocketed=2");
}

TEST_CASE("1812: ties add up, and lock the stands") {
  const Field game;
  game.melee();
  CHECK(game.forbids("fall-back a1"));
  game.play("melee a2 b2 --dice 5,5");
  game.play("fall-back b2");
  CHECK(game.of("a2", "ties") == "0");
  CHECK(game.forbids("melee a2 b3"));
  game.play("melee a1 b1 --dice 5,5");
  CHECK(game.result("melee a1 b1 --dice 6,5") == "locked");
  CHECK(game.forbids("fall-back b1"));
  game.play("melee b1 a1 --dice 2,2");
  CHECK(game.forbids("melee a3 b1"));
  game.shooting();
  game.check_like("fire a1 b2 5", "fire 5 ties=2");
  game.play("next melee");
  CHECK(game.result("melee a1 b1 --dice 6,5") == "locked");
  game.moves();
  CHECK(game.forbids("move a1"));
  game.play("next melee");
  game.check_like("melee a1 b1 --finish", "melee ties=2 vs ties=2 --finish");
}

TEST_CASE("1812: a lost general, and friends lost to canister") {
  const Field game;
  game.shooting();
  game.play("fire a11 b12 2 --dice 10,1");
  game.play("next");
  game.check_like("fire b1 a1 5", "fire 5 general-lost canister-losses=1");
  game.play("next");
  game.check_like("melee b1 a1", "melee");
  game.melee();
  game.check_like("melee b1 a1", "melee general-lost");
  game.melee();
  game.check_like("melee b1 a1", "melee");
  CHECK(game.british("losses") == "1");
}

TEST_CASE("1812: cavalry, cover and generals in hand to hand") {
  const Field game;
  game.melee();
  game.check_like("melee a10 b7", "melee horse vs warband caught-in-open");
  game.check_like("melee a10 vs b7 home-ground", "melee horse vs warband home-ground");
  game.check_like("melee a10 vs b1 flanked", "melee horse vs flanked flank-charged");
  game.play("set b7 cover=soft shaman=yes");
  game.play("set a12 famous=yes");
  game.check_like("melee a12 b7", "melee command famous-general vs warband defences shaman");
}

TEST_CASE("1812: guns abandoned, captured and turned") {
  const Field game;
  game.shooting();
  CHECK(game.result("fire a11 b11 10 --dice 5,5", "gun_abandoned") == "true");
  game.play("next");
  CHECK(game.forbids("fire b11 a1 10"));
  game.moves();
  game.play("next --dice 2");
  game.play("crew b11");
  CHECK(game.value("actions") == "1");
  game.play("next melee");
  CHECK(game.result("melee a1 b11 --dice 5,5", "gun_captured") == "true");
  CHECK(bare(game.stand("b11").at("gun").at("holder")) == "Americans");
  game.moves();
  CHECK(game.forbids("crew a2 b10"));
  game.play("crew a1 b11");
  game.play("next fire --dice 9,2");
  game.check_like("fire a1 b1 10", "fire 10 shot");
}

TEST_CASE("1812: a breakthrough, and the stand behind") {
  const Field game;
  game.melee();
  CHECK(game.forbids("breakthrough a1"));
  game.play("melee a1 b1 --dice 10,1");
  game.play("recoil b2 blocked");
  game.play("choose destroyed");
  game.play("breakthrough a1");
  CHECK(game.result("melee a1 b3 --dice 6,5") == "recoil");
  CHECK(game.forbids("melee a1 b4"));
  CHECK(game.british("losses") == "2");
}

TEST_CASE("1812: a cornered stand makes a last stand") {
  const Field game;
  game.shooting();
  CHECK(game.forbids("choose surrender"));
  game.play("fire a1 b1 5 blocked --dice 6,5");
  CHECK(game.british("losses") == "0");
  CHECK(game.forbids("next"));
  game.play("choose last-stand");
  CHECK(game.forbids("fire a2 b2 5"));
  game.check_like("melee b1 flanked vs a2 a3", "melee last-stand");
  game.play("melee b1 a2 --dice 4,4");
  CHECK(game.forbids("fall-back b1"));
  CHECK(game.result("melee b1 a2 --dice 5,4") == "destroyed");
  CHECK(game.of("a2", "fate") == "destroyed");
  CHECK(game.of("b1", "plight") == "none");
}

TEST_CASE("1812: twelve stands break at five losses, a captured stand counting two") {
  const Field game;
  game.shooting();
  game.play("fire a1 b1 5 blocked --dice 6,5");
  game.play("choose surrender");
  CHECK(game.of("a1", "fate") == "guarding");
  game.play("fire a2 b2 5 blocked --dice 6,5");
  CHECK(game.run("choose surrender b5").exit == 2);
  game.play("choose surrender a7");
  CHECK(game.forbids("fire a7 b3 5"));
  CHECK(game.british("losses") == "4");
  CHECK(bare(game.state().at("armies").items[0].at("losses")) == "0");
  CHECK(game.value("over") == "false");
  CHECK(game.run("fire a3 b3 5 --dice 10,1").out.find("Victory for Americans") != std::string::npos);
  CHECK(game.forbids("next"));
  game.play("set b3 fate=fighting");
  CHECK(game.value("over") == "false");
}

TEST_CASE("1812: both armies break in one hand to hand") {
  const Field game;
  game.melee();
  for (int stand = 1; stand <= 5; ++stand) {
    game.play(formatted("melee a{} b{} --dice 10,1", stand, stand));
  }
  CHECK(game.british("broken") == "true");
  for (int stand = 1; stand <= 5; ++stand) {
    game.play(formatted("melee b{} a{} --dice 10,1", stand + 5, stand + 5));
  }
  CHECK(game.run("next").out.find("A draw") != std::string::npos);
  CHECK(game.forbids("melee b11 a11", "The game is over"));
}

TEST_CASE("1812: the umpire overrules the books") {
  const Field game;
  game.moves();
  game.play("set initiative=british actions=2");
  CHECK(game.value("acting") == "British");
  CHECK(game.run("set attacker=french").exit == 2);
  CHECK(game.run("set a1 ties=2").exit == 2);
  CHECK(game.run("set a1 locked-with=a2").exit == 2);
  game.play("set a1 locked-with=b1 ties=2");
  CHECK(game.of("b1", "ties") == "2");
  game.play("set b1 fate=captured");
  CHECK(game.of("a1", "ties") == "0");
  CHECK(game.british("losses") == "2");
  game.play("set british cover=hard");
  game.play("set b11 crew=a2");
  game.check_like("fire a2 b5 20", "fire 20 shot vs hard-cover");
}

TEST_CASE("1812: a roster of the players' own") {
  const std::string other = "[[army]]\nname = \"Rouge\"\nstands = [{ name = \"Métis\", place = \"reserve\" }]\n";
  const SavedGame game("-r 1812 --seed 1",
                       "weather = \"fog\"\nattacker = \"rouge\"\n[[army]]\nname = \"Синие\"\nshort = \"s\"\n"
                       "stands = [{ name = \"Егеря\", count = 13, place = \"hidden\" }]\n" +
                           other);
  CHECK(bare(game.state().at("visibility")) == "2");
  CHECK(bare(game.play("next --dice 9,2,10,10").at("result").at("actions")) == "20");
  CHECK(game.run("fire ЕГЕРЯ-13 métis 1").exit == 3);
  game.play("next --dice 1");
  game.play("move métis");
  game.play("fire s13 MÉTIS 1");

  const Folder folder;
  for (const std::string_view stands :
       {"", R"({ name = "X", weapon = "gun" })", R"({ name = "X", famous = true })", R"({ name = "X", count = 1000 })",
        R"({ name = "X", place = "hidden" })", R"({ name = "" })"}) {
    INFO(stands);
    const std::string roster =
        folder.write("roster.toml", formatted("[[army]]\nname = \"Bleu\"\nstands = [{}]\n{}", stands, other));
    CHECK(run(formatted("-r 1812 new {} --roster {}", folder.path("game.volley"), roster)).exit == 2);
  }
}

TEST_CASE("1812: the players' log shows no change to a hidden stand") {
  const Field game;
  game.play("set b9 place=hidden");
  game.moves();
  game.play("set b9 cover=hard");
  game.play("set british cover=soft");
  game.play("set a1 figures=2");
  const std::string log = game.run("log players").out;
  CHECK(log.find("b9") == std::string::npos);
  CHECK(log.find("cover") == std::string::npos);
  CHECK(log.find("figures=2") != std::string::npos);
  CHECK(game.says("move a2", "Infantry-2 may move"));
  game.play("next melee");
  CHECK(game.says("melee b9 a1", "Put Dragoon-Troop on the table."));
  CHECK(game.says("melee a4 b12 --dice 10,1", "Commander-GB was a general"));
}

TEST_CASE("1812: an army's move leaves out the stands that cannot make it") {
  const Field game;
  game.play("set a1 quick-used=yes");
  game.moves();
  game.play("move americans quick");
  CHECK(game.forbids("move a2"));
  CHECK(game.says("move a1 a11 limber", "3\""));
  CHECK(game.run("next melee").out.find("British had not yet moved.") != std::string::npos);
}

TEST_CASE("1812: a stand named beside its army acts once") {
  const Field game;
  game.moves();
  const std::string moved = game.run("move americans a1").out;
  CHECK(holds(moved, "a1 to a10 and a12 may move"));
  CHECK(holds(moved, "Left out: Battery has its gun unlimbered."));
  CHECK(game.forbids("move americans", "No stand of \"Americans\" can do that now. Infantry-1 has already moved"));
  CHECK(game.result("orders british b1 --dice 4", "actions") == "4");
}

TEST_CASE("1812: set cannot lock two stands with one enemy") {
  const Field game;
  check_refusal(game.run("set a1 a2 locked-with=b1"), 2, "cannot hold for Infantry-1 and the others at once");
  CHECK_EQ(game.of("b1", "locked_with"), "null");
}

TEST_CASE("1812: the status fits one screen") {
  const Field game;
  game.moves();
  game.play("move a1 a2 quick");
  const std::string status = game.run("status").out;
  CHECK(split(status, '\n').size() <= 24);
  for (const std::string_view line : split(status, '\n')) {
    CHECK(width(line) <= 80);
  }
}

TEST_SUITE_END();

}  // namespace volley::test::war1812
