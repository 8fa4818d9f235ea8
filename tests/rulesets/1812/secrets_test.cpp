// The players' views hold only what both sides know.

#include <initializer_list>

#include "rulesets/1812/field.hpp"
#include "support/paths.hpp"

namespace volley::test::war1812 {
namespace {

using Lines = std::initializer_list<const char*>;

/// Every format, without the file's path.
std::string players_views(const SavedGame& game) {
  std::string all;
  for (const char* format : {"text", "line", "md", "json"}) {
    all += game.run(formatted("status players --format {}", format)).out;
  }
  for (const char* format : {"text", "line", "md", "json", "csv", "html"}) {
    all += game.run(formatted("log players --working --format {}", format)).out;
  }
  const std::string path = game.file();
  for (std::size_t place = all.find(path); place != std::string::npos; place = all.find(path, place)) {
    all.erase(place, path.size());
  }
  return all;
}

/// Six stands a side, and then `more` for the defender, from b7 on.
std::string roster_with(std::string_view more) {
  return formatted(R"(attacker = "Blue"
[[army]]
name = "Blue"
short = "a"
stands = [{{ name = "Line", count = 6 }}]
[[army]]
name = "Red"
short = "b"
stands = [{{ name = "Foot", count = 5 }}, {{ name = "Gun", type = "artillery" }}, {}]
)",
                   more);
}

std::string views_after(std::string_view more, Lines lines) {
  const SavedGame game("-r 1812 --seed 1", roster_with(more));
  for (const char* line : lines) {
    game.play(line);
  }
  return players_views(game);
}

constexpr std::string_view hidden = R"({ name = "Lurker", place = "hidden" })";
constexpr std::string_view reserve = R"({ name = "Lurker", place = "reserve" })";

}  // namespace

TEST_SUITE_BEGIN("1812");

