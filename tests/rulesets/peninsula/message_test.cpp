// A dispatch's message, and other text of the umpire's own, is kept as it was typed.

#include <vector>

#include "rulesets/peninsula/support.hpp"
#include "support/fake_console.hpp"
#include "volley/core/format.hpp"
#include "volley/report/format.hpp"

using namespace volley;
using test::peninsula::SavedCampaign;

namespace {

/// A member of the dispatch last sent.
std::string last(const SavedCampaign& desk, std::string_view key) {
  return test::bare(desk.state().at("dispatches").items.back().at(key));
}

std::string text_through_play(const SavedCampaign& desk, const std::string& line) {
  test::FakeConsole console;
  console.input = {line};
  const test::Printed printed = console.run("play " + desk.file());
  INFO(line, ": ", printed.err);
  REQUIRE_EQ(printed.exit, 0);
  return last(desk, "text");
}

std::string text_from_arguments(const SavedCampaign& desk, std::vector<std::string> arguments) {
  test::FakeConsole console;
  arguments.insert(arguments.end(), {"-g", desk.file()});
  REQUIRE_EQ(run_program(std::move(arguments), console), Exit::resolved);
  return last(desk, "text");
}

}  // namespace

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("from its first word on, a message is text") {
  const SavedCampaign desk;
  for (const std::string text :
       {"Send +10 battalions", "Hold, at all costs, -2 or no", R"("Never," he said.  'Tis 8" or 9)", "vs them # all",
        "#2 is late", "Try --odds on delay=5 via=madrid", "To Leon, from Madrid", "delay the enemy -soult",
        "https://example.org/?a=1&b=2 # map", R"(Say word="a b" or word='c d')"}) {
    for (const std::string start : {"dispatch soult ney via=leon ", "dispatch la romana wellesley ",
                                    "dispatch from cuesta to la romana delay=3 "}) {
      CHECK_EQ(text_through_play(desk, start + text), text);
    }
    CHECK_EQ(text_from_arguments(desk, {"dispatch", "la romana", "wellesley", text}), text);
    std::vector<std::string> arguments = {"dispatch", "soult", "ney", "via=leon"};
    for (const std::string_view word : split(text, ' ')) {
      arguments.emplace_back(word);
    }
    CHECK_EQ(text_from_arguments(desk, arguments), text);
  }
}

TEST_CASE("a sign changes the risk of capture before the message, and not in it") {
  const SavedCampaign desk;
  // Three stands are at large at Leon, at 5 in 100 each.
  const std::string start = "-g " + desk.file() + " dispatch soult ney via=leon ";
  CHECK_EQ(test::chance(start + "Send +10 battalions", "captured", "true"), "3/20");
  CHECK_EQ(test::chance(start + "+10 Send battalions", "captured", "true"), "1/20");
}

TEST_CASE("options may come before a message, or last") {
  const SavedCampaign desk;
  for (const char* line :
       {"dispatch soult ney via=leon Hold on --dice 50,4", "dispatch soult ney via=leon Hold on -d50,4",
        "dispatch soult ney +1 -d 50,4 via=leon Hold on", "dispatch la romana wellesley Hold on  --dice=4  --json",
        "dispatch la-romana wellesley --dice 4 Hold on", "dispatch cuesta wellesley delay = 18 Hold on"}) {
    CHECK_EQ(text_through_play(desk, line), "Hold on");
    CHECK_EQ(last(desk, "due"), "18");
  }
  desk.check_refused("dispatch la romana wellesley --dice 4 Hold on", 2, "Put options last");
  desk.check_refused("dispatch soult ney via=leon --dice 1 2", 2, "Is 2 a die");
}

