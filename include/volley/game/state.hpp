#pragma once

#include "volley/core/function_ref.hpp"
#include "volley/core/tree.hpp"
#include "volley/game/game.hpp"

namespace volley {

// A game's fields as data.

/// Saving only reads the game. It is not const because one list of fields does both jobs.
Tree save_state(Game& game);
/// Throws `std::logic_error` for a wrong type or name, or an id of something that is not in the game.
void load_state(const Tree& saved, Game& game);

/// Changes every saved id of a unit, for a game that moves or removes units. An id that becomes none is dropped from a
/// list, and leaves an optional field empty; the game must first undo anything else that holds it.
void renumber_units(Game& game, FunctionRef<std::optional<UnitId>(UnitId)> renumbered);
/// The same for a unit that is erased, so that those after it move up.
void renumber_without(Game& game, UnitId erased);

/// The `state` of `status --json`: the listed fields, then `outcome`, `winner` and `due`.
Tree listed_state(const Game& game, const View& view);

}  // namespace volley
