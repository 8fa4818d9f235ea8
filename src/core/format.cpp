#define FMT_HEADER_ONLY
#include "volley/core/format.hpp"

#include <fmt/format.h>

namespace volley {

std::string vformatted(fmt::string_view text, fmt::format_args values) { return fmt::vformat(text, values); }

}  // namespace volley
