// Which row of a grid is its header, and which column holds the keys.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "tables/notes/draft.hpp"

namespace volley::notes {

using GridRows = std::span<const SheetRow>;

inline constexpr auto roll_words = named("roll", "rolls", "die", "dice", "throw", "die-roll", "dice-roll", "dr", "d");
inline constexpr auto number_words = named("", "no", "nr", "n", "number", "result", "score", "total", "range", "key");
inline constexpr auto index_words = named("", "id", "no", "nr", "index");
inline constexpr auto result_words =
    named("result", "results", "text", "entry", "entries", "name", "item", "outcome", "description", "effect", "value");

bool is_one_of(NameList words, std::string_view cell);
bool is_key(std::string_view cell);
bool opens_with_digit(std::string_view cell);

/// The dice that a header names. The whole of it may be notation such as "dice: 2d20kh|form".
DiceMention header_dice(std::string_view cell);
bool heads_rolls(const SheetRow& row, std::size_t column);

/// What the header says of the column that decides the row.
struct KeyColumn {
  enum class Kind { totals, bounds, weights };

  Kind kind = Kind::totals;
  std::size_t column = 0;
};

std::optional<KeyColumn> key_column_of(const SheetRow& header);

/// Where a table's header and body are. Any rows before them are titles.
struct Layout {
  std::optional<std::size_t> header;
  std::size_t body = 0;
  KeyColumn key{};
  /// The header says what the keys are.
  bool labelled = false;
};

/// Looks for a header with a key just below it, or for the first row that opens with a key.
std::optional<Layout> layout_of(GridRows rows);

/// Brings a table that is indented, on its side or a D66 square into the usual shape. There must be a row.
void straighten(std::vector<SheetRow>& rows);

}  // namespace volley::notes
