#pragma once

#include <string>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/dice/dice.hpp"
#include "volley/game/narrative.hpp"

namespace volley {

/// The record of what the referee does when it plays: each command as it would be typed, and what came of it.
class Minutes {
 public:
  /// What the screen gets. Unless that is `none`, a battle report gets every command.
  enum class Detail { none, each_turn, each_command };

  /// Nothing is told unless the dice are recording. `commands`, if given, gets each line.
  explicit Minutes(Dice& dice, Detail detail = Detail::each_turn, std::vector<std::string>* commands = nullptr)
      : dice_(&dice), detail_(dice.recording() ? detail : Detail::none), commands_(commands) {}

  /// Call it just before each verb's rule. Returns the narrative for the verb to tell into, which lasts until the next.
  Narrative& type(FunctionRef<std::string()> command) {
    ++typed_;
    return tells() || commands_ != nullptr ? write(command()) : mute_;
  }
  /// The narrative of the last command.
  Narrative& last() { return tells() ? last_ : mute_; }
  /// For what is no command, and is always shown: why the referee has stopped, or how a fight ended.
  Narrative& aside();
  /// Closes a turn, for the screen's line about it.
  void end_turn(int turn);

  [[nodiscard]] int typed() const { return typed_; }
  Narrative told() &&;

 private:
  [[nodiscard]] bool tells() const { return detail_ != Detail::none; }
  Narrative& write(std::string command);
  void file_last();

  Dice* dice_;
  Detail detail_;
  std::vector<std::string>* commands_;
  int typed_ = 0;
  Narrative mute_ = Narrative::mute();
  std::string command_;
  Narrative last_;
  Narrative told_;
  /// What the present turn turns on.
  std::vector<Narrative::Part> events_;
};

}  // namespace volley
