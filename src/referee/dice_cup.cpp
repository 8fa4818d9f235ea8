#include "volley/referee/dice_cup.hpp"

#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/dice/roller.hpp"

namespace volley {

TypedFaces typed_faces(const Command& command) {
  TypedFaces typed;
  if (const std::string* faces = command.value(Option::dice)) {
    typed.add(*faces);
  }
  return typed;
}

DiceCup::DiceCup(const Command& command, bool all_mine)
    : typed(typed_faces(command)),
      verb_(command.verb),
      players_own_(all_mine || command.has(Option::dice)),
      roll_rest_(command.has(Option::roll_rest)),
      idle_roll_rest_(command.typed(Option::roll_rest) && !players_own_) {}

Result DiceCup::resolve(Action action, Generator& generator) {
  working = {};
  working.steps.reserve(4);
  typed.seek(0);
  Generator moved_on = generator;
  Roller dice(moved_on, &working);
  Answers left = answers;
  if (players_own_) {
    who = action.who;
    dice.use(typed, roll_rest_ && !offered, &left);
  }
  if (idle_roll_rest_) {
    action.remarks.emplace_back("--roll-rest changes nothing without --dice.");
  }
  Verdict verdict;
  verdict.record.fields.reserve(action.blank.fields.size());
  action.resolve(dice, verdict);
  typed.check_all_used();
  if (offered) {
    refuse("\"{}\" throws no dice now, so \"{}\" has no use.", verb_, *offered);
  }
  for (const auto& [label, spare] : left) {
    if (const int count = spare.dice_given(1); count > 0) {
      action.remarks.push_back(formatted("Not needed: the last {} given for \"{}\".", count, label));
    }
  }
  generator = moved_on;
  return {{verb_, std::move(action.heading), std::move(action.remarks), std::move(working),
           std::move(verdict.narrative), action.brief, action.tells_itself},
          std::move(verdict.record)};
}

}  // namespace volley
