// Where a game stands. All but the rule set itself ask here, since the players may have closed the game.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "volley/game/game.hpp"

namespace volley {

struct Assignment;

Overview overview_of(const Game& game);

/// With the units that were removed in mid-battle, each after the rest of its group.
Returns returns_of(const Game& game, const View& view);

/// All that can be named in a view: the players have no name for a unit that they cannot see.
Directory names_in_view(const Game& game, const View& view);

/// One screen, on which the quietest units are folded away until the rest fit.
Document status_in_brief(const Game& game, const View& view);
/// With a row for every unit.
Document status_in_full(const Game& game, const View& view);
/// Only the units named, and all the values of a lone unit or group.
Document status_of(const Game& game, const View& view, const Directory& names, std::span<const Name* const> named);

/// The values that the fields' view may see, by the keys that `set` takes.
std::vector<Assignment> values_of(const Fields& fields, const Directory& names);

/// "b1 to b4, b7 and 12 more", for a list that must stay short however large the game is.
std::string listed_briefly(const std::vector<std::string>& names, std::size_t most = 6);

}  // namespace volley
