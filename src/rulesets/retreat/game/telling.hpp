// Sentences that several verbs and the status share.
#pragma once

#include <functional>
#include <string>

#include "rulesets/retreat/game/state.hpp"
#include "volley/referee/action.hpp"

namespace volley::retreat {

/// Empty while the game goes on.
std::string tell_ending(const Campaign& game);
/// "Halted: waiting for the Guard, 12" away. Then: 1 turn of searching."
std::string tell_halts(const Campaign& game);
/// How to give up a halt that might go on for ever. Empty if there is none.
std::string halt_hint(const Campaign& game);
/// What to type for the first question.
std::string how_to_answer(const Campaign& game);
std::string question_and_answers(const Campaign& game);

/// Gathers what one command tells. It notes what the game awaited before, so that only a change is told as news.
class Teller {
 public:
  explicit Teller(Campaign& game);

  Scene scene(Dice& dice) { return {*game_, dice, &story_}; }
  /// All that was told, with a line on what is now awaited.
  Narrative finish(const Dice& dice);

 private:
  Campaign* game_;
  Narrative story_;
  bool was_over_;
  bool was_fighting_;
  bool was_decided_;
  std::size_t questions_;
  std::string question_;
};

/// Runs `act` on the game, and returns what a `Teller` makes of it.
Narrative play_scene(Campaign& game, Dice& dice, FunctionRef<void(const Scene&)> act);
/// The same as a command with no result fields.
Action scene_action(Campaign& game, std::string heading, std::function<void(const Scene&)> act);
/// The same with a result, which odds can be estimated of: the change to `morale`.
Action road_action(Campaign& game, std::string heading, std::function<void(const Scene&)> act);
/// For what plays on in the open fight. Its result is a `Standing`.
Action fight_action(Campaign& game, std::string heading, std::function<void(const Scene&)> act);
std::vector<Stake> fight_stakes();

}  // namespace volley::retreat
