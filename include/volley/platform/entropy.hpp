#pragma once

#include <cstdint>

namespace volley {

/// A seed that nobody can foresee, under `seed_bound`.
std::uint64_t seed_from_system();

}  // namespace volley
