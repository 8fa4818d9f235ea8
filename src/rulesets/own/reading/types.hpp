#pragma once

#include "rulesets/own/rules/definition.hpp"
#include "volley/tables/reader.hpp"

namespace volley::own {

/// Gives the game its types, and a trait for each of their columns.
void read_types(const Reader& types, Definition& game);

}  // namespace volley::own
