#include "volley/referee/question.hpp"

namespace volley {

Question bookkeeping(std::string heading, std::function<std::string(Dice&)> act) {
  Question made;
  made.heading = std::move(heading);
  made.resolve = [act = std::move(act)](Dice& dice, Verdict& verdict) { verdict.summary = act(dice); };
  return made;
}

Question looking(Question question) {
  question.looks = true;
  return question;
}

Question secret(Question question, std::string told) {
  question.resolve = [resolve = std::move(question.resolve), told = std::move(told)](Dice& dice, Verdict& verdict) {
    resolve(dice, verdict);
    verdict.told = told;
  };
  return question;
}

}  // namespace volley
