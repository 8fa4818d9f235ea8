#pragma once

#include <string>

#include "volley/dice/need.hpp"

namespace volley {

/// "need 6+ (5+, -1 a man short)": first what the bare dice must show, then how that came about.
std::string need_text(const Need& need);

}  // namespace volley
