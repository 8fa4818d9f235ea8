// Sentences about a game that several verbs share.
#pragma once

#include <string>
#include <vector>

#include "rulesets/skirmish/game/turn.hpp"
#include "volley/game/story.hpp"

namespace volley::skirmish {

/// Once he has taken it.
void tell_action(const Man& man, Drill action, Story& story);
void tell_failure(const Man& man, Story& story);
/// A kill is decisive, and any other harm a fact.
Narrative::Kind kind_of(Harm harm);
/// Whether this man was an NCO who is dead, and has left men to fall back.
bool shakes_squad(const Skirmish& game, int id);
/// What follows from his death, if so.
void tell_nco_death(const Skirmish& game, int id, Narrative& told);
std::string tell_withdrawal(const Skirmish& game, const std::vector<int>& squads);

// What the turn must wait for. Each is empty if there is nothing.
Objection witnesses_awaited(const Skirmish& game);
Objection fights_awaited(const Skirmish& game);
/// As a fact and a hint.
void tell_awaited(const Objection& awaited, Narrative& told);

}  // namespace volley::skirmish
