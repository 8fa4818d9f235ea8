#include "volley/dice/roll_table.hpp"

#include <fmt/core.h>

namespace volley {

std::string Span::text() const {
  if (from == -no_end || to == no_end) {
    return to == no_end ? fmt::format("{}+", from) : fmt::format("{} or less", to);
  }
  return from == to ? std::to_string(from) : fmt::format("{}{}{}", from, from < 0 ? ".." : "-", to);
}

}  // namespace volley
