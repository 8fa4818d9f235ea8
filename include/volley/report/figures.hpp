#pragma once

#include <cstddef>
#include <string>

namespace volley {

/// "41.7%". Only 0 is "0%" and only 1 is "100%".
std::string percent(double share);

/// A bar for a share of `columns`, in eighths of a column.
std::string bar(double share, std::size_t columns);

}  // namespace volley
