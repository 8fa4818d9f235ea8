#pragma once

#include "volley/dice/die.hpp"

namespace volley {

/// Refuses a total that so many of these dice cannot come to.
void check_total(const Die& die, int count, int total);

}  // namespace volley
