#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "volley/dice/dice.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley {

struct TableRequest {
  std::size_t table = 0;
  /// For each table of the set.
  std::vector<Modifiers> modifiers;
  /// The one column that is wanted, of a table that has several.
  std::optional<std::size_t> column{};
  /// What the player's dice came to in the first throw, before modifiers.
  std::optional<int> thrown{};
};

struct TableResult {
  /// The text with other tables' results filled in, and dice as they are written. There are odds for this.
  std::string outcome;
  /// With everything filled in.
  std::string text;
  /// The last throw on the table that was asked for, modifiers included, and the row that it read.
  int total = 0;
  Span row;
};

/// Sorts the outcomes of a table into the order of the rows that they come from.
class OutcomeOrder {
 public:
  OutcomeOrder(const OwnTables& tables, std::size_t table);

  [[nodiscard]] std::int64_t place_of(const std::string& outcome) const;

 private:
  /// By each row's text, as far as its first call.
  std::map<std::string, std::int64_t> places_;
};

/// Throws on a table, then for what its row holds, from left to right.
TableResult roll_on_table(const OwnTables& tables, const TableRequest& request, Dice& dice);

}  // namespace volley
