#include "volley/dice/roll_table.hpp"

#include "volley/core/format.hpp"

namespace volley {

std::string Span::text() const {
  if (from == -no_end || to == no_end) {
    return to == no_end ? formatted("{}+", from) : formatted("{} or less", to);
  }
  return from == to ? std::to_string(from) : formatted("{}{}{}", from, from < 0 ? ".." : "-", to);
}

}  // namespace volley
