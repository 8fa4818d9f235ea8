#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace volley {

/// "41.7%". Only 0 is "0%" and only 1 is "100%".
std::string percent(double share);

/// A bar for a share of `columns`, in eighths of a column.
std::string bar(double share, std::size_t columns);

/// How many eighths a `bar` is long; 0 for any other text.
std::size_t eighths_in(std::string_view text);

}  // namespace volley
