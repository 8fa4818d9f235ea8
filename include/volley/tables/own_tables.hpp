// A user's own table, in a house file. Braces in a row hold dice, or the name of another table to roll on:
//
//   [tables.weather]
//   dice = "2d6"
//   modifiers = { winter = -2 }
//   rows = { "4 or less" = "Rain for {d3} turns. {wind}", 5-11 = "Fair.", 12 = "roll again" }
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/dice/roll_table.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// A piece of a row's text.
struct RowPart {
  enum class Kind { words, dice, table };

  Kind kind = Kind::words;
  /// How it reads when it is not rolled: the words, "2D6", "{wind}".
  std::string text;
  Expression dice{};
  std::size_t table = 0;
  /// The table called can come back to this one, so there is no end to the texts that it may give.
  bool comes_back = false;
};

struct OwnRow {
  std::vector<RowPart> parts;

  /// The table that it passes on to, if it does nothing else. "Roll again" passes on to its own.
  [[nodiscard]] std::optional<std::size_t> passes_to() const;
};

struct OwnTable {
  std::string name;
  std::string about;
  ModifierTable<> modifiers;
  RollTable<OwnRow> rows;
  /// Each table that its rows name, once.
  std::vector<std::size_t> calls;
};

/// The user's own tables, under `[tables]` in house files. Every one of them can finish, within the limit on levels.
class OwnTables {
 public:
  explicit OwnTables(const std::optional<Reader>& tables);
  /// Just one table, whose text is only words.
  OwnTables(std::string_view name, const RollTable<std::string>& table);

  [[nodiscard]] const std::vector<OwnTable>& all() const { return tables_; }
  /// `table`, and every table that it can lead to.
  [[nodiscard]] std::vector<std::size_t> reached_from(std::size_t table) const;
  /// Of the tables `among`, one that can never finish when each has this much added to its dice.
  [[nodiscard]] std::optional<std::size_t> endless(std::span<const std::size_t> among,
                                                   std::span<const int> added) const;
  /// A number that sorts outcomes into the order of the rows that they come from.
  [[nodiscard]] std::int64_t place_of(const std::string& outcome) const;

 private:
  void link(std::span<const Reader> written);
  void number_rows();

  std::vector<OwnTable> tables_;
  /// By each row's text, as far as its first call.
  std::map<std::string, std::int64_t> places_;
};

}  // namespace volley
