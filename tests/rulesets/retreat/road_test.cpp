// Cards, orders, searches and moves with no saved game.

#include <set>

#include "rulesets/retreat/table.hpp"

namespace volley::test {
namespace {

struct Roll {
  const char* line;
  const char* fields;
  const char* values;
};

void check_rolls(std::initializer_list<Roll> cases) {
  for (const Roll& each : cases) {
    CAPTURE(std::string(each.line));
    CHECK(fields_of(each.line, each.fields) == each.values);
  }
}

}  // namespace

TEST_SUITE("retreat") {
  TEST_CASE("cards that throw no dice change morale as the text says") {
    for (const auto& [cards, morale] : {std::pair{"3C 5C QC 3D 4D 6H 7H 8H 9H KH KS 7S", "0"},
                                        {"6C 7C 10C AC 5D QH 2S 3S 4S 9S JS", "-1"},
                                        {"JOKER", "1"}}) {
      for (const std::string_view card : split(cards, ' ')) {
        CAPTURE(std::string(card));
        const Tree printed = json(formatted("event {}", card));
        CHECK(bare(printed.at("result").at("morale")) == morale);
        CHECK(printed.at("rolls").items.empty());
      }
    }
  }

  TEST_CASE("a card's dice come in the order of its text") {
    check_rolls({{"event 2C -d 7,3", "men wounded", "14 0"},
                 {"event 2C -d 7,4,5", "men wounded", "14 5"},
                 {"event 4C -d 3,6", "turns pullers morale", "3 8 0"},
                 {"event 8C -d 1", "turns morale", "1 1"},
                 {"event 8C -d 4", "turns", "2"},
                 {"event 8C -d 5", "turns", "3"},
                 {"event 9C -d 1", "rounds shot morale", "0 0 0"},
                 {"event 9C -d 2", "rounds", "5"},
                 {"event 9C -d 3", "rounds", "5"},
                 {"event 9C -d 4", "rounds shot", "0 0"},
                 {"event 9C -d 5,4", "shot", "4"},
                 {"event 9C -d 6", "morale", "3"},
                 {"event JC -d 4", "turns morale", "4 1"},
                 {"event KC -d 10,3,4,4", "distance enemy first", "15 8 both"},
                 {"event 2D -d 4,3,20", "men side away distance", "4 right 30 0"},
                 {"event 2D -d 4,2,1", "side away", "left 11"},
                 {"event 3D allow -d 3", "morale", "2"},
                 {"event 3D allow -d 2", "morale", "-1"},
                 {"event 6D -d 20,1", "enemy distance", "25 11"},
                 {"event 8D -d 1,20", "enemy distance", "6 30"},
                 {"event 9D -d 4", "order", "4"},
                 {"event QD -d 1", "order", "1"},
                 {"event KD -d 3,10", "enemy distance", "6 20"},
                 {"event AD -d 6,1", "enemy distance", "12 2"},
                 {"event 2H -d 17,3", "enemy distance", "17 8"},
                 {"event 5H -d 1,20", "enemy distance", "1 25"},
                 {"event 10H -d 5", "men morale", "5 -2"},
                 {"event JH -d 10", "wounded", "10"},
                 {"event AH -d 3", "men turns morale", "6 3 0"},
                 {"event AH -d 2", "turns", "0"},
                 {"event 5S -d 19", "men morale enemy", "19 -1 0"},
                 {"event 6S -d 9,2", "men away", "9 12"},
                 {"event 7S", "enemy distance", "1 21"},
                 {"event 8S -d 20,1,2,1", "enemy distance first", "20 6 french"},
                 {"event 10S -d 15,4,2,7", "enemy side distance", "19 left 17"},
                 {"event QS -d 6,3,1,2", "enemy distance first", "12 8 both"},
                 {"event AS -d 1,10,6,5", "enemy distance first", "6 15 french"}});
  }

  TEST_CASE("a series comes from one deck") {
    const Printed printed = run("event -n 54 --seed 4 --only card");
    const std::vector<std::string_view> cards = split(trim(printed.out), '\n');
    CHECK(cards.size() == 54);
    CHECK(std::set(cards.begin(), cards.end()).size() == 53);
    const Printed too_many = run("event -n 55");
    CHECK(too_many.exit == 3);
    CHECK(too_many.out.empty());
    CHECK(run("event -n 100 --tally").exit == 0);
  }

  TEST_CASE("the odds of any card") {
    CHECK(chance("event", "card", "QS") == "1/54");
    CHECK(chance("event", "card", "JOKER") == "1/27");
    // Fourteen fights and the lone Cossack.
    CHECK(chance("event", "enemy", "0") == "13/18");
    CHECK(paths("event") < 1000);
    CHECK(paths("event 10S") < 300);
  }

  TEST_CASE("a house file changes a card") {
    const Folder folder;
    const auto with = [&](std::string_view text) { return " --house " + folder.write("house.toml", text); };
    CHECK(fields_of("event 3H -d 2,1" + with("[hearts.2-5]\nroll = { cossacks = 'd6x3' }"), "enemy") == "6");
    CHECK(fields_of("event 3H" + with("[hearts.3]\ntext = 'Quiet.'\nmorale = 1"), "enemy morale") == "0 1");
    for (const char* bad :
         {"[hearts.3]\ntext = '{men}'", "[hearts.3]\ntext = '{'", "[hearts.1]\ntext = 'x'",
          "[hearts.3]\ntext = 'x'\nroll = { cats = 1 }", "[hearts.2-5]\nroll = { cossacks = 9999 }"}) {
      CAPTURE(bad);
      CHECK(run("event" + with(bad)).exit == 2);
    }
  }

  TEST_CASE("every row of the search table") {
    constexpr const char* all = "row morale turns";
    check_rolls({{"search -d 1,1", all, "1 0 0"},      {"search -d 4,6", all, "4 0 4"},
                 {"search -d 5", all, "5 1 1"},        {"search -d 6", all, "6 0 2"},
                 {"search -d 7", all, "7 0 2"},        {"search -d 8", all, "8 0 1"},
                 {"search -d 9", all, "9 1 2"},        {"search -d 10", all, "10 0 1"},
                 {"search -d 11", all, "11 0 1"},      {"search -d 12,1", all, "12 1 2"},
                 {"search -d 13,1", all, "13 1 2"},    {"search -d 14", all, "14 1 2"},
                 {"search -d 15,1", all, "15 1 1"},    {"search -d 16", all, "16 0 1"},
                 {"search -d 17", all, "17 -2 1"},     {"search -d 18,18,9", all, "9 1 4"},
                 {"search -d 19", all, "19 1 1"},      {"search -d 20,19", all, "20 1 3"},
                 {"search -d 20,3,5", all, "20 0 4"},  {"search no-officer -d 1,3", all, "1 0 1"},
                 {"search +1 -d 20,20", all, "20 0 2"}});
    CHECK(chance("search", "row", "18") == "0");
    CHECK(chance("search", "killed", "1") == "7/114");
    CHECK(paths("search") < 400);
  }

  TEST_CASE("every row of the brawl table") {
    constexpr const char* all = "morale killed wounded goods";
    check_rolls({{"brawl -d 1", all, "1 0 0 kept"},
                 {"brawl -d 2,1", all, "-1 1 0 kept"},
                 {"brawl -d 2,6", all, "2 0 0 given"},
                 {"brawl -d 3", all, "-1 1 0 kept"},
                 {"brawl -d 4", all, "-1 1 1 lost"},
                 {"brawl -d 5", all, "-1 2 0 lost"},
                 {"brawl -d 6", all, "2 0 0 given"}});
  }

  TEST_CASE("moves and surprise") {
    check_rolls({{"move -d 3", "inches", "5"},
                 {"move mounted -d 3", "inches", "7"},
                 {"move wounded -d 3", "inches", "3"},
                 {"move hauled -d 3", "inches", "3"},
                 {"move short=2 -d 3", "inches", "1"},
                 {"move short=5 -d 3", "inches", "0"},
                 {"move rough -d 3", "inches", "3"},
                 {"move half -d 3", "inches", "3"},
                 {"surprise -d 4,3", "first", "french"},
                 {"surprise -d 4,4", "first", "both"},
                 {"surprise vs +1 -d 4,3", "first", "both"}});
    CHECK(chance("surprise", "first", "french") == "5/12");
  }
}

}  // namespace volley::test
