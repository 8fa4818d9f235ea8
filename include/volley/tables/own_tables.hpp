// A user's own table, in a house file. Braces in a row hold dice, or the name of another table to roll on:
//
//   [tables.weather]
//   dice = "2d6"
//   modifiers = { winter = -2 }
//   rows = { "4 or less" = "Rain for {d3} turns. {wind}", 5-11 = "Fair.", 12 = "roll again" }
//
// Tables in Markdown, CSV and plain text come here too, by way of src/tables/notes/outline.hpp.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/dice/roll_table.hpp"
#include "volley/tables/files.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// A piece of a row's text.
struct RowPart {
  /// `several` is "roll twice", on the row's own table. A `remark` is for the working, and no part of the result.
  enum class Kind { words, dice, table, several, remark };

  Kind kind = Kind::words;
  /// How it reads when it is not rolled: the words, "2D6", "{wind}".
  std::string text;
  Expression dice{};
  std::size_t table = 0;
  /// The table called can come back to this one, so there is no end to the texts that it may give.
  bool comes_back = false;
  /// For `several`: how many rolls, and whether one that lands on such a row is thrown again.
  int times = 1;
  bool only_once = false;
  /// In a row of several columns, the one that it stands in. Labels stand in none.
  std::optional<std::size_t> column{};
  /// The one column of the table called that is wanted.
  std::optional<std::size_t> wanted{};

  [[nodiscard]] bool calls() const { return kind == Kind::table || kind == Kind::several; }
};

struct OwnRow {
  std::vector<RowPart> parts;
  bool has_columns = false;

  /// The table that it passes on to, if it does nothing else. "Roll again" passes on to its own.
  [[nodiscard]] std::optional<std::size_t> passes_to() const;
  [[nodiscard]] bool rolls_several() const { return !parts.empty() && parts.back().kind == RowPart::Kind::several; }
};

struct OwnTable {
  std::string name;
  std::string about;
  ModifierTable<> modifiers;
  RollTable<OwnRow> rows;
  /// Each table that its rows name, once.
  std::vector<std::size_t> calls;
  /// Its file and line, if it is not from TOML.
  std::string place{};
  /// The headings of its columns, if it has several.
  std::vector<std::string> columns{};
  /// What was taken for granted in reading it.
  std::vector<std::string> remarks{};
  /// Its rows begin at 0 or 00, so the highest face of its die is the lowest total.
  bool counts_from_zero = false;

  [[nodiscard]] std::optional<std::size_t> column_named(std::string_view typed) const;
};

/// The user's own tables, under `[tables]` in house files. Every one of them can finish, within the limit on levels.
class OwnTables {
 public:
  /// A table or list in a page of notes that was not taken for a roll table.
  struct PassedOver {
    std::string name;
    std::string place;
    std::string cause;
  };

  /// In the tables with the keys `literal`, "roll twice" is only text.
  explicit OwnTables(const std::optional<Reader>& tables, const std::set<std::string>& literal = {});
  /// Just one table, whose text is only words.
  OwnTables(std::string_view name, const RollTable<std::string>& table);

  [[nodiscard]] const std::vector<OwnTable>& all() const { return tables_; }
  [[nodiscard]] const std::vector<PassedOver>& passed_over() const { return passed_over_; }
  /// By its name or another that fits only it, such as its file's, with any punctuation.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view typed) const;
  [[nodiscard]] const PassedOver* find_passed_over(std::string_view typed) const;
  /// `table`, and every table that it can lead to.
  [[nodiscard]] std::vector<std::size_t> reached_from(std::size_t table) const;
  /// Of the tables `among`, one that can never finish when each has this much added to its dice.
  [[nodiscard]] std::optional<std::size_t> endless(std::span<const std::size_t> among,
                                                   std::span<const int> added) const;

 private:
  void link(std::span<const Reader> written);

  std::vector<OwnTable> tables_;
  std::vector<PassedOver> passed_over_;
  std::map<std::string, std::size_t> by_name_;
};

/// Whether a house file is in TOML, whatever its name, as against a page of tables in another form.
bool is_toml_house_file(const Source& source);

}  // namespace volley
