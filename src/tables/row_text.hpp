// What the text of a row asks for: dice, other tables, or more rolls on its own.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "tables/table_names.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley {

/// Where a row stands.
struct RowSetting {
  std::size_t table;
  const TableNames& names;
  /// Every table, with its columns but perhaps not yet its rows.
  std::span<const OwnTable> tables;
  const Reader& written;
};

/// A row in TOML, where every brace must mean something. If `literal`, "roll twice" is only text.
OwnRow read_toml_row(std::string_view text, const RowSetting& setting, bool literal);

/// A row from a page of notes, where all is text that is not plainly dice or a call. `note` is its file's stem.
OwnRow read_note_row(std::span<const std::string_view> cells, std::string_view note, const RowSetting& setting);

// These serve both.

/// The brace that closes the one at the start. Only the faces of a die, as in {d{0,1,1}}, may stand in braces within.
std::size_t closing_brace(std::string_view text);
void add_words(OwnRow& row, std::string_view words);
RowPart call_to(std::size_t table, const TableNames& names);
RowPart dice_part(const Expression& dice, const Reader& written);
/// Whether the whole text is "roll again", "reroll" or the like.
bool says_roll_again(std::string_view text);
/// If the text says to roll twice or three times on its own table, adds that to the end of the row.
void add_further_rolls(OwnRow& row, std::string_view text, std::size_t table);

}  // namespace volley
