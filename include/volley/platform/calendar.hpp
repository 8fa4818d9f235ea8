#pragma once

#include <cstdint>
#include <string>

namespace volley {

/// The day in the user's time zone, as "2026-03-14". `now` is seconds since 1970.
std::string local_date(std::int64_t now);

}  // namespace volley
