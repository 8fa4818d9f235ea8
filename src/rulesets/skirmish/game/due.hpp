#pragma once

#include "rulesets/skirmish/game/objections.hpp"

namespace volley::skirmish {

/// The fight that this contact has still to have this turn, with a man who can attack first. Two men who have both lost
/// the turn have none.
std::optional<Pair> fight_due(const Skirmish& game, Pair contact);
/// All such fights, to remind the players. Empty if there are none.
Objection fights_awaited(const Skirmish& game);

}  // namespace volley::skirmish
