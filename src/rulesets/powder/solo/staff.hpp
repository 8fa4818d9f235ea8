#pragma once

#include "volley/solo/staff.hpp"

namespace volley::powder {

extern const Tactician tactician;

}  // namespace volley::powder
