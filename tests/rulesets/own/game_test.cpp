// Saved games and duels under a file of the user's own.

#include <doctest/doctest.h>

#include <filesystem>

#include "support/paths.hpp"
#include "support/volley.hpp"

namespace volley::test {
namespace {

std::string of(std::string_view game) { return formatted("-r {} --seed 1", example_game(game)); }

std::string value(const SavedGame& game, std::size_t unit, std::string_view key) {
  return bare(game.state().at("units").items.at(unit).at(key));
}

std::string with_change(std::string_view game, std::string_view old_text, std::string_view new_text) {
  std::string text = read_file(example_game(game));
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

constexpr std::size_t red_line = 3;

}  // namespace

TEST_SUITE_BEGIN("own games");

TEST_CASE("a game supplies its units' numbers, and enters what befalls them") {
  const SavedGame game(of("hedgerow"));
  game.play("set b1 men=3");
  game.play("fire b1 r1 10 -d 5,6,1,1,1,3,3");
  CHECK_EQ(value(game, red_line, "men"), "10");
  CHECK_EQ(value(game, red_line, "disorder"), "1");
  // Ten men in disorder throw five dice.
  check_refusal(game.run("fire r1 b1 10 -d 1"), 4, "4 D6");
  check_refusal(game.run("fire r1 men=4 vs b1 10"), 2, "the game supplies it");
  check_refusal(game.run("fire b1 b2 10"), 3, "is on the same side");
  game.play("undo");
  CHECK_EQ(value(game, red_line, "men"), "12");
}

TEST_CASE("a word that is typed holds for one command, and one that is set stays") {
  const SavedGame game(of("hedgerow"));
  game.play("set b2 men=1");
  game.play("fire b2 10 vs r1 wall -d 6,4");
  CHECK_EQ(value(game, red_line, "men"), "12");
  CHECK_EQ(value(game, red_line, "cover"), "open");
  game.play("set r1 cover=wall moved=yes");
  game.play("fire b2 -d 6,4");
  game.play("next");
  CHECK_EQ(value(game, red_line, "men"), "12");
  CHECK_EQ(value(game, red_line, "cover"), "wall");
  CHECK_EQ(value(game, red_line, "moved"), "false");
  check_refusal(game.run("fire b2"), 2, "The range is missing");
}

TEST_CASE("several units fire in turn, each at the target as the last one left it") {
  const SavedGame game(of("hedgerow"));
  game.play("set blue men=1");
  game.play("set r1 men=2");
  // The line kills in 5/18, the jaegers in 5/12 and the militia in 5/36.
  CHECK_EQ(chance(formatted("-g {} fire blue vs r1 10", game.file()), "losses", "0"), "2821/7776");
  const Tree result = game.play("fire blue vs r1 10 -d 6,1,6,6,6,1").at("result");
  CHECK_EQ(bare(result.at("losses")), "2");
  CHECK_EQ(value(game, red_line, "out"), "true");
  CHECK_FALSE(holds(game.run("status b3").out, "done: fire"));
}

TEST_CASE("a group stands for those of its units that the rules let act") {
  const SavedGame game(of("hedgerow"));
  // Only the jaegers reach past 18.
  check_refusal(game.run("fire b1 b2 vs r1 20"), 3, "out of reach");
  check_refusal(game.run("fire blue vs r1 30"), 3, "out of reach");
  CHECK(holds(game.run("fire blue vs r1 20 -d 1,1,1,1,1,1").out, "Left out: Blue line."));
  CHECK(holds(game.run("status b2").out, "done: fire"));
  CHECK_FALSE(holds(game.run("status b1").out, "done: fire"));
}

TEST_CASE("a track may stop at what the unit began with") {
  const Folder folder;
  const std::string file =
      folder.write("mine.toml", with_change("hedgerow", "out-at = 0", "out-at = 0, most = 'start'") +
                                    "\n[rally]\nback = { effect = 'men', add = 3 }\n");
  CHECK(holds(run(formatted("-r {} rally line men=10", file)).out, "from 10 to 12"));
  const std::string roster = folder.write("forces.csv", "side,name,type,men\nBlue,Foot,line,8\nRed,Guard,line,20\n");
  const SavedGame game(formatted("-r {} --roster {}", file, roster));
  game.script("set b1 men=7\nset r1 men=15\nrally b1 r1\n");
  CHECK_EQ(value(game, 0, "men"), "8");
  CHECK_EQ(value(game, 1, "men"), "18");
  game.script("set b1 men=9\nrally b1\n");
  CHECK_EQ(value(game, 0, "men"), "9");
}

TEST_CASE("a duel measures the tracks that its verb changes") {
  const Folder folder;
  const std::string file = folder.write("mine.toml", with_change("hedgerow", "[tracks]", "[tracks]\nfatigue = {}"));
  const std::string told = run(formatted("-r {} simulate 5 line vs line -n 10", file)).out;
  CHECK(holds(told, "first_disorder"));
  CHECK_FALSE(holds(told, "fatigue"));
}

TEST_CASE("an army breaks at four stands destroyed") {
  const SavedGame game(of("shieldwall"));
  for (const char* stand : {"n1", "n2", "n3"}) {
    game.play(formatted("melee s1 vs {} flanked -d 6,1", stand));
  }
  CHECK_EQ(game.state().at("outcome").text, "playing");
  CHECK(holds(game.run("melee s1 vs n4 flanked -d 6,1").out, "won by Saxons"));
  CHECK_EQ(game.state().at("winner").text, "Saxons");
  check_refusal(game.run("melee s1 n5"), 3, "The game is over.");
  CHECK(holds(game.run("log --md").out, "Normans, 4 of 12 units"));
}

TEST_CASE("units are added up, each halved by itself, and their owner chooses who loses a step") {
  const SavedGame game(of("danube"));
  game.play("set b2 b3 steps=1");
  // 6 + 2 + 4 against 5 + 2 is 3:2.
  const Tree result = game.play("attack blue vs r1 r2 -d 3").at("result");
  CHECK_EQ(bare(result.at("column")), "3:2");
  CHECK_EQ(bare(result.at("result")), "EX");
  check_refusal(game.run("next"), 3, "It is for Blue to choose who loses 1 step");
  check_refusal(game.run("choose r1"), 3, "cannot take it");
  check_refusal(game.run("choose b1 b2"), 3, "more than there is to take");
  CHECK_EQ(game.script("b2\nr2\n").exit, 0);
  CHECK_EQ(value(game, 1, "out"), "true");
  CHECK_EQ(value(game, 4, "steps"), "1");
  // 6 + 4 against 1.
  game.play("attack b1 b3 vs r2 -d 3");
  CHECK_EQ(value(game, 4, "out"), "true");
  check_refusal(game.run("choose b1"), 3, "nothing to choose");
}

TEST_CASE("every defender goes at a DE, and any one's leader counts") {
  const SavedGame game(of("danube"));
  game.play("set red steps=1");
  game.play("set b3 leader=yes");
  game.play("attack blue vs r1 r2 -d 4");
  CHECK_EQ(value(game, 3, "out"), "true");
  CHECK_EQ(value(game, 4, "out"), "true");
}

TEST_CASE("phases, sides' turns and the last turn") {
  const SavedGame game(of("bannerfall"));
  check_refusal(game.run("battle b1 r1 1"), 3, "This is the march phase");
  check_refusal(game.run("march r1"), 3, "must wait for its side's turn");
  game.play("march b1");
  check_refusal(game.run("march b1"), 3, "in this turn");
  game.play("next");
  game.play("battle b1 r3 1 -d wheel,sabre");
  CHECK_EQ(value(game, 5, "out"), "true");
  CHECK(holds(game.run("log --working").out, "wheel sabre"));
  game.play("next");
  CHECK_EQ(game.state().at("to_play").text, "Red");
  CHECK_EQ(value(game, 0, "moved"), "true");
  game.script("next\nnext\n");
  CHECK_EQ(bare(game.state().at("turn")), "2");
  CHECK_EQ(value(game, 0, "moved"), "false");
  game.play("set turn=12 phase=battle to-play=red");
  CHECK(holds(game.run("next").out, "won by Blue"));
}

TEST_CASE("a roster may be a spreadsheet, with any of the file's columns, tracks and words") {
  const Folder folder;
  const std::string roster = folder.write("forces.csv",
                                          "Side;Name;Type;Men;Drilled;Cover\nFrance;Voltigeurs;Jaegers;8;x;\n"
                                          "Prussia;Landwehr;militia;;;hedge\n");
  const SavedGame game(of("hedgerow") + " --roster " + roster);
  CHECK_EQ(value(game, 0, "men"), "8");
  CHECK_EQ(value(game, 0, "drilled"), "true");
  CHECK_EQ(value(game, 1, "men"), "12");
  CHECK_EQ(value(game, 1, "cover"), "hedge");
  game.play("set f1 men=2");
  game.play("add like f1");
  CHECK_EQ(value(game, 2, "men"), "8");
}

TEST_CASE("a game opens without its file, and takes a corrected one until that is undone") {
  const Folder folder;
  const std::string file = folder.write("mine.toml", read_file(example_game("hedgerow")));
  const SavedGame game("-r " + file);
  std::filesystem::remove(file);
  game.play("set r1 men=9");
  const std::string corrected = with_change("hedgerow", "line      12", "line      16") +
                                "\n[rally]\nsteady = { effect = 'disorder', lose = 1 }\n";
  game.play("house " + folder.write("better.toml", corrected));
  CHECK_EQ(value(game, 0, "men"), "16");
  CHECK_EQ(value(game, red_line, "men"), "9");
  game.play("rally b1");
  game.play("undo 2");
  CHECK_EQ(value(game, 0, "men"), "12");
  CHECK_EQ(game.run("rally b1").exit, 2);
  check_refusal(game.run("house " + folder.write("less.toml", with_change("hedgerow", "militia   12", "levy      12"))),
                2, "no place for type=militia");
  check_refusal(game.run("house " + example_game("danube")), 2, "no place for type=line");
}

TEST_CASE("a house file changes a value of the game") {
  const Folder folder;
  const std::string house = folder.write("house.toml", "types.line.shoot = 3\n[fire.hits.modifiers]\nsmoke = -1\n");
  const std::string lead = formatted("-r {} --house {} fire 5 line men=1 ", example_game("hedgerow"), house);
  CHECK_EQ(chance(lead + "vs line", "hits", "1"), "2/3");
  CHECK_EQ(chance(lead + "smoke vs line", "hits", "1"), "1/2");
}

TEST_CASE("a duel is won about as often as the arithmetic says") {
  // Each kills in 5/12, and a loser has no men to test. The first wins in (5/12) / (1 - 49/144), which is 12/19.
  const Tree found =
      json(formatted("-r {} simulate 5 jaegers men=1 vs jaegers men=1 -n 20000 --seed 1", example_game("hedgerow")));
  CHECK_LT(found.at("result").at("wins").at("low").decimal, 12.0 / 19 + 0.004);
  CHECK_GT(found.at("result").at("wins").at("high").decimal, 12.0 / 19 - 0.004);
  check_refusal(run(formatted("-r {} simulate 30 line vs line", example_game("hedgerow"))), 3, "out of reach");
  const SavedGame game(of("shieldwall"));
  CHECK(holds(game.run("simulate s1 vs n1 -n 10").out, "Won by Huscarls-1"));
}

TEST_CASE("the starter plays at once, and is never written over a file") {
  const Folder folder;
  const std::string file = folder.path("mine.toml");
  CHECK_EQ(run("rules new " + file).exit, 0);
  CHECK(holds(run("rules check " + file).out, "examples give what they should"));
  CHECK_EQ(run(formatted("-r {} fire 10 infantry vs cavalry", file)).exit, 0);
  // Any loss puts either out, and the two are alike.
  CHECK_EQ(chance(formatted("-r {} melee damage=5 vs damage=5 --finish", file), "out", "defender"), "1/2");
  CHECK_EQ(run("rules new " + folder.write("mine.toml", "kept")).exit, 2);
  CHECK_EQ(folder.read("mine.toml"), "kept");
}

TEST_SUITE_END();

}  // namespace volley::test
