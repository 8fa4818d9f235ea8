#pragma once

#include <string>

#include "volley/tables/rulebook.hpp"

namespace volley {

/// All the built-in topics, comments and all, as one house file that changes nothing.
std::string export_all(const Rulebook& book);

}  // namespace volley
