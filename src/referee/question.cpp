#include "volley/referee/question.hpp"

namespace volley {

Question bookkeeping(std::string heading, std::function<Narrative(Dice&)> act) {
  Question made;
  made.heading = std::move(heading);
  made.resolve = [act = std::move(act)](Dice& dice, Verdict& verdict) { verdict.narrative = act(dice); };
  return made;
}

Question looking(Question question) {
  question.looks = true;
  return question;
}

Question secret(Question question, std::string told) {
  question.resolve = [resolve = std::move(question.resolve), told = std::move(told)](Dice& dice, Verdict& verdict) {
    resolve(dice, verdict);
    verdict.narrative.keep_secret().in_public("{}", told);
  };
  return question;
}

}  // namespace volley
