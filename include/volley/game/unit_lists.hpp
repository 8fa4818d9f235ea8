// A game's units, listed from their fields.
#pragma once

#include <span>
#include <vector>

#include "volley/game/game.hpp"
#include "volley/game/roster_shape.hpp"

namespace volley {

/// A header, and a row of values for each unit of those `named`, or else for all that the view has.
std::vector<Document::Row> unit_rows(const Game& game, const View& view, const RosterShape& shape,
                                     std::span<const Name* const> named);

/// A card for each unit that is still in the game.
Document unit_cards(const Game& game, const RosterShape& shape);

}  // namespace volley
