#include "tables/row_keys.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "volley/core/refusal.hpp"
#include "volley/odds/distribution.hpp"

namespace volley {
namespace {

/// Words or signs that leave one end of a span open, without their spaces.
struct OpenEnd {
  std::string_view before;
  std::string_view after;
  bool upward = false;
  /// 1 if the number itself is left out.
  int beyond = 0;
};

constexpr auto open_ends = std::to_array<OpenEnd>({
    {"", "+", true},         {"", "ormore", true},    {"", "orhigher", true}, {"", "orabove", true},
    {"", "orgreater", true}, {"", "orover", true},    {"", "andup", true},    {"", "andover", true},
    {"", "andabove", true},  {">=", "", true},        {"≥", "", true},        {">", "", true, 1},
    {"over", "", true, 1},   {"", "-", false},        {"", "orless", false},  {"", "orlower", false},
    {"", "orbelow", false},  {"", "orunder", false},  {"", "orfewer", false}, {"", "andunder", false},
    {"", "andbelow", false}, {"<=", "", false},       {"≤", "", false},       {"upto", "", false},
    {"<", "", false, 1},     {"under", "", false, 1},
});

std::optional<int> total_in(std::string_view text) {
  const std::optional<std::int64_t> number = text == "00" ? 100 : whole_number(text);
  const int bound = Span::no_end - 1;
  return number && *number > -bound && *number < bound ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<Span> span_between(std::string_view first, std::string_view last) {
  std::optional<int> from = total_in(first);
  std::optional<int> to = total_in(last);
  if (!from || !to) {
    return std::nullopt;
  }
  if (first == "00" && *to < 100) {
    from = 0;
  }
  // "9-0" and "991-000" end on the face that is marked with noughts.
  if (*to == 0 && *from > 0) {
    for (to = 10; *to < *from;) {
      *to *= 10;
    }
  }
  return *from <= *to ? std::optional(Span{*from, *to}) : std::nullopt;
}

std::optional<Span> span_in(std::string_view text) {
  if (const std::optional<int> total = total_in(text)) {
    return Span{*total, *total};
  }
  for (const std::string_view between : {"-", "..", "to", "--", "~"}) {
    if (const std::size_t at = text.find(between, 1); at != std::string_view::npos) {
      if (const std::optional<Span> span = span_between(text.substr(0, at), text.substr(at + between.size()))) {
        return span;
      }
    }
  }
  for (const OpenEnd& end : open_ends) {
    if (text.starts_with(end.before) && text.ends_with(end.after)) {
      const std::size_t digits = text.size() - end.before.size() - end.after.size();
      if (const std::optional<int> total = total_in(text.substr(end.before.size(), digits))) {
        return end.upward ? Span{*total + end.beyond, Span::no_end} : Span{-Span::no_end, *total - end.beyond};
      }
    }
  }
  return std::nullopt;
}

void replace_all(std::string& text, std::string_view old, std::string_view with) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size()) {
    text.replace(at, old.size(), with);
  }
}

/// By the last total that each covers.
using RowsByEnd = std::map<int, PlacedRow>;

/// A total that the dice can show and no row covers. D66 has totals that need none.
std::optional<std::int64_t> first_gap(const RowsByEnd& rows, const Expression& dice) {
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

[[noreturn]] void reject_key(const KeyedRow& row) {
  constexpr auto months = named("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
  const std::string folded = fold(row.key);
  const bool is_date = split(folded, '/').size() == 3 || split(folded, '-').size() == 3 ||
                       std::ranges::any_of(months, [&](auto month) { return folded.find(month) != std::string::npos; });
  row.value.reject(
      formatted(R"(a row's key must be its totals, lowest first: 4, 2-3, "-2..0", "7+" or "4 or less", not "{}".{})",
                row.key, is_date ? " If a spreadsheet made a date of it, format the column as text." : ""));
}

}  // namespace

std::vector<Span> spans_in(std::string_view key) {
  constexpr std::size_t longest_key = 1'000;
  if (key.size() > longest_key ||
      std::ranges::none_of(key, [](char letter) { return letter >= '0' && letter <= '9'; })) {
    return {};
  }
  // Most cells of text end here. Only "over", "under" and "up to" come before a number.
  constexpr std::string_view other_letters = "abcdefghijklmnpqrstvwxyzABCDEFGHIJKLMNPQRSTVWXYZ";
  if (other_letters.find(key[0]) != std::string_view::npos) {
    return {};
  }
  if (const std::optional<Span> span = span_in(key)) {
    return {*span};
  }
  std::string text(key);
  for (const std::string_view space : {" ", "\u00a0", "\u2009", "\u202f"}) {
    replace_all(text, space, "");
  }
  text = fold(text);
  if (text.ends_with('.') || text.ends_with(')') || text.ends_with(':')) {
    text.pop_back();
  }
  // A spreadsheet may write 4 as 4.0.
  if (text.ends_with(".0") && !text.ends_with("..0")) {
    text.erase(text.size() - 2);
  }
  replace_all(text, "1,000", "1000");
  if (const std::optional<Span> span = span_in(text)) {
    return {*span};
  }
  for (const std::string_view between : {",or", "or", "&"}) {
    replace_all(text, between, ",");
  }
  std::vector<Span> spans;
  for (const std::string_view part : split(text, ',')) {
    // In "9,0" the 0 is the ten.
    const std::optional<Span> span =
        part == "0" && !spans.empty() && spans.back().to > 0 ? Span{10, 10} : span_in(part);
    if (!span || (!spans.empty() && span->from <= spans.back().to)) {
      return {};
    }
    if (!spans.empty() && span->from == spans.back().to + 1) {
      spans.back().to = span->to;
    } else {
      spans.push_back(*span);
    }
  }
  return spans;
}

Zero meaning_of_zero(const Expression& dice, std::span<const KeyedRow> rows) {
  const std::int64_t top = dice.highest();
  const bool has_such_a_face = dice.dice() == 1 && dice.lowest() == 1 && (top == 10 || top == 100 || top == 1000);
  const auto may_be_zero = [](const KeyedRow& row) { return row.key.starts_with('0'); };
  if (!has_such_a_face || std::ranges::none_of(rows, may_be_zero)) {
    return Zero::plain;
  }
  Zero zero = Zero::plain;
  for (const KeyedRow& row : rows) {
    for (const Span span : spans_in(row.key)) {
      if (span.from <= top && top <= span.to) {
        return Zero::plain;
      }
      if (span.from == 0) {
        zero = span.to > 0 || &row == &rows.front() ? Zero::lowest : Zero::highest;
      }
    }
  }
  return zero;
}

std::vector<PlacedRow> place_rows(const Expression& dice, std::span<const KeyedRow> rows, const Reader* whole) {
  RowsByEnd placed;
  for (std::size_t written = 0; written < rows.size(); ++written) {
    const KeyedRow& row = rows[written];
    const std::vector<Span> spans = spans_in(row.key);
    if (spans.empty()) {
      reject_key(row);
    }
    for (const Span span : spans) {
      auto other = placed.lower_bound(span.from);
      while (other != placed.end() && other->second.span.from <= span.to) {
        if (rows[other->second.written].rank == row.rank) {
          row.value.reject(formatted("this row overlaps row {}.", other->second.span.text()));
        }
        other = placed.erase(other);
      }
      placed.emplace(span.to, PlacedRow{span, written});
    }
  }
  const Zero zero = meaning_of_zero(dice, rows);
  if (const auto nought = placed.lower_bound(0);
      zero != Zero::plain && nought != placed.end() && nought->second.span.from == 0) {
    const auto top = static_cast<int>(dice.highest());
    placed.emplace(top, PlacedRow{{top, top}, nought->second.written});
    if (zero == Zero::highest) {
      placed.erase(nought);
    }
  }
  if (const std::optional<std::int64_t> gap = first_gap(placed, dice)) {
    if (whole == nullptr) {
      const auto after = placed.lower_bound(static_cast<int>(*gap));
      whole = &rows[after == placed.end() ? rows.size() - 1 : after->second.written].value;
    }
    whole->reject(formatted("there is a gap: {} can show {}, and no row covers that.", dice.text(), *gap));
  }
  std::vector<PlacedRow> in_order;
  in_order.reserve(placed.size());
  for (const auto& [last, row] : placed) {
    in_order.push_back(row);
  }
  return in_order;
}

int faces_for(int chances) {
  const bool reads_as_digits = chances > 6 && std::to_string(chances).find_first_not_of('6') == std::string::npos;
  return reads_as_digits ? chances + 1 : chances;
}

}  // namespace volley