TEST_CASE("text= is kept exactly, in either kind of quotes and after any names") {
  const SavedCampaign desk;
  for (const std::string start :
       {"dispatch cuesta wellesley", "dispatch la romana wellesley", R"(dispatch la romana "don julian")"}) {
    CHECK_EQ(text_through_play(desk, start + R"( text="-2,  vs # d'Erlon --odds" delay=3)"),
             "-2,  vs # d'Erlon --odds");
    CHECK_EQ(text_through_play(desk, start + R"( text='Say "no" twice' -d 2)"), R"(Say "no" twice)");
  }
}

TEST_CASE("a comment may stand where a message would begin") {
  const SavedCampaign desk;
  CHECK_EQ(text_through_play(desk, "dispatch cuesta wellesley # on paper"), "");
  desk.enter({"dispatch guerrillas=2 #no names"});
}

TEST_CASE("a value that a dispatch does not take is an unknown word") {
  const SavedCampaign desk;
  for (const char* line : {"dispatch soult ney via=leon minutes=5 Come", "dispatch minutes=5 cuesta wellesley",
                           "dispatch la romana wellesley minutes=5", "dispatch guerrillas=2 minutes=5"}) {
    desk.check_refused(line, 2, R"(Unknown word "minutes=5")");
  }
  desk.check_refused("dispatch soult ney Come via=leon", 2, "before any message");
  desk.check_refused("dispatch soult nay via=leon Us vs them", 2, "Did you mean ney");
}

TEST_CASE("a delivery is whole in the report") {
  const SavedCampaign desk;
  const std::string text = R"(Fall back to Lisbon. Type "deliver" or "next".)";
  desk.enter({"dispatch cuesta wellesley " + text, "clock +30", "deliver"});
  const std::string slip = formatted(R"(Wellesley receives what Cuesta wrote at 0:00. "{}")", text);
  CHECK_NE(desk.run("log --md").out.find(markdown(slip)), std::string::npos);
  CHECK_NE(desk.run("log --format html").out.find(html(slip)), std::string::npos);
}

TEST_CASE("a site and a zone are kept whole") {
  const SavedCampaign desk;
  desk.enter({R"(hide leon site="Madrid road, +10 vs #2" woods)", R"(token lisbon british zone="B, -1 hold")"});
  CHECK_EQ(desk.at("ambushes.0.site"), "Madrid road, +10 vs #2");
  CHECK_EQ(desk.at("tokens.0.zone"), "B, -1 hold");
}

TEST_CASE("set keeps a text, a site and a zone whole") {
  const SavedCampaign desk;
  desk.enter({"dispatch cuesta wellesley", "hide leon woods", "token lisbon british"});
  CHECK_EQ(text_through_play(desk, "set m1 text=Hold, then, at dawn, go, due=0:05"), "Hold, then, at dawn, go");
  for (const std::string text : {"Hold, at dawn", "road to Madrid", "Madrid", "Leon,Madrid", "none",
                                 "x = 1, y =", "us vs  them, +10 #2 --odds", "see m1, d'Erlon"}) {
    CHECK_EQ(text_through_play(desk, formatted(R"(set m1 text="{}" due=0:05)", text)), text);
    CHECK_EQ(text_from_arguments(desk, {"set", "text=" + text, "m1"}), text);
    desk.enter({formatted(R"(set a1 site="{}")", text), formatted(R"(set k1 zone="{}")", text)});
    CHECK_EQ(desk.at("ambushes.0.site"), text);
    CHECK_EQ(desk.at("tokens.0.zone"), text);
  }
}

TEST_CASE("an empty text does not take the next value for its own") {
  const SavedCampaign desk;
  desk.enter({"dispatch cuesta wellesley Come", R"(set m1 text="" due=0:05)"});
  CHECK_EQ(last(desk, "text"), "");
  CHECK_EQ(last(desk, "due"), "5");
  desk.enter({"set m1 due = 7 sent= 2"});
  CHECK_EQ(last(desk, "due"), "7");
  CHECK_EQ(last(desk, "sent"), "2");
}

TEST_CASE("set does not take a name in unquoted text for another item to change") {
  const SavedCampaign desk;
  desk.enter({"dispatch cuesta wellesley", "dispatch cuesta wellesley", "set m1 text=Come at once from=la romana"});
  CHECK_EQ(desk.at("dispatches.0.text"), "Come at once");
  CHECK_EQ(desk.at("dispatches.0.from"), "La Romana");
  desk.check_refused("set m1 text=see m2", 2, "Put the value in quotes");
}

TEST_SUITE_END();
