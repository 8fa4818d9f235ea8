#include "volley/dice/roll_table.hpp"

#include <fmt/core.h>

namespace volley {

std::string Span::text() const {
  return from == to ? std::to_string(from) : fmt::format("{}{}{}", from, from < 0 ? ".." : "-", to);
}

}  // namespace volley
