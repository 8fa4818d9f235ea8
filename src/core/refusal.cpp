#include "volley/core/refusal.hpp"

namespace volley {

void throw_refusal(Exit code, fmt::string_view message, fmt::format_args args) {
  throw Refusal(code, vformatted(message, args));
}

}  // namespace volley
