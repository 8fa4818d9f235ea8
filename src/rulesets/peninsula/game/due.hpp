#pragma once

#include "rulesets/peninsula/game/state.hpp"

namespace volley::peninsula {

/// A dispatch, wait or voyage that waits on the clock.
struct Timer {
  Label label;
  std::string what;
  Minute due = 0;
};

/// Soonest first.
std::vector<Timer> timers(const Campaign& campaign);

/// Tells the umpire alone what is due, a line each, or else what comes next.
Narrative tell_due(const Campaign& campaign, Minute time);

}  // namespace volley::peninsula
