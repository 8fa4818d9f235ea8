// Sentences about a game that several verbs share.
#pragma once

#include <string>
#include <vector>

#include "rulesets/skirmish/turn.hpp"
#include "volley/referee/story.hpp"

namespace volley::skirmish {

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