TEST_CASE("1812: rosters that differ only in secret stands look the same, through a whole turn") {
  const Lines turn = {"next --dice 9,2,4",
                      "move blue",
                      "next --dice 3",
                      "move red limber",
                      "morale",
                      "set red cover=soft",
                      "next --dice 9,2",
                      "fire a1 b1 3 --dice 10,1",
                      "next melee",
                      "melee a2 b2 --dice 5,5",
                      "melee a3 b3 --dice 10,1",
                      "next --dice 2,9,5"};
  const std::string none = views_after("", turn);
  CHECK(holds(none, "Red: 2 losses."));
  for (const std::string_view more :
       {hidden, reserve, std::string_view(R"({ name = "Horse", type = "dragoons", count = 6, place = "reserve" })"),
        std::string_view(R"({ name = "Congreve", type = "artillery", weapon = "rocket", place = "hidden" },
                            { name = "Brock", type = "command", famous = true, place = "reserve" })")}) {
    CAPTURE(more);
    CHECK(views_after(more, turn) == none);
  }
}

TEST_CASE("1812: the players' break point is the least that fits, and the umpire's is the true one") {
  // Six seen would break at 3, and all twelve at 5.
  const SavedGame game("-r 1812 --seed 1", roster_with(R"({ name = "Late", count = 6, place = "reserve" })"));
  const auto red = [&](std::string_view view, std::string_view key) {
    return bare(game.play(view).at("state").at("armies").items[1].at(key));
  };
  CHECK(red("status players", "stands") == "6");
  CHECK(red("status players", "breaks_at") == "3");
  game.play("set b1 fate=captured");
  game.play("next fire --dice 9,2");
  CHECK(holds(game.play("fire a1 b2 3 --dice 10,1").at("summary").text, "They break at 5"));
  CHECK(red("status players", "breaks_at") == "4");
  CHECK(red("status players", "broken") == "false");
  CHECK(red("status", "stands") == "12");
  CHECK(red("status", "breaks_at") == "5");
  CHECK(holds(game.run("status").out, "Red: 3 losses, breaking at 5"));
}

TEST_CASE("1812: the players are not shown the second die of an army that looks small") {
  const std::string views = views_after(R"({ name = "Late", count = 7, place = "reserve" })", {"next --dice 2,9,3,4"});
  CHECK(holds(views, "Red to move, with 7 actions."));
  CHECK_FALSE(holds(views, "2D10"));
  CHECK(holds(views_after(R"({ name = "Early", count = 7 })", {"next --dice 2,9,3,4"}), "2D10"));
}

TEST_CASE("1812: a stand taken off the table in mid-game is in neither view") {
  for (const char* line :
       {"set b1 place=hidden", "set b1 place=reserve", "hide b1 --force", "set british place=reserve"}) {
    CAPTURE(std::string(line));
    const Field game;
    game.melee();
    game.play("set b1 locked-with=a1");
    const std::string log = game.run("log players --working").out;
    game.play(line);
    CHECK(game.run("log players --working").out == log);
    for (const char* view : {"status players", "status players --json"}) {
      CHECK_FALSE(holds(game.run(view).out, "Foot-1"));
      CHECK_FALSE(holds(game.run(view).out, "with b1"));
    }
    CHECK(holds(game.run("status").out, "umpire's copy"));
  }
}

TEST_CASE("1812: no command betrays a stand that stays secret") {
  constexpr std::string_view secret_gun = R"({ name = "Lurker", type = "artillery", place = "hidden" })";
  for (const char* line : {"fall-back b7 --force", "breakthrough b7 --force", "orders b7 --force", "morale b7",
                           "setup --force", "fire b6 b7 9 rocket --force --dice 1,3,2,2,4", "crew b1 b7 --force",
                           "set b6 crew=b7", "set b7 crew=b1", "set red rushing=yes"}) {
    CAPTURE(std::string(line));
    const SavedGame game("-r 1812 --seed 1", roster_with(secret_gun));
    game.play("next --dice 2,9,5");
    game.play(line);
    const std::string views = players_views(game);
    for (const char* secret : {"Lurker", " b7", "\"b7", "has already hidden", "is hidden"}) {
      CHECK_FALSE(holds(views, secret));
    }
  }
}

TEST_CASE("1812: a forced command does not say where a stand had been") {
  const Lines lines = {"next fire --dice 9,2", "fire a1 b7 3 --force --dice 1,9"};
  CHECK(views_after(hidden, lines) == views_after(reserve, lines));
  CHECK(holds(views_after(hidden, lines), R"(Line-1, musket at 3", on Lurker. Put Lurker on the table. No effect.)"));
  CHECK(views_after(hidden, {"setup --force"}) == views_after("", {"setup --force"}));
}

TEST_CASE("1812: a set on an army, or on several stands, does not show whether one is secret") {
  const Lines lines = {"next --dice 9,2,4", "set red figures=2", "set b6 red limbered=yes"};
  CHECK(views_after(hidden, lines) == views_after("", lines));
  CHECK(views_after(hidden, {"next --dice 9,2,4", "set b1 b7 may-pursue=no"}) ==
        views_after(hidden, {"next --dice 9,2,4"}));
}

TEST_CASE("1812: what is due for the players does not hang on a secret stand") {
  const Field game;
  game.play("hide b1");
  game.play("set b2 place=reserve");
  game.play("set b11 crew=b1");
  game.play("next --dice 2,9,5");
  CHECK(game.due().starts_with("reveal b1, move b1 limber, move b2, move b3"));
  CHECK_FALSE(holds(game.due(), "crew"));
  const std::string known = game.due("status players");
  CHECK(known.starts_with("move b3"));
  game.play("set b11 crew=none");
  CHECK(game.due("status players") == known);
}

TEST_CASE("1812: a secret stand can be in no fight") {
  const SavedGame game("-r 1812 --seed 1", roster_with(reserve));
  for (const char* line : {"set b7 locked-with=a1", "set a1 locked-with=b7", "set b7 plight=cornered"}) {
    const Printed printed = game.run(line);
    CHECK(printed.exit == 2);
    CHECK(holds(printed.err, "Lurker is not on the table"));
  }
}

TEST_CASE("1812: a game with no secrets is not marked as the umpire's") {
  const Field game;
  game.shooting();
  game.play("fire a1 b1 3 --dice 10,1");
  CHECK_FALSE(holds(game.run("status").out, "secrets"));
  CHECK(holds(game.run("log players --working").out, "Shooter"));
  CHECK_FALSE(holds(game.run("log --md").out, "secrets"));
}

TEST_CASE("1812: the crew of a hidden gun does not give it away") {
  const Field game;
  game.play("hide b11");
  const std::string before = players_views(game);
  game.play("set b11 crew=b1");
  CHECK_EQ(players_views(game), before);
}

TEST_CASE("1812: a game of format 1 keeps its secrets from the players, and its text for the umpire") {
  // Saved after: next --dice 9,2,5; move a1; morale; set b1 locked-with=a2; set b1 place=hidden; fall-back b1 --force;
  // set b2 locked-with=a2; set b2 place=reserve
  const Folder folder;
  const std::string game =
      "-g " + folder.write("old.volley", read_file(source_path("tests/rulesets/1812/format-1-secrets.volley")));
  const std::string seen = run(game + " log players --working").out + run(game + " status players --json").out;
  CHECK(holds(seen, "Infantry-1 may move"));
  for (const char* secret : {"Foot-1", "Foot-2", "Break point"}) {
    CHECK_FALSE(holds(seen, secret));
  }
  CHECK(holds(run(game + " log --format line").out, "Foot-1: place is now hidden"));
  CHECK(run(game + " next turn").exit == 0);
}

TEST_SUITE_END();

}  // namespace volley::test::war1812
