// A general's or a side's view holds all that he knows, and nothing else.

#include "support/views.hpp"

#include <algorithm>
#include <array>

#include "rulesets/peninsula/support.hpp"
#include "support/player.hpp"

using namespace volley;
using test::every_view;
using test::holds;
using test::peninsula::SavedCampaign;

namespace {

/// A command, and the viewers who come to know of it. `{}` is a number that no other command has.
struct Deed {
  std::string_view line;
  std::string_view known_to;
};

constexpr std::string_view everyone = "soult ney french sanchez cuesta wellesley spanish allies";

constexpr auto deeds = std::to_array<Deed>({
    {"clock +7", everyone},
    {"deliver", everyone},
    {"deliver", everyone},
    {"lost french", everyone},
    {"dispatch soult ney via=leon Word{} --dice 99,1", "soult ney french"},
    {"dispatch soult ney via=leon +0 Word{} --dice 1", "soult french sanchez spanish allies"},
    {"dispatch cuesta wellesley delay=3 Word{}", "cuesta wellesley spanish allies"},
    {"dispatch wellesley sanchez,cuesta delay=9 Word{}", "wellesley sanchez cuesta spanish allies"},
    {"dispatch la-romana cuesta delay=0 Word{}", "cuesta spanish allies"},
    {"hide la-mancha hills site=Word{} --force", "sanchez spanish allies"},
    {"send la-mancha madrid guerrillas=1 --force", "sanchez spanish allies"},
    {"mountains la-mancha guerrillas=1 --force", "sanchez spanish allies"},
    {"mountains cuesta --force", "cuesta spanish allies"},
    {"return cuesta --force", "cuesta spanish allies"},
    {"mountains la-romana --force", "spanish allies"},
    {"token lisbon british zone=Word{} --force", "wellesley allies"},
    {"token leon spanish zone=Word{} --force", "spanish allies"},
    {"token leon french zone=Word{} --force", "french"},
    {"sail lisbon cadiz minutes=5 --force", "allies"},
    {"land --force", "allies"},
    {"occupy cadiz --force", "french"},
    {"vacate cadiz --force", "french"},
    {"send madrid la-mancha gendarmes=1 --force", "french"},
    {"note Word{}", ""},
    {"dispatch guerrillas={} --dice 1", ""},
});

bool is_among(std::string_view viewer, std::string_view viewers) {
  return std::ranges::count(split(viewers, ' '), viewer) > 0;
}

void check_views_at_random(std::string_view viewer, int seed) {
  const SavedCampaign whole;
  const SavedCampaign known;
  Generator whims = Generator::seeded(seed);
  std::vector<std::string> own_words;
  for (int count = 100; count < 150; ++count) {
    const Deed& deed = test::one_of(whims, deeds);
    std::string line(deed.line);
    if (const std::size_t gap = line.find("{}"); gap != std::string::npos) {
      line.replace(gap, 2, std::to_string(count));
    }
    const bool accepted = whole.run(line).exit == 0;
    if (accepted && is_among(viewer, deed.known_to)) {
      known.run(line);
      if (holds(line, "Word")) {
        own_words.push_back(formatted("Word{}", count));
      }
    }
  }
  for (const SavedCampaign* desk : {&whole, &known}) {
    desk->play("clock +30");
    desk->run("deliver");
  }
  const std::string audience = formatted("for {}", viewer);
  CHECK_EQ(every_view(whole, audience), every_view(known, audience));
  for (const std::string format : {"log {} --md", "log {} --json", "log {}", "log {} --format html"}) {
    const std::string log = whole.run(std::string(format).replace(4, 2, audience)).out;
    for (const std::string& word : own_words) {
      INFO(format, ": ", word);
      CHECK(holds(log, word));
    }
  }
}

std::string keys_of(const Tree& object) {
  std::vector<std::string> keys;
  keys.reserve(object.items.size());
  for (const Tree& member : object.items) {
    keys.push_back(member.key);
  }
  return join(keys, " ");
}

}  // namespace

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("in random campaigns, a view is the same as if nothing had happened that its owner does not know") {
  int seed = 0;
  for (const std::string_view viewer : split(everyone, ' ')) {
    INFO(viewer, ", seed ", seed);
    check_views_at_random(viewer, seed++);
  }
}

TEST_CASE("a sender cannot tell whether or when his dispatch arrived") {
  const SavedCampaign taken;
  const SavedCampaign safe;
  taken.enter({"dispatch soult ney via=leon Attack --dice 1", "deliver", "clock +30"});
  safe.enter({"dispatch soult ney via=leon Attack --dice 99,3", "clock +30"});
  CHECK_EQ(every_view(taken, "for french"), every_view(safe, "for french"));
  safe.play("deliver");
  CHECK_EQ(every_view(taken, "for soult"), every_view(safe, "for soult"));
  CHECK(holds(safe.run("status for soult").out, R"(Soult to Ney, sent 0:00, by Leon. "Attack")"));
  CHECK(holds(safe.run("status for french").out, R"(Soult to Ney, sent 0:00, by Leon; received 0:30. "Attack")"));
  CHECK_EQ(keys_of(safe.play("status for soult").at("state").at("dispatches").items[0]),
           "from to route text sent copies");
}

