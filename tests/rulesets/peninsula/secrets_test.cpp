// Two games that differ only in their secrets must look the same to the players, to the last byte.

#include "rulesets/peninsula/support.hpp"
#include "support/paths.hpp"
#include "volley/core/format.hpp"

using namespace volley;
using test::peninsula::SavedCampaign;

namespace {

void check_alike(const test::SavedGame& one, const test::SavedGame& other) {
  for (const std::string line :
       {"status players", "status players --json", "status players --md", "status players --format line", "log players",
        "log players --working", "log players --md", "log players --format csv", "log players --format html"}) {
    CAPTURE(line);
    const test::Printed printed = one.run(line);
    CHECK_EQ(printed.exit, 0);
    CHECK_EQ(printed.out, other.run(line).out);
  }
  // JSON names the game's file, which differs.
  const auto entries = [](const test::SavedGame& desk) {
    std::string text = desk.run("log players --json").out;
    for (std::size_t place = text.find(desk.file()); place != std::string::npos; place = text.find(desk.file())) {
      text.erase(place, desk.file().size());
    }
    return text;
  };
  CHECK_EQ(entries(one), entries(other));
  CHECK_NE(to_json(one.state()), to_json(other.state()));
}

}  // namespace

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("the players cannot tell a captured dispatch from one that gets through") {
  const SavedCampaign taken;
  const SavedCampaign safe;
  taken.enter({"dispatch soult ney via=leon Attack --dice 1", "due", "deliver", "dispatch guerrillas=9 --dice 1"});
  safe.enter({"dispatch soult ney via=madrid Retire --dice 99,3"});
  check_alike(taken, safe);
  taken.enter({"clock +20", "next", "dispatches"});
  safe.enter({"clock +20", "next", "clock", "deliver", "set m1 delivered=0:19"});
  check_alike(taken, safe);
}

TEST_CASE("the players cannot tell that a dispatch was sent") {
  const SavedCampaign sent;
  const SavedCampaign quiet;
  sent.enter({"dispatch soult ney via=leon --dice 1", "dispatch cuesta wellesley", "clock +25", "deliver"});
  quiet.enter({"clock +25"});
  check_alike(sent, quiet);
}

TEST_CASE("the players learn nothing of ships, token forces, waits, or where the French are") {
  const SavedCampaign busy;
  const SavedCampaign quiet;
  for (const char* line :
       {"sail lisbon cádiz stands=8 minutes=40", "token madrid french zone=B", "token lisbon british", "next madrid",
        "next", "mountains cuesta", "mountains leon guerrillas=2", "occupy la mancha", "vacate oporto",
        "send madrid leon gendarmes=2", "divert v1 oporto minutes=0", "land", "return cuesta cádiz --force",
        "return leon --force", "recall k2", "set cádiz french=yes", "set ships=3", "ambush gendarmes=1"}) {
    CAPTURE(std::string(line));
    busy.play(line);
    check_alike(busy, quiet);
  }
}

TEST_CASE("the players' state has these keys, and no field that is added later without a thought for them") {
  const auto keys_of = [](const Tree& object) {
    std::vector<std::string> keys;
    keys.reserve(object.items.size());
    for (const Tree& member : object.items) {
      keys.push_back(member.key);
    }
    return join(keys, " ");
  };
  const Tree state = SavedCampaign().play("status players").at("state");
  CHECK_EQ(keys_of(state), "minutes running ending points losses commands tables solo outcome winner due");
  CHECK_EQ(keys_of(state.at("tables").items[0]), "number name country harbour");
  CHECK_EQ(keys_of(state.at("commands").items[0]), "name nation");
}

TEST_CASE("the players' log shows no set, even of a value that they can see") {
  const SavedCampaign corrected;
  const SavedCampaign quiet;
  corrected.enter({"set leon harbour=no", "set leon madrid country=spain", "set clock=0:00", "set ending=none",
                   "set french-units=0", "set ships=3"});
  check_alike(corrected, quiet);
}

TEST_CASE("the roster's starting places are secret") {
  const auto roster = [](std::string_view forces) {
    return formatted("tables = [{{ name = 'Leon', {} }}]\ncommands.guerrilla-leader = 'Mina'", forces);
  };
  check_alike(test::SavedGame("-r peninsula", roster("french = true, gendarmes = 2")),
              test::SavedGame("-r peninsula", roster("guerrillas = 3")));
}

TEST_CASE("the players are told what was lost, but not where") {
  const SavedCampaign one;
  const SavedCampaign other;
  one.enter({"token leon french", "lost k1", "lost leon gendarmes=1", "lost leon guerrillas=2"});
  other.enter({"lost french", "lost madrid gendarmes=1", "lost madrid guerrillas=2 --force"});
  check_alike(one, other);
  const std::string log = one.run("log players --format line").out;
  CHECK_NE(log.find("The French lose 1 gendarme stand. Points: Allies 2, French 0."), std::string::npos);
}

TEST_CASE("the players' log of a game of format 1 holds none of its secrets") {
  const test::Folder folder;
  const std::string game =
      folder.write("old.volley", test::read_file(test::source_path("tests/store/format-1/peninsula.volley")));
  const std::string log = test::run(formatted("-g {} log players --working", game)).out;
  CHECK_NE(log.find("The clock is paused at 0:17."), std::string::npos);
  for (const char* secret : {"Soult", "León", "Corunna", "mountains", "mbush"}) {
    CAPTURE(std::string(secret));
    CHECK_EQ(log.find(secret), std::string::npos);
  }
}

TEST_CASE("the players cannot find an ambush") {
  const SavedCampaign laid;
  const SavedCampaign none;
  laid.enter({"send la mancha leon guerrillas=1", "hide leon woods guerrillas=6 site=ford", "hide la mancha hills",
              "set a1 terrain=village", "recall a2"});
  for (const SavedCampaign* desk : {&laid, &none}) {
    desk->enter({"occupy leon", "lost leon guerrillas=1 --force", "mountains leon guerrillas=1 --force", "next leon",
                 "token lisbon british"});
  }
  check_alike(laid, none);
}

TEST_CASE("an ambush that comes out does not show the players where the French are") {
  const SavedCampaign sprung;
  const SavedCampaign none;
  sprung.enter({"hide la mancha hills", "hide leon woods", "ambush a2 --dice 9,9", "ambush a1 --dice 1,1,1"});
  check_alike(sprung, none);
}

TEST_CASE("the players are not given the seed, from which the throws could be made again") {
  CHECK_EQ(SavedCampaign().run("log players --json").out.find("seed"), std::string::npos);
}

TEST_SUITE_END();
