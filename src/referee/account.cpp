#include "volley/referee/account.hpp"

#include <array>
#include <utility>

namespace volley {

constexpr auto names(Step::Kind /*unused*/) { return named("thrown", "drawn", "note", "section"); }

namespace {

/// A step as a saved game holds it. A face is [sides, value, mark], with 0 sides for the averaging die.
struct SavedStep {
  Step step;

  void archive(Archive& a) {
    std::vector<std::array<int, 3>> faces;
    faces.reserve(step.faces.size());
    for (const Step::Face& face : step.faces) {
      faces.push_back({face.die.average ? 0 : face.die.sides, face.value, static_cast<int>(face.mark)});
    }
    a("kind", step.kind)("label", step.label)("how", step.how)("faces", faces)("reading", step.reading);
    if (a.loading() || step.given != Step::Given::faces) {
      a("given", step.given);
    }
    step.faces.clear();
    for (const auto& [sides, value, mark] : faces) {
      step.faces.push_back({sides == 0 ? Die{.average = true} : Die{sides}, value, static_cast<Mark>(mark)});
    }
  }
};

/// Format 1 has one text for the umpire, hints and all, and for a secret another for the players.
Narrative narrative_of_format_1(Archive& a) {
  std::string summary;
  std::optional<std::string> told;
  a("summary", summary)("told", told);
  Narrative narrative(summary);
  if (told) {
    narrative.keep_secret().in_public("{}", *told);
  }
  return narrative;
}

}  // namespace

void Account::archive(Archive& a) {
  std::vector<SavedStep> steps;
  steps.reserve(working.steps.size());
  for (Step& step : working.steps) {
    steps.push_back({std::move(step)});
  }
  a("verb", verb)("heading", heading)("remarks", remarks)("steps", steps)("rulings", working.rulings);
  a("narrative", narrative)("brief", brief)("tells_itself", tells_itself);
  if (a.holds("summary")) {
    narrative = narrative_of_format_1(a);
    of_format_1 = true;
  }
  working.steps.clear();
  for (SavedStep& saved : steps) {
    working.steps.push_back(std::move(saved.step));
  }
}

}  // namespace volley
