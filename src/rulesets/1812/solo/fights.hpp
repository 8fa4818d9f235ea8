#pragma once

#include "rulesets/1812/solo/post.hpp"

namespace volley::war1812 {

/// Makes the choices of the referee's stands that are cornered, make a last stand or have tied. False if the game
/// still waits, for a choice of the player's.
bool settle_plights(Post& post);
/// Fights its charges, and the locked rounds of the fights that the player did not begin.
void fight_all(Post& post);
/// One round, with the supports that the line gives to each.
void fight_with(Post& post, UnitId id, UnitId foe);

}  // namespace volley::war1812
