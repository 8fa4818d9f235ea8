// The desk as it is used on the day: loose names, a short status, and a prompt that rings.

#include <algorithm>

#include "rulesets/peninsula/support.hpp"
#include "support/child.hpp"

namespace volley::test::peninsula {
namespace {

constexpr std::string_view long_names = R"(
tables = [
  { name = "León", guerrillas = 4 },
  { name = "Ciudad Rodrigo", guerrillas = 2, gendarmes = 1 },
  { name = "Ciudad Real" },
]
[commands]
british = ["Sir Arthur Wellesley"]
spanish = ["Castaños"]
guerrilla-leader = "El Empecinado"
french = ["King Joseph Bonaparte", "Junot"]
)";

struct LongNames : SavedGame {
  LongNames() : SavedGame("-r peninsula --seed 1", long_names) {}

  [[nodiscard]] std::string passing(std::string_view words) const {
    return chance(formatted("-g {} morale {}", file(), words), "passed", "true");
  }
};

}  // namespace

TEST_SUITE_BEGIN("peninsula at the table");

TEST_CASE("peninsula: a journey may be typed with from and to") {
  const SavedCampaign game;
  CHECK(game.says("sail lisbon to cadiz minutes=40", "from Lisbon to Cádiz"));
  CHECK(game.says("divert v1 to lisbon minutes=5", "to Lisbon"));
  CHECK(game.says("send from t1 to t3 guerrillas=1", "From Leon to La Mancha"));
  CHECK(holds(game.script("sail cadiz to lisbon\n25\n").out, "due at 0:25"));
}

TEST_CASE("peninsula: a voyage that turns back is not told as from a harbour to itself") {
  const SavedCampaign game;
  game.enter({"sail lisbon cadiz stands=2 minutes=40"});
  CHECK(game.says("divert v1 lisbon minutes=0", "2 stands by sea back to Lisbon"));
  CHECK(game.says("land", "Landed at Lisbon: 2 stands."));
  CHECK(holds(game.run("log --md").out, "the navy turns back to Lisbon with 2 stands,"));
}

TEST_CASE("peninsula: a general gives a token force its nation") {
  const SavedCampaign game;
  game.enter({"token at the mancha soult units=2", "token cadiz la romana spanish cavalry"});
  CHECK(game.at("tokens.0.nation") == "french");
  CHECK(game.at("tokens.0.table") == "La Mancha");
  CHECK(game.at("tokens.1.nation") == "spanish");
  game.check_refused("token lisbon wellesley spanish", 2, "Wellesley leads the British, not the Spanish");
  game.check_refused("token lisbon british cavalri", 2, "Did you mean cavalry");
  game.check_refused("token soult", 2, "Name the table");
}

TEST_CASE("peninsula: the umpire is told what a command has left undone") {
  const SavedCampaign game;
  CHECK(holds(game.run("occupy lisbon").out, "fall lisbon"));
  CHECK_FALSE(holds(game.run("occupy cadiz").out, "fall"));
  CHECK_FALSE(holds(game.run("ambush").out, "only a roll"));
  game.enter({"hide leon woods"});
  CHECK(holds(game.run("ambush").out, "only a roll"));
  CHECK(game.at("ambushes") == "1");
}

TEST_CASE("peninsula: none of a thing is told in words") {
  const SavedCampaign game;
  CHECK(holds(game.run("dispatch soult ney via=oporto").out, "Oporto: no guerrillas"));
  CHECK(game.says("dispatch cuesta wellesley delay=0", "at 0:00, without delay."));
  CHECK(holds(game.run("ambush").out, "with no gendarmes"));
  CHECK(holds(game.run("rating spanish militia").out, "Spanish militia: morale 9+."));
}

TEST_CASE("peninsula: generals and tables go by part of the name, without accents") {
  const LongNames game;
  CHECK(holds(game.run("dispatch joseph junot via=leon,rodrigo Hold on --dice 99,1").out, "King Joseph Bonaparte"));
  const Tree sent = game.state().at("dispatches").items.at(0);
  CHECK(sent.at("text").text == "Hold on");
  CHECK(sent.at("route").items.at(1).text == "Ciudad Rodrigo");
  CHECK(holds(game.run("mountains castanos").out, "Castaños in the mountains"));
  CHECK(holds(game.run("mountains rodrigo guerrillas=1").out, "from Ciudad Rodrigo"));
  game.play("clock +30");
  CHECK(holds(game.run("return castanos to real").out, "Castaños returns to Ciudad Real"));
  check_refusal(game.run("dispatch joseph junot via=ciudad"), 2, "could be Ciudad Rodrigo or Ciudad Real");
}

TEST_CASE("peninsula: a general of the roster gives morale its nation and leader") {
  const LongNames game;
  // French and British line need 6 on a D10. Joseph adds 1, Wellesley 3, and Junot has no rating.
  CHECK(game.passing("line joseph") == "3/5");
  CHECK(game.passing("line bonaparte") == "3/5");
  CHECK(game.passing("line sir arthur wellesley") == "4/5");
  CHECK(game.passing("line junot") == "1/2");
  CHECK(game.passing("spanish line arthur") == "3/5");
  check_refusal(game.run("morale spanish line junot"), 2, "the enemy of Spanish troops");
  check_refusal(game.run("morale line soult junot"), 2, "cannot both lead");
  check_refusal(game.run("morale french lien"), 2, "Did you mean line");
}

