#include "volley/solo/summary.hpp"

#include <algorithm>
#include <cmath>

namespace volley {
namespace {

constexpr double z = 1.959963984540054;

double size_of(const Sample& sample) {
  double size = 0;
  for (const auto& [value, count] : sample.counts) {
    size += static_cast<double>(count);
  }
  return size;
}

}  // namespace

Estimate share_of(std::int64_t count, std::int64_t runs) {
  const auto n = static_cast<double>(runs);
  const double share = static_cast<double>(count) / n;
  const double middle = (share + (z * z / (2 * n))) / (1 + (z * z / n));
  const double half = z * std::sqrt((share * (1 - share) / n) + (z * z / (4 * n * n))) / (1 + (z * z / n));
  return {share, count == 0 ? 0 : middle - half, count == runs ? 1 : middle + half};
}

Estimate Sample::mean() const {
  const double size = size_of(*this);
  double sum = 0;
  for (const auto& [value, count] : counts) {
    sum += value * static_cast<double>(count);
  }
  const double average = sum / size;
  double squares = 0;
  for (const auto& [value, count] : counts) {
    squares += (value - average) * (value - average) * static_cast<double>(count);
  }
  const double half = z * std::sqrt(squares / std::max(1.0, size - 1) / size);
  return {average, std::max(average - half, -bound), std::min(average + half, bound)};
}

int Sample::percentile(double share) const {
  double left = share * size_of(*this);
  for (const auto& [value, count] : counts) {
    left -= static_cast<double>(count);
    if (left <= 0) {
      return value;
    }
  }
  return counts.rbegin()->first;
}

Findings::Findings(std::size_t variant_count, std::size_t measures)
    : variants(variant_count, {.measures = std::vector<Sample>(measures)}), more(measures) {}

void Findings::add(std::span<const Run> runs) {
  for (std::size_t variant = 0; variant < runs.size(); ++variant) {
    Summary& summary = variants[variant];
    ++summary.runs;
    summary.won += runs[variant].won ? 1 : 0;
    ++summary.endings[runs[variant].ending];
    for (std::size_t measure = 0; measure < more.size(); ++measure) {
      ++summary.measures[measure].counts[runs[variant].measures[measure]];
    }
  }
  if (runs.size() > 1) {
    ++more_won.counts[static_cast<int>(runs[1].won) - static_cast<int>(runs[0].won)];
    for (std::size_t measure = 0; measure < more.size(); ++measure) {
      ++more[measure].counts[runs[1].measures[measure] - runs[0].measures[measure]];
    }
  }
}

}  // namespace volley
