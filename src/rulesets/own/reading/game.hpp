#pragma once

#include "rulesets/own/rules/definition.hpp"
#include "volley/tables/reader.hpp"

namespace volley::own {

/// The only format so far. A file of an older one must always load, and mean what it meant.
inline constexpr int file_format = 1;

/// Notes every mistake that it can find. If there are any, what it returns is not fit for use.
Definition read_game(const Reader& file);

}  // namespace volley::own