TEST_CASE("peninsula: a general says whose a loss is") {
  const SavedCampaign game;
  game.enter({"lost soult units=2", "lost romana at mancha militia=1"});
  CHECK(game.points("allies") == 2);
  CHECK(game.points("french") == 0.5);
  game.check_refused("lost soult spanish", 2, "both sides");
  game.check_refused("lost solt", 2, "Did you mean soult");
  CHECK_FALSE(holds(game.run("log players").out, "Mancha"));
}

TEST_CASE("peninsula: all, or a run, delivers only what is due") {
  const SavedCampaign game;
  game.enter({"dispatch cuesta wellesley delay=1", "dispatch cuesta wellesley delay=9",
              "dispatch cuesta wellesley delay=2", "clock +2", "next turn"});
  CHECK(game.says("deliver m1-m2", "Hand over 1 dispatch"));
  CHECK(game.says("deliver all", "m3"));
  game.check_refused("deliver all", 3, "No dispatch is due");
  game.check_refused("deliver all m2", 2, "cannot both hold");
}

TEST_CASE("peninsula: the status of one name keeps the umpire's secrets") {
  const SavedCampaign game;
  game.enter({"dispatch cuesta wellesley Meet me", "hide leon woods"});
  const std::string leon = game.run("status leon").out;
  CHECK((holds(leon, "4 + 1 hidden") && !holds(leon, "Madrid")));
  CHECK(holds(game.run("status m1").out, "Meet me"));
  CHECK_FALSE(holds(game.run("status players leon").out, "guerrillas"));
  CHECK_FALSE(holds(game.run("status players m1").out, "Meet me"));
  CHECK_FALSE(holds(game.run("status players a1").out, "woods"));
}

TEST_CASE("peninsula: a hundred tables, generals and dispatches fit one screen") {
  std::string tables;
  std::string generals;
  std::string post;
  for (int number = 0; number < 100; ++number) {
    const std::string letters = {static_cast<char>('a' + (number / 10)), static_cast<char>('a' + (number % 10))};
    tables += formatted("{{ name = \"Town {}\", guerrillas = {} }},", letters, number % 3);
    generals += formatted("\"General {}\",", letters);
    post += formatted("dispatch sanchez general-{} delay={}\n", letters, number);
  }
  const SavedGame game(
      "-r peninsula",
      formatted("tables = [{}]\n[commands]\nspanish = [{}]\nguerrilla-leader = \"Sanchez\"\n", tables, generals));
  REQUIRE(game.script(post + "clock +30\n").exit == 0);
  for (const std::string_view line : {"status", "status players"}) {
    const std::string page = game.run(line).out;
    CHECK(std::ranges::count(page, '\n') <= 23);
    CHECK(std::ranges::all_of(split(page, '\n'), [](std::string_view each) { return width(each) <= 80; }));
  }
}

TEST_CASE("peninsula: a concession names the winner as the other endings do") {
  const SavedCampaign game;
  game.enter({"clock start", "concede allies"});
  CHECK(game.at("winner") == "french");
  CHECK(game.at("running") == "false");
  CHECK(game.says("dispatches", "0 dispatches"));
}

TEST_CASE("peninsula: the prompt rings for a dispatch in mid-line, but not for a capture") {
  const Folder home;
  home.write("map.toml", roster);
  Child volley(home,
               "volley -r peninsula new spain.volley --roster map.toml >/dev/null && exec volley play spain.volley");
  CHECK(holds(volley.until("[clock start]> "), "0:00 paused"));
  const auto enter = [&](const std::string& keys, std::string_view next) {
    volley.type(keys + '\r');
    return volley.until(next);
  };
  enter("", "0:00 running");
  enter("dice mine", "French 0> ");
  enter("dispatch soult ney via=leon Burn this", "it): ");
  CHECK_FALSE(holds(enter("01", "French 0> "), "\a"));
  CHECK_FALSE(holds(enter("", "French 0> "), "Burn"));
  enter("dispatch cuesta wellesley delay=10 Meet me", "French 0> ");

  // The clock goes by whole minutes, so another program moves it on while a line is half typed.
  volley.type("lost so");
  volley.until("lost so");
  REQUIRE(Child(home, "exec volley -g spain.volley clock 0:20", Child::Link::pipes).finish().exit == 0);
  const std::string rung = volley.until(" running");
  CHECK((holds(rung, "\a") && holds(rung, "Dispatch m2 is due.") && holds(rung, "0:20")));
  CHECK_FALSE((holds(rung, "m1") || holds(rung, "Meet") || holds(rung, "Wellesley")));
  volley.until("lost so");
  CHECK_FALSE(holds(enter("ult", "Allies 1, French 0> "), "\a"));
  CHECK(holds(enter("deliver all", "French 0> "), "Meet me"));
  volley.type("quit\r");
  CHECK(volley.finish().exit == 0);
}

TEST_SUITE_END();

}  // namespace volley::test::peninsula