TEST_CASE("a reader knows nothing until it is handed over, and then neither its route nor who else has it") {
  const SavedCampaign alone;
  const SavedCampaign shared;
  const std::string before = every_view(alone, "for wellesley");
  alone.play("dispatch cuesta wellesley via=leon delay=0 Come");
  CHECK_EQ(every_view(alone, "for wellesley"), before);
  shared.play("dispatch cuesta sanchez,wellesley via=madrid delay=0 Come");
  alone.play("deliver");
  shared.play("deliver");
  CHECK_EQ(every_view(alone, "for wellesley"), every_view(shared, "for wellesley"));
  CHECK(holds(alone.run("status for well").out, R"(Cuesta to Wellesley, sent 0:00; received 0:00. "Come")"));
}

TEST_CASE("a captured dispatch is its captor's, and no other general's until he sends it on") {
  const SavedCampaign desk;
  desk.play("dispatch soult ney via=leon Attack --dice 1");
  CHECK_FALSE(holds(every_view(desk, "for allies"), "Attack"));
  desk.play("deliver");
  CHECK(holds(desk.run("status for sanchez").out, R"(captured, and read by Sanchez 0:00. "Attack")"));
  desk.play("forward m1 wellesley delay=5");
  for (const char* audience : {"for ney", "for wellesley", "for cuesta", "players"}) {
    CHECK_FALSE(holds(every_view(desk, audience), "Attack"));
  }
  desk.enter({"clock +5", "deliver"});
  CHECK(holds(desk.run("log for wellesley --format line").out, R"(Soult wrote to Ney at 0:00. "Attack")"));
  const Tree copy = desk.play("status for wellesley").at("state").at("dispatches").items.at(0).at("copies").items.at(0);
  CHECK_EQ(to_json(copy), R"({"from":"Soult","to":"Ney","sent":0,"text":"Attack"})");
}

TEST_CASE("the French see an ambush that comes out on a table where they are, but not its site") {
  const SavedCampaign desk;
  desk.enter({"hide leon woods site=ford", "hide la mancha hills", "ambush a1 --dice 9,1", "ambush a2 --dice 9,1,1"});
  const std::string views = every_view(desk, "for french");
  CHECK(holds(views, "in the woods at Leon is sprung"));
  CHECK_FALSE(holds(views, "ford"));
  CHECK_FALSE(holds(views, "hills"));
}

TEST_CASE("only the losers know where a loss was") {
  const SavedCampaign desk;
  desk.play("lost soult leon units=2");
  for (const char* viewer : {"soult", "french"}) {
    CHECK(holds(desk.run(formatted("log for {} --md", viewer)).out, "At 0:00, Soult loses 2 units at Leon."));
  }
  for (const char* viewer : {"ney", "allies"}) {
    CHECK(holds(desk.run(formatted("log for {} --md", viewer)).out, "At 0:00, the French lose 2 units."));
    CHECK_FALSE(holds(every_view(desk, formatted("for {}", viewer)), "at Leon"));
  }
}

TEST_CASE("each side's state lists its own troops") {
  const SavedCampaign desk;
  const auto table = [&](std::string_view viewer) {
    return keys_of(desk.play(formatted("status for {}", viewer)).at("state").at("tables").items[0]);
  };
  CHECK_EQ(table("france"), "number name country harbour french gendarmes");
  CHECK_EQ(table("sanchez"), "number name country harbour guerrillas stalled");
  CHECK_EQ(table("la romana"), "number name country harbour");
}

TEST_CASE("an item cannot be named in a view, so that no guess can find one") {
  const SavedCampaign sent;
  const SavedCampaign quiet;
  sent.play("dispatch soult ney via=leon --dice 99,1");
  CHECK_EQ(sent.run("status m1 for soult").exit, 2);
  CHECK_EQ(sent.run("status m1 for ney").err, quiet.run("status m1 for ney").err);
  sent.check_refused("status for soul ney", 2, "no side, nation or general");
}

TEST_CASE("status NAME gives the umpire all that concerns a general or a side") {
  const SavedCampaign desk;
  desk.enter({"dispatch soult ney via=leon Attack --dice 1", "dispatch cuesta wellesley delay=9 Come",
              "token leon french", "mountains cuesta"});
  const auto page = [&](std::string_view name) { return desk.run(formatted("status {}", name)).out; };
  for (const char* name : {"ney", "sou", "french", "sanchez"}) {
    CHECK(holds(page(name), "m1: Soult to Ney, captured for Sanchez"));
    CHECK(holds(page(name), "umpire's copy"));
    CHECK_FALSE(holds(page(name), "m2"));
  }
  CHECK(holds(page("french"), "k1: Token force: 1 French infantry at Leon"));
  CHECK(holds(page("cuesta"), "w1: Away until 0:30"));
  CHECK(holds(page("wellesley"), "m2: Cuesta to Wellesley, sent 0:00; due 0:09."));
  // A part that fits both La Mancha and La Romana is the table.
  CHECK(holds(page("la"), "La Mancha: "));
  CHECK_EQ(desk.run("status soult players").exit, 2);
}

TEST_SUITE_END();
