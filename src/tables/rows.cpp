// The rows of a table that dice are thrown on.

#include <algorithm>

#include "tables/row_keys.hpp"
#include "volley/tables/reader.hpp"

namespace volley {
namespace {

std::string shown_text(const Reader& row) {
  if (row.is_table()) {
    return row.text_or("text");
  }
  return row.is_text() ? row.text() : std::to_string(row.number());
}

}  // namespace

Expression Reader::read_rows(std::string_view name, FunctionRef<void(Span, const Reader&)> read) const {
  const Reader dice_key = (*this)["dice"];
  Expression thrown = dice_key.dice(-limits::faces, limits::faces);
  const Reader rows_key = (*this)["rows"];
  const auto rank_of = [](const Reader& reader) { return reader.layers_.back().rank; };

  std::vector<KeyedRow> written;
  for (auto& [key, value] : rows_key.entries()) {
    const std::size_t rank = rank_of(value);
    written.push_back({std::move(key), std::move(value), rank});
  }
  std::ranges::stable_sort(written, {}, &KeyedRow::rank);
  const std::vector<PlacedRow> rows =
      place_rows(thrown, written, rank_of(dice_key) > rank_of(rows_key) ? &dice_key : &rows_key);

  for (const PlacedRow& row : rows) {
    read(row.span, written[row.written].value);
  }
  list_table(name, [&] {
    RollTable<std::string> shown = {thrown, {}};
    for (const PlacedRow& row : rows) {
      shown.rows.push_back({row.span, shown_text(written[row.written].value)});
    }
    return shown;
  });
  return thrown;
}

}  // namespace volley
