#include "volley/report/drawing.hpp"

#include <algorithm>
#include <cmath>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/report/format.hpp"

namespace volley {
namespace {

constexpr double left = 48;
constexpr double right = 700;
constexpr double top = 34;
constexpr double bottom = 230;

// Dashes tell the lines apart on a black-and-white printer.
constexpr auto colours = named("#1f4e9c", "#b3261e", "#2e7d32", "#8a6d00", "#6a3d9a", "#555");
constexpr auto dashes = named("none", "7 3", "2 3", "9 3 2 3");

/// From a round number to a round number, in about five steps.
struct Axis {
  double low = 0;
  double high = 1;
  double step = 1;

  void cover(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }

  void round() {
    const double power = std::pow(10, std::floor(std::log10(std::max(1.0, (high - low) / 5))));
    const double wanted = (high - low) / 6 / power;
    step = power * 10;
    for (const double times : {5, 2, 1}) {
      if (wanted <= times) {
        step = power * times;
      }
    }
    low = std::floor(low / step) * step;
    high = std::ceil(high / step) * step;
  }

  [[nodiscard]] int steps() const { return static_cast<int>(std::lround((high - low) / step)); }
  [[nodiscard]] double place(double value, double from, double to) const {
    return from + ((value - low) / (high - low) * (to - from));
  }
};

}  // namespace

std::string draw(const LineChart& chart) {
  Axis across;
  Axis up;
  for (const LineChart::Line& line : chart.lines) {
    for (const LineChart::Point& point : line.points) {
      across.cover(point.x);
      up.cover(point.y);
    }
  }
  across.round();
  up.round();

  std::string svg =
      formatted(R"(<svg viewBox="0 0 720 270" role="img" aria-label="A chart by {}">)", html(chart.along));
  for (int step = 0; step <= up.steps(); ++step) {
    const double value = up.low + (step * up.step);
    svg += formatted(
        R"(<path d="M{0} {1:.1f}H{2}" stroke="#ddd"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
        left, up.place(value, bottom, top), right, left - 8, value);
  }
  for (int step = 0; step <= across.steps(); ++step) {
    const double value = across.low + (step * across.step);
    svg += formatted(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", across.place(value, left, right),
                     bottom + 18, value);
  }
  svg += formatted(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", (left + right) / 2, bottom + 36,
                   html(chart.along));

  double key = left;
  for (std::size_t index = 0; index < chart.lines.size(); ++index) {
    const LineChart::Line& line = chart.lines[index];
    std::string path = formatted("M{:.0f} 12h24", key);
    for (const LineChart::Point& point : line.points) {
      const bool first = &point == line.points.data();
      path += formatted("{}{:.1f}{}{:.1f}", first ? 'M' : 'H', across.place(point.x, left, right), first ? ' ' : 'V',
                        up.place(point.y, bottom, top));
    }
    svg += formatted(
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="2" stroke-dasharray="{}"/><text x="{:.0f}" y="16">{}</text>)",
        path, colours[index % colours.size()], dashes[index % dashes.size()], key + 30, html(line.name));
    key += 50 + (6.5 * static_cast<double>(width(line.name)));
  }
  return svg + "</svg>\n";
}

}  // namespace volley
