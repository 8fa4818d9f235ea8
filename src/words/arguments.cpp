#include "volley/words/arguments.hpp"

#include "volley/core/refusal.hpp"

namespace volley {

void Arguments::add_target(const Name& target) {
  other.all.push_back(
      {.word = vocabulary_->find(Role::other, Word::Kind::unit), .spelling = target.full, .name = &target});
}

void Arguments::forbid_unless_forced(const Objection& objection) {
  if (!objection || (objection.untimely && odds)) {
    return;
  }
  if (!force) {
    forbid("{}{}{} The umpire can allow it with --force.", objection.reason(), objection.cure.empty() ? "" : " ",
           objection.cure);
  }
  remarks_.push_back("Forced by the umpire: " + objection.reason());
  overruled_.push_back(remarks_.back());
}

std::vector<std::string> Arguments::remarks() const {
  std::vector<std::string> all = remarks_;
  for (const Words* role : {&own, &other}) {
    for (const Words::Typed& typed : role->all) {
      if (!typed.used && typed.word->kind == Word::Kind::umpire) {
        refuse("The modifier {} has no roll to change: with these words that side rolls nothing. Leave it out.",
               typed.spelling);
      }
      if (!typed.used) {
        all.push_back(formatted("\"{}\" changes nothing here.", typed.spelling));
      }
    }
  }
  if (force && overruled_.empty()) {
    all.emplace_back("--force changes nothing here.");
  }
  return all;
}

Objection first_of(std::initializer_list<Objection> objections) {
  for (const Objection& objection : objections) {
    if (objection) {
      return objection;
    }
  }
  return {};
}

std::string with_words(std::string_view heading, const Arguments& args) {
  const std::string own = args.own.spelled();
  const std::string other = args.other.spelled();
  std::string text(heading);
  text.append(own.empty() ? "" : ", ").append(own);
  return other.empty() ? text : text.append(" vs ").append(other);
}

}  // namespace volley
