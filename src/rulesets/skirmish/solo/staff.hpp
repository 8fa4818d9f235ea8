#pragma once

#include "volley/solo/staff.hpp"

namespace volley::skirmish {

extern const Tactician tactician;

}  // namespace volley::skirmish
