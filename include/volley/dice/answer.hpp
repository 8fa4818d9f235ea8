#pragma once

#include <string_view>

#include "volley/dice/roller.hpp"
#include "volley/dice/typed_faces.hpp"

namespace volley {

/// Whether a line could be the answer to a request for dice, as against a command.
bool is_about_dice(std::string_view line);
/// The same for a known die, whose faces may begin with a sign.
bool is_about_dice(std::string_view line, const Die& die);

/// Reads what a player says to a request: faces, which may run on (`452`), totals, or a result. A reading that fills
/// the request is preferred. Refuses an answer that could be either, or that is more than was asked for.
TypedFaces read_answer(std::string_view answer, const MoreDice& wanted);

}  // namespace volley
