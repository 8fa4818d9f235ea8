#include "volley/referee/account.hpp"

#include <array>
#include <stdexcept>
#include <utility>

namespace volley {

constexpr auto names(Step::Kind /*unused*/) { return named("thrown", "drawn", "note", "section"); }

namespace {

/// A step as a saved game holds it. A face is [sides, value, mark], with 0 sides for the averaging die, and -1, -2...
/// for the first, second... of the step's `own_dice`, each of which is a list of faces. A step's dice may all have
/// the same `symbols`.
struct SavedStep {
  Step step;

  void archive(Archive& a) {
    std::vector<std::vector<int>> own_dice;
    std::vector<std::array<int, 3>> faces = saved_faces(own_dice);
    a("kind", step.kind)("label", step.label)("how", step.how)("faces", faces)("reading", step.reading);
    if (a.loading() || step.given != Step::Given::faces) {
      a("given", step.given);
    }
    if (a.loading() || !own_dice.empty()) {
      a("own_dice", own_dice);
    }
    std::vector<std::string> symbols;
    if (!step.faces.empty() && step.faces[0].die.symbols) {
      symbols = *step.faces[0].die.symbols;
    }
    if (a.loading() || !symbols.empty()) {
      a("symbols", symbols);
    }
    if (a.loading()) {
      load_faces(faces, own_dice);
      load_symbols(std::move(symbols));
    }
  }

 private:
  std::vector<std::array<int, 3>> saved_faces(std::vector<std::vector<int>>& own_dice) const {
    std::vector<std::array<int, 3>> faces;
    faces.reserve(step.faces.size());
    const Die* last_own = nullptr;
    for (const Step::Face& face : step.faces) {
      int sides = face.die.average ? 0 : face.die.sides;
      if (face.die.own) {
        if (last_own == nullptr || *last_own != face.die) {
          own_dice.push_back(*face.die.own);
        }
        last_own = &face.die;
        sides = -static_cast<int>(own_dice.size());
      }
      faces.push_back({sides, face.value, static_cast<int>(face.mark)});
    }
    return faces;
  }

  void load_symbols(std::vector<std::string> symbols) {
    if (symbols.empty()) {
      return;
    }
    const auto shared = std::make_shared<const std::vector<std::string>>(std::move(symbols));
    for (Step::Face& face : step.faces) {
      if (face.value < 1 || face.value > std::ssize(*shared)) {
        throw std::out_of_range("a face with no symbol");
      }
      face.die.symbols = shared;
    }
  }

  void load_faces(const std::vector<std::array<int, 3>>& faces, const std::vector<std::vector<int>>& own_dice) {
    std::vector<Die> dice;
    dice.reserve(own_dice.size());
    for (const std::vector<int>& own : own_dice) {
      dice.push_back(Die::marked(own));
    }
    step.faces.clear();
    for (const auto& [sides, value, mark] : faces) {
      Die die = sides == 0 ? Die{.average = true} : Die{sides};
      if (sides < 0) {
        die = dice.at(-(sides + 1));
      }
      step.faces.push_back({std::move(die), value, static_cast<Mark>(mark)});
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
