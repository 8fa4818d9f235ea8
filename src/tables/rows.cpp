// The rows of a table that dice are thrown on.

#include <algorithm>
#include <map>

#include "volley/core/refusal.hpp"
#include "volley/odds/distribution.hpp"
#include "volley/tables/reader.hpp"

namespace volley {
namespace {

std::optional<int> total_in(std::string_view text) {
  const std::optional<std::int64_t> number = text == "00" ? 100 : whole_number(text);
  return number && *number > -Span::no_end && *number < Span::no_end ? std::optional(static_cast<int>(*number))
                                                                     : std::nullopt;
}

std::optional<Span> span_in(std::string key) {
  std::erase(key, ' ');
  key = fold(key);
  const std::string_view text = key;
  std::optional<int> from = total_in(text);
  std::optional<int> to = from;
  if (text.ends_with('+') || text.ends_with("ormore")) {
    from = total_in(text.substr(0, text.size() - (text.ends_with('+') ? 1 : 6)));
    to = Span::no_end;
  } else if (text.ends_with("orless")) {
    from = -Span::no_end;
    to = total_in(text.substr(0, text.size() - 6));
  } else if (const std::size_t dots = text.find(".."); dots != std::string_view::npos) {
    from = total_in(text.substr(0, dots));
    to = total_in(text.substr(dots + 2));
  } else if (const std::size_t dash = text.find('-', 1); dash != std::string_view::npos) {
    from = total_in(text.substr(0, dash));
    to = total_in(text.substr(dash + 1));
  }
  return from && to && *from <= *to ? std::optional(Span{*from, *to}) : std::nullopt;
}

struct Row {
  Span span;
  Reader value;
};

/// By the last total that each covers.
using Rows = std::map<int, Row>;

/// A total that the dice can show and no row covers. D66 has totals that need none.
std::optional<std::int64_t> first_gap(const Rows& rows, const Expression& dice) {
  std::int64_t next = dice.lowest();
  for (const auto& [last, row] : rows) {
    next = row.span.from <= next ? std::max<std::int64_t>(next, last + 1) : next;
  }
  if (next > dice.highest()) {
    return std::nullopt;
  }
  TypedFaces none;
  Budget budget;
  for (const Distribution::Entry& entry : distribution_of(dice, none, budget).entries) {
    const auto row = rows.lower_bound(static_cast<int>(entry.value));
    if (row == rows.end() || row->second.span.from > entry.value) {
      return entry.value;
    }
  }
  return std::nullopt;
}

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

  std::multimap<std::size_t, std::pair<std::string, Reader>> by_rank;
  for (const auto& entry : rows_key.entries()) {
    by_rank.emplace(rank_of(entry.second), entry);
  }
  Rows rows;
  for (const auto& [rank, written] : by_rank) {
    const auto& [key, value] = written;
    const std::optional<Span> span = span_in(key);
    if (!span) {
      value.reject(R"(a row's key must be its totals, lowest first: 4, 2-3, "-2..0", "7+" or "4 or less".)");
    }
    for (auto other = rows.lower_bound(span->from); other != rows.end() && other->second.span.from <= span->to;) {
      if (rank_of(other->second.value) == rank) {
        value.reject(formatted("this row overlaps row {}.", other->second.span.text()));
      }
      other = rows.erase(other);
    }
    rows.emplace(span->to, Row{*span, value});
  }
  if (const std::optional<std::int64_t> gap = first_gap(rows, thrown)) {
    (rank_of(dice_key) > rank_of(rows_key) ? dice_key : rows_key)
        .reject(formatted("there is a gap: {} can show {}, and no row covers that.", thrown.text(), *gap));
  }

  for (const auto& [last, row] : rows) {
    read(row.span, row.value);
  }
  list_table(name, [&] {
    RollTable<std::string> shown = {thrown, {}};
    for (const auto& [last, row] : rows) {
      shown.rows.push_back({row.span, shown_text(row.value)});
    }
    return shown;
  });
  return thrown;
}

}  // namespace volley
