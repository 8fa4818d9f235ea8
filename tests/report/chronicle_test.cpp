// How a log becomes chapters, on entries that are made by hand.

#include "volley/report/chronicle.hpp"

#include <doctest/doctest.h>

#include "volley/core/text.hpp"

using namespace volley;
using Weight = Narrative::Weight;

namespace {

Progress at(int turn, double men) {
  return {turn, {"inches", turn * 10.0}, {{"men", men, "Men"}, {"undrawn", 1.0 * turn}}};
}

Entry entry(const Progress& progress, Narrative told, std::string verb = "march") {
  return {.account = {.verb = std::move(verb),
                      .heading = "the heading",
                      .narrative = std::move(told),
                      .tells_itself = true},
          .turn = progress.turn,
          .along = progress.along,
          .lines = progress.lines};
}

Chronicle begun(bool working = false) {
  Chronicle chronicle(working);
  chronicle.add(entry(at(0, 20), std::string("They set out."), "new"));
  return chronicle;
}

/// "title [passage] [passage]", a line a chapter.
std::string outline(const Chronicle& chronicle, bool goes_on = false) {
  std::string text;
  for (const Chapter& chapter : chronicle.chapters(goes_on)) {
    text += chapter.title;
    for (const Passage& passage : chapter.passages) {
      text += formatted(" [{}{}{}]", passage.lead, passage.lead.empty() ? "" : " ", passage.text);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

TEST_SUITE_BEGIN("report");

TEST_CASE("quiet turns fold into one line, across commands, and a turn's end files what came before it") {
  Chronicle chronicle = begun();
  chronicle.add(entry(at(2, 20), Narrative().fact("One.").end_turn(at(1, 20)).fact("Two.")));
  Narrative told;
  told.end_turn(at(2, 20)).fact("Three.").end_turn(at(3, 20));
  told.routine("Chips.").story("Wolves come.").headline(Weight::fair, "Wolves").fact("They go.").hint("Type on.");
  chronicle.add(entry(at(4, 20), told));
  chronicle.add(entry(at(5, 20), std::string("Five.")));
  CHECK_EQ(outline(chronicle),
           "The start [They set out.]\n"
           "Turns 1 to 3 pass quietly: 30 inches so far.\n"
           "Turn 4: Wolves [Wolves come. They go.]\n"
           "Turn 5 passes quietly: 50 inches so far.\n");
  CHECK(outline(chronicle, true).ends_with("Turn 5 [Five.]\n"));
}

TEST_CASE("a loss, a note, a forced act or a roll on its own each make a turn matter") {
  Chronicle chronicle = begun();
  chronicle.add(entry(at(1, 19), std::string("A man falls.")));
  chronicle.add(entry(at(2, 19), std::string("Before.")));
  chronicle.add(entry(at(2, 19), std::string("My words"), "note"));
  chronicle.add(entry(at(2, 19), std::string("After.")));
  Entry forced = entry(at(3, 19), std::string("Out of turn."));
  forced.forced = true;
  chronicle.add(forced);
  Entry roll = entry(at(4, 19), std::string("11"));
  roll.account.tells_itself = false;
  chronicle.add(roll);
  CHECK_EQ(outline(chronicle),
           "The start [They set out.]\n"
           "Turn 1 [A man falls.]\n"
           "Turn 2 [Before.] [My words] [After.]\n"
           "Turn 3 [Out of turn.]\n"
           "Turn 4 [The heading: 11]\n");
}

TEST_CASE("a chapter is named for its two weightiest headlines, in the order that they happened") {
  Chronicle chronicle = begun();
  Narrative told("Much.");
  told.headline(Weight::slight, "A scratch").headline(Weight::fair, "A rout").headline(Weight::fair, "Another");
  chronicle.add(entry(at(1, 20), told.headline(Weight::great, "A death").headline(Weight::great, "A death")));
  CHECK(outline(chronicle).ends_with("Turn 1: A rout. A death [Much.]\n"));
}

TEST_CASE("a report that goes on from another does not call its first turn quiet") {
  Chronicle chronicle(false);
  chronicle.add(entry(at(4, 20), Narrative().end_turn(at(3, 20))));
  chronicle.add(entry(at(5, 20), Narrative().end_turn(at(4, 20))));
  CHECK_EQ(outline(chronicle, true), "Turn 4 passes quietly: 40 inches so far.\n");
}

TEST_CASE("with the working, every command is whole and nothing folds") {
  Chronicle chronicle = begun(true);
  chronicle.add(entry(at(1, 20), Narrative().routine("Loaded.").story("Not twice.")));
  CHECK(outline(chronicle).ends_with("Turn 1 [The heading: Loaded.]\n"));
}

TEST_CASE("the chart has a point for each turn within a command, and marks the fights") {
  Chronicle chronicle = begun();
  chronicle.add(entry(at(3, 15), Narrative().end_turn(at(1, 20)).fight().end_turn(at(2, 17))));
  const std::vector<LineChart> charts = chronicle.charts();
  REQUIRE_EQ(charts.size(), 1);
  REQUIRE_EQ(charts[0].lines.size(), 1);
  REQUIRE_EQ(charts[0].fights.size(), 1);
  CHECK_EQ(charts[0].fights[0].x, 20);

  const std::string mermaid = draw_for_mermaid(charts[0]);
  const auto ten = [](std::string_view value) { return join(std::vector(10, value)); };
  CHECK_NE(mermaid.find(formatted("line [{}, {}, {}, 15]", ten("20"), ten("20"), ten("17"))), std::string::npos);
  CHECK_NE(mermaid.find(formatted("line [{}, {}, 20, {}]", ten("0"), ten("0"), ten("0"))), std::string::npos);
  CHECK_NE(draw(charts[0]).find("href=\"#turn-2\""), std::string::npos);
}

TEST_SUITE_END();
