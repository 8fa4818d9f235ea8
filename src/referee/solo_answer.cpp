#include "referee/solo_answer.hpp"

#include <algorithm>
#include <utility>

#include "volley/dice/roller.hpp"
#include "volley/solo/opponent.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley {
namespace {

void add_working(Working& working, const Working& more) {
  working.steps.insert(working.steps.end(), more.steps.begin(), more.steps.end());
  for (const std::string& ruling : more.rulings) {
    if (std::ranges::count(working.rulings, ruling) == 0) {
      working.rulings.push_back(ruling);
    }
  }
}

/// The player's working is printed first, so what came before it must say so.
Narrative marked_as_earlier(const Narrative& done) {
  const auto audience = done.has_secrets() ? Narrative::Audience::umpire : Narrative::Audience::all;
  Narrative told;
  told.add(Narrative::Kind::routine, audience, "Before your dice:").line().add(done);
  return told.line().add(Narrative::Kind::routine, audience, "After them:");
}

}  // namespace

Account SoloAnswer::play(std::string_view closing_verb) {
  Account done;
  if (tactician_ == nullptr || !game_->handover || game_->closing) {
    return done;
  }
  Roller dice(*generator_, &done.working);
  Minutes minutes(dice, Minutes::Detail::each_command);
  Briefing briefing = briefing_of(*game_->handover);
  briefing.finishing = !closing_verb.empty();
  briefing.closing_verb = closing_verb;
  Opponent(*tactician_, {*game_, dice, minutes, briefing}).play();
  done.narrative = std::move(minutes).told();
  return done;
}

bool SoloAnswer::come_before(std::string_view verb) {
  if (tactician_ != nullptr && std::ranges::count(tactician_->closing_verbs, verb) > 0) {
    before_ = play(verb);
  }
  return !before_.working.steps.empty();
}

void SoloAnswer::come_after(Account& account) {
  const std::size_t own_steps = account.working.steps.size();
  if (!before_.working.steps.empty()) {
    Narrative earlier = before_.narrative.without_hints();
    if (!account.steps_shown().empty() && !earlier.empty()) {
      earlier = marked_as_earlier(earlier);
    }
    account.narrative = earlier.line().add(account.narrative);
    add_working(account.working, before_.working);
  }
  const Account after = play({});
  if (!after.working.steps.empty()) {
    // What was to be typed next may no longer be so.
    account.narrative = account.narrative.without_hints();
  }
  // The command may have said just what is awaited already.
  const bool repeats =
      after.working.steps.empty() && account.narrative.text().find(after.narrative.text()) != std::string::npos;
  if (!after.narrative.parts().empty() && !repeats) {
    account.narrative.line().add(after.narrative);
  }
  add_working(account.working, after.working);
  account.answer_steps = account.working.steps.size() - own_steps;
}

}  // namespace volley
