// A game's returns, set out for the head of its report.
#pragma once

#include <string>

#include "volley/core/document.hpp"
#include "volley/game/returns.hpp"

namespace volley {

/// "Losses: France, 3 of 8 units; Russia, none."
std::string toll(const Returns& returns);
/// A heading and a table for each side.
Document orders_of_battle(const Returns& returns);
/// The same, of those that came to harm. Empty if none did.
Document losses_by_unit(const Returns& returns);

}  // namespace volley
