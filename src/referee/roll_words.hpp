#pragma once

#include <string_view>

#include "volley/dice/expression.hpp"

namespace volley {

/// Reads the words of `roll`, which may have come through a shell.
Expression read_roll(std::string_view typed);

}  // namespace volley
