#pragma once

#include <vector>

#include "volley/game/game.hpp"
#include "volley/words/arguments.hpp"

namespace volley {

/// What the game lists as due, with the compulsory commands first.
std::vector<Due> due_in_order(const Game& game, const View& view);

/// Why the turn cannot go on: all that is compulsory and `awaited`, and the command to start with. Empty if nothing is.
Objection what_is_awaited(const std::vector<Due>& due);

/// A name as one word, for the prompt or a shell: with dashes for spaces, and in quotes if it has other marks.
std::string typed_name(const std::string& name);

}  // namespace volley
