#include "volley/referee/action.hpp"

namespace volley {

Action bookkeeping(std::string heading, std::function<Narrative(Dice&)> act) {
  Action made;
  made.heading = std::move(heading);
  made.resolve = [act = std::move(act)](Dice& dice, Verdict& verdict) { verdict.narrative = act(dice); };
  return made;
}

Action looking(Action question) {
  question.looks = true;
  return question;
}

Action secret(Action question, std::string told) {
  question.resolve = [resolve = std::move(question.resolve), told = std::move(told)](Dice& dice, Verdict& verdict) {
    resolve(dice, verdict);
    verdict.narrative.keep_secret().in_public("{}", told);
  };
  return question;
}

}  // namespace volley
