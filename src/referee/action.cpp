#include "volley/referee/action.hpp"

namespace volley {

Action bookkeeping(std::string heading, std::function<Narrative(Dice&)> act) {
  Action made = {{std::move(heading)}};
  made.resolve = [act = std::move(act)](Dice& dice, Verdict& verdict) { verdict.narrative = act(dice); };
  return made;
}

Action looking(std::string heading, Narrative told) {
  Action made = bookkeeping(std::move(heading), [told = std::move(told)](Dice& /*dice*/) { return told; });
  made.looks = true;
  return made;
}

Action secret(Action action, std::string told) {
  action.resolve = [resolve = std::move(action.resolve), told = std::move(told)](Dice& dice, Verdict& verdict) {
    resolve(dice, verdict);
    verdict.narrative.keep_secret().in_public("{}", told);
  };
  return action;
}

}  // namespace volley
