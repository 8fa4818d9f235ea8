#pragma once

#include <optional>

#include "volley/tables/reader.hpp"

namespace volley {

/// The user's own tables, under `[tables]` in house files.
class OwnTables {
 public:
  explicit OwnTables(const std::optional<Reader>& /*tables*/) {}
};

}  // namespace volley
