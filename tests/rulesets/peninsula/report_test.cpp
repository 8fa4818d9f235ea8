// The battle report of a short campaign.

#include "rulesets/peninsula/support.hpp"

using namespace volley;
using test::holds;
using test::peninsula::SavedCampaign;

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("a campaign's report has a chapter for each hour that mattered") {
  const SavedCampaign desk;
  desk.enter({"dispatch soult ney via=leon Attack --dice 1", "clock 1:10", "next", "morale veteran --dice 10",
              "clock 2:20", "lost cuesta madrid units=2 militia=1", "lost leon gendarmes=1", "clock 3:00",
              "fall madrid"});
  const std::string report = desk.run("log --md").out;
  INFO(report);
  for (const char* part : {"Losses: Allies, 3 units; French, 1 unit.", "A dispatch from Soult is captured",
                           R"(At 0:00, Soult writes to Ney, by Leon. "Attack")", "Turn 2 passes quietly",
                           "Turn 3: Cuesta loses 2 units and 1 militia unit at Madrid",
                           "At 2:20, the French lose 1 gendarme stand at Leon.", "Turn 4: Madrid falls"}) {
    CAPTURE(std::string(part));
    CHECK(holds(report, part));
  }
  for (const char* bookkeeping : {"m1", "Allied phase", "The check", "is paused"}) {
    CHECK_FALSE(holds(report, bookkeeping));
  }
  const std::string open = desk.run("log players --md").out;
  CHECK(holds(open, "Turn 3: The Allies lose 2 units and 1 militia unit"));
  CHECK_FALSE(holds(open, "at Madrid"));
}

TEST_SUITE_END();
