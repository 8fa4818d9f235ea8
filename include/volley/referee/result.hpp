#pragma once

#include <cstdint>

#include "volley/core/record.hpp"
#include "volley/referee/account.hpp"

namespace volley {

/// What came of one command.
struct Result {
  Account account;
  Record record;
  /// Its number in a game's log. 0 if it was not logged.
  std::int64_t entry = 0;
};

}  // namespace volley
