// A melee between named units: what its odds cost, and how often it asks a player for dice.

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "rulesets/retreat/table.hpp"
#include "support/child.hpp"

namespace volley::test {
namespace {

constexpr std::string_view barricade = "event 6D --dice 10,1";
constexpr std::string_view cossacks = "event 2H --dice 4,3";

std::string in(const Table& table, std::string_view line) { return formatted("-g {} {}", table.file(), line); }

/// The ready column, with the player throwing his own dice at a terminal.
class OwnDice {
 public:
  explicit OwnDice(const Table& table) : volley_(home_, "exec volley play " + table.file()) {
    volley_.until("leaves.\n");
    volley_.until("> ");
    volley_.type("dice mine\r");
    volley_.until("You will be asked");
    volley_.until("> ");
  }

  /// Expects just these requests, each beginning with its text, and gives each its answer. Returns the result.
  std::string charge(const std::string& line,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> prompts) {
    volley_.type(line + '\r');
    for (const auto& [request, answer] : prompts) {
      const std::string asked = volley_.until("(Enter");
      CAPTURE(asked);
      CHECK(holds(asked, formatted(": {}", request)));
      volley_.until(": ");
      volley_.type(formatted("{}\r", answer));
    }
    volley_.until(" charges ");
    return flat(volley_.until("> "));
  }

 private:
  Folder home_;
  Child volley_;
};

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("two men who set upon one carry his wound from bout to bout") {
    const Table table(R"(
      units = [{ name = "line", short = "l", count = 2 }]
      fight = { distance = 10, regulars = 1 })");
    // He stands on 7 of 10. The first man leads by 2, and kills on 10 of 36 and wounds on 11. The second is then sure
    // to kill a wounded man, and leads an unhurt one by 4, which kills on 21: 7/10 x (21/36 + 15/36 x 21/36).
    CHECK(chance(in(table, "melee l vs r1 hold-fire"), "defender_killed", "1") == "833/1440");
  }

  TEST_CASE("the odds of a round between the largest units take few paths") {
    const Table table;
    table.play(barricade);
    CHECK_LT(paths(in(table, "melee g1 p1")), 31'000);
    CHECK_LT(paths(in(table, "melee p1 l1")), 28'000);
    CHECK_LT(paths(in(table, "melee p1 gun")), 34'000);
    CHECK_LT(paths(in(table, "melee g1 p2 --finish")), 85'000);
    CHECK_LT(paths(in(table, "fire p1 l1 2")), 2'000);
    const Table riders;
    riders.play(cossacks);
    CHECK_LT(paths(in(riders, "melee c1 l1")), 6'500);
    CHECK_LT(paths(in(riders, "melee c1 l1 --finish")), 48'000);
  }

  TEST_CASE("a fight to the finish is estimated only when it can go very many ways") {
    const Table table;
    table.play(barricade);
    const auto is_exact = [&](std::string_view line) {
      return table.play(formatted("{} --finish --odds", line)).find("odds") != nullptr;
    };
    CHECK(is_exact("melee sa p1"));
    // On the panic table the peasants may stand whatever they have lost.
    CHECK_FALSE(is_exact("melee l1 vs p1 panic"));
    // Nothing can hurt these men.
    CHECK(is_exact("melee l1 +20 vs p1 panic"));
    // The peasants fail their test, and flee on the 6.
    CHECK(is_exact("melee l1 vs p1 panic --dice 10,6"));
  }

  TEST_CASE("a charge asks a player for his dice four times, closing fire and all") {
    const Table table;
    const Table same;
    table.play(cossacks);
    same.play(cossacks);
    const std::string told =
        OwnDice(table).charge("melee c1 l1", {{"4 D10 for morale", "5 3 2 8"},
                                              {R"(5 D6 for "to hit", need 4+)", "51422"},
                                              {"9 D6 for what follows", "632363111"},
                                              {"8 D6 for 4 pairs: attacker, defender", "24614654"}});
    CHECK(holds(told, R"(Not needed: the last 3 given for "what follows".)"));
    same.play("melee c1 l1 --dice 5,5,1,4,2,2,6,3,2,3,6,3,2,4,6,1,3,4,6,5,4,2,8");
    CHECK(table.show("c1.killed l1.killed l1.wounded l1.dying") == "1 1 1 [3]");
    CHECK(to_json(table.state()) == to_json(same.state()));
  }

  TEST_CASE("with no closing fire, the dice left over from a dying man serve for the rout") {
    const Table table;
    table.play(cossacks);
    // The first Cossack loses by 4 and is dying, and the second ties three times.
    const std::string told =
        OwnDice(table).charge("melee l1 vs c1 hold-fire", {{R"(1 D10 for "morale", under 7)", "1"},
                                                           {"8 D6 for 4 pairs", "51 33 13 13"},
                                                           {"6 D6 for what follows", "2 5 6"},
                                                           {"2 D10 for morale: attacker (under 12)", "4 9"}});
    CHECK(holds(told, "routs 11\""));
    CHECK(table.show("c1.dying") == "[2]");
  }

  TEST_CASE("tables with different dice do not share a handful") {
    const Table table({}, "[morale]\nrout = \"2d10\"\n");
    table.play(cossacks);
    const std::string told = OwnDice(table).charge("melee l1 vs c1 hold-fire", {{"1 D10", "1"},
                                                                                {"8 D6", "51 33 13 13"},
                                                                                {R"(1 D6 for "turns to live")", "2"},
                                                                                {"2 D10 for morale", "4 9"},
                                                                                {R"(2 D10 for "rout")", "9 8"}});
    CHECK(holds(told, "routs 17\""));
  }
}

}  // namespace volley::test
