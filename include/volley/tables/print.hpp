#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "volley/core/document.hpp"
#include "volley/core/names.hpp"
#include "volley/dice/roll_table.hpp"

namespace volley {

/// A short table as one row of a page: its name, its dice, and "1 none, 2-3 wounded".
template <Named E>
Document::Row table_row(std::string_view name, const RollTable<E>& table) {
  std::string results;
  for (const auto& row : table.rows) {
    results.append(results.empty() ? "" : ", ").append(row.span.text()).append(" ").append(name_of(row.result));
  }
  return {std::string(name), table.dice.text(), results};
}

}  // namespace volley
