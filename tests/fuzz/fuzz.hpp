#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "volley/core/refusal.hpp"

/// Each target defines this. A refusal is a right answer to bad input; anything else that escapes is a finding.
void try_input(std::string_view input);

inline void expect(bool holds) {
  if (!holds) {
    std::abort();
  }
}
