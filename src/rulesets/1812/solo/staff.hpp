#pragma once

#include "volley/solo/staff.hpp"

namespace volley::war1812 {

extern const Tactician tactician;

}  // namespace volley::war1812
