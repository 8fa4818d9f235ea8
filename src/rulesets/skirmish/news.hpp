// Sentences about a game that several verbs share.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "rulesets/skirmish/turn.hpp"

namespace volley::skirmish {

/// Sentences about several men, with those of whom the same is said in one.
class Story {
 public:
  /// `one` follows one name, and `many` a list of them.
  void add(const Man& man, std::string one, std::string many);
  void add(std::string sentences) { parts_.push_back({{}, std::move(sentences), {}}); }
  [[nodiscard]] std::string text() const;

 private:
  struct Part {
    std::vector<std::string> names;
    std::string one;
    std::string many;
  };

  std::vector<Part> parts_;
};

/// Once he has taken it.
void tell_action(const Man& man, Action action, Story& story);
void tell_failure(const Man& man, Story& story);
/// What follows from this man's death if he was a leader, after a space.
std::string tell_death(const Skirmish& game, int id);
std::string tell_withdrawal(const Skirmish& game, const std::vector<int>& squads);
std::string ask_for_witnesses(const Skirmish& game, int officer);
/// The pairs in contact that have still to fight this turn, after a space.
std::string tell_contacts(const Skirmish& game);

}  // namespace volley::skirmish
