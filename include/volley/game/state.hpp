#pragma once

#include "volley/core/tree.hpp"
#include "volley/game/game.hpp"

namespace volley {

// A game's fields as data.

/// Saving only reads the game. It is not const because one list of fields does both jobs.
Tree save_state(Game& game);
/// Throws `std::logic_error` for a wrong type or name, or an id of something that is not in the game.
void load_state(const Tree& saved, Game& game);

/// The `state` of `status --json`: the listed fields, then `outcome`, `winner` and `due`.
Tree listed_state(const Game& game, const View& view);

}  // namespace volley
