#include "report/chart_rows.hpp"

#include <algorithm>
#include <numeric>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr std::size_t most_rows = 100;
constexpr std::uint64_t most_bands = 50;
/// A tail is the rows at one end that come once in so many between them.
constexpr int tail_share = 10'000;

using Rows = std::span<const Spread::Row>;

ChartRow gathered(Rows rows, bool has_bar) {
  ChartRow made = {values_text(rows.front()), 0, has_bar};
  if (rows.size() > 1) {
    made.label += ".." + values_text(rows.back());
  }
  for (const Spread::Row& row : rows) {
    made.weight += row.weight;
  }
  return made;
}

/// How many rows from `first` on make a tail. It is 0 if folding them would save nothing.
template <class Iterator>
std::size_t tail_size(Iterator first, const mpz_class& total) {
  const mpz_class most = total / tail_share;
  std::size_t size = 0;
  for (mpz_class weight = first->weight; weight <= most; weight += (++first)->weight) {
    ++size;
  }
  return size > 1 ? size : 0;
}

/// How far a row's count lies above another's. The two may be further apart than a signed number can hold.
std::uint64_t above(const Spread::Row& row, const Spread::Row& base) {
  return static_cast<std::uint64_t>(row.values[0].number) - static_cast<std::uint64_t>(base.values[0].number);
}

void add_bands(std::vector<ChartRow>& chart, Rows rows) {
  const Spread::Row& base = rows.front();
  const std::uint64_t width = rows.size() <= most_rows ? 1 : (above(rows.back(), base) / most_bands) + 1;
  while (!rows.empty()) {
    std::size_t size = 1;
    while (size < rows.size() && above(rows[size], base) / width == above(rows[0], base) / width) {
      ++size;
    }
    chart.push_back(gathered(rows.first(size), true));
    rows = rows.subspan(size);
  }
}

}  // namespace

std::string values_text(const Spread::Row& row) {
  std::vector<std::string> parts;
  parts.reserve(row.values.size());
  for (const Value& value : row.values) {
    if (value.kind == Value::Kind::flag) {
      parts.emplace_back(value.number != 0 ? "yes" : "no");
    } else {
      parts.push_back(value.bare());
    }
  }
  return join(parts);
}

std::vector<ChartRow> in_bands(const Spread& spread) {
  const Rows rows = spread.rows;
  const bool is_long = rows.size() > most_rows;
  const std::size_t low = is_long ? tail_size(rows.begin(), spread.total) : 0;
  const std::size_t high = is_long ? tail_size(rows.rbegin(), spread.total) : 0;
  std::vector<ChartRow> chart;
  if (low > 0) {
    chart.push_back(gathered(rows.first(low), false));
  }
  add_bands(chart, rows.subspan(low, rows.size() - low - high));
  if (high > 0) {
    chart.push_back(gathered(rows.last(high), false));
  }
  return chart;
}

std::vector<ChartRow> likeliest_rows(const Spread& spread) {
  std::vector<std::size_t> shown(spread.rows.size());
  std::iota(shown.begin(), shown.end(), 0);
  if (shown.size() > 2 * most_rows) {
    std::ranges::nth_element(shown, shown.begin() + most_rows, [&](std::size_t one, std::size_t other) {
      const int order = cmp(spread.rows[one].weight, spread.rows[other].weight);
      return order == 0 ? one < other : order > 0;
    });
    shown.resize(most_rows);
    std::ranges::sort(shown);
  }
  std::vector<ChartRow> chart;
  mpz_class rest = spread.total;
  for (const std::size_t place : shown) {
    chart.push_back({values_text(spread.rows[place]), spread.rows[place].weight});
    rest -= spread.rows[place].weight;
  }
  if (rest > 0) {
    chart.push_back({formatted("{} others", spread.rows.size() - shown.size()), rest, false});
  }
  return chart;
}

}  // namespace volley
