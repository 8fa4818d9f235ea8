#include "volley/report/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "volley/core/format.hpp"
#include "volley/core/function_ref.hpp"
#include "volley/core/text.hpp"
#include "volley/report/format.hpp"

namespace volley {
namespace {

constexpr double left = 48;
constexpr double right = 700;
constexpr double top = 34;
constexpr double bottom = 140;

// Dashes tell the lines apart on a black-and-white printer.
constexpr auto colours = named("#1f4e9c", "#b3261e", "#2e7d32", "#8a6d00", "#6a3d9a", "#555");
constexpr auto colour_names = named("blue", "red", "green", "ochre", "purple", "grey");
constexpr std::string_view fight_colour = "#e6c9a0";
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

struct Axes {
  Axis across;
  Axis up;

  explicit Axes(const LineChart& chart) {
    for (const LineChart::Line& line : chart.lines) {
      for (const LineChart::Point& point : line.points) {
        across.cover(point.x);
        up.cover(point.y);
      }
    }
    across.round();
    up.round();
  }
};

/// Enough for the larger letters of a narrow screen.
double room_for(std::string_view text) { return 8.5 * static_cast<double>(width(text)); }

/// "France" for the line "France, points" of the chart "Points".
std::string_view key_of(const LineChart::Line& line, const LineChart& chart) {
  const std::string_view name = line.name;
  const std::size_t gap = name.rfind(' ');
  const bool repeats_title = gap != std::string_view::npos && fold(name.substr(gap + 1)) == fold(chart.title);
  const std::string_view owner = name.substr(0, gap);
  return repeats_title ? owner.substr(0, owner.find_last_not_of(',') + 1) : name;
}

std::string about(const LineChart& chart) {
  return chart.title.empty() ? "By " + chart.along : formatted("{}, by {}", chart.title, chart.along);
}

/// What a line holds at `x`, once all that happened there is done.
double value_at(const LineChart::Line& line, double x) {
  const auto after = std::ranges::find_if(line.points, [x](const LineChart::Point& point) { return point.x > x; });
  return after == line.points.begin() ? after->y : (after - 1)->y;
}

/// Mermaid spaces its values evenly, so a line is read at these places.
std::vector<double> even_places(const LineChart& chart) {
  constexpr double most_steps = 100;
  double end = 1;
  for (const LineChart::Line& line : chart.lines) {
    end = std::max(end, std::ranges::max(line.points, {}, &LineChart::Point::x).x);
  }
  const double step = std::ceil(end / most_steps);
  std::vector<double> places = {0};
  while (places.back() < end) {
    places.push_back(places.back() + step);
  }
  return places;
}

std::string mermaid_list(const std::vector<double>& places, FunctionRef<double(double)> value) {
  std::vector<std::string> values;
  values.reserve(places.size());
  for (const double x : places) {
    values.push_back(formatted("{}", value(x)));
  }
  return '[' + join(values) + ']';
}

}  // namespace

std::string draw_for_mermaid(const LineChart& chart) {
  constexpr std::size_t most_labels = 25;
  const Axis up = Axes(chart).up;
  const std::vector<double> places = even_places(chart);
  const bool is_short = places.size() <= most_labels;
  const std::string across = is_short ? mermaid_list(places, std::identity()) : formatted("0 --> {}", places.back());
  std::vector<std::string_view> palette;
  std::vector<std::string> key;
  std::string plots;
  if (!chart.fights.empty()) {
    // On a long chart Mermaid's bars are too wide, so there a fight is a spike. It draws a stub for a bar of nothing.
    const double no_fight = is_short ? up.low - up.step : up.low;
    const auto height = [&](double x) {
      const auto is_here = [&](const LineChart::Fight& fight) { return fight.x <= x && fight.x > x - places[1]; };
      return std::ranges::any_of(chart.fights, is_here) ? up.high : no_fight;
    };
    palette.push_back(fight_colour);
    plots += formatted("    {} {}\n", is_short ? "bar" : "line", mermaid_list(places, height));
  }
  for (const LineChart::Line& line : chart.lines) {
    palette.push_back(colours[key.size()]);
    // The lines' names are the user's text, and so stay out of the block.
    key.push_back(formatted("{} in {}", markdown(key_of(line, chart)), colour_names[key.size()]));
    plots += formatted("    line {}\n", mermaid_list(places, [&](double x) { return value_at(line, x); }));
  }
  const bool needs_key = chart.lines.size() > 1 || fold(chart.lines[0].name) != fold(chart.title);
  return formatted(R"(```mermaid
%%{{init: {{"xyChart": {{"height": 300}}, "themeVariables": {{"xyChart": {{"plotColorPalette": "{}"}}}}}}}}%%
xychart-beta
    x-axis "{}" {}
    y-axis "{}" {} --> {}
{}```

*{}{}.{}*

)",
                   join(palette), chart.along, across, chart.title.empty() ? "value" : chart.title, up.low, up.high,
                   plots, about(chart), needs_key ? ": " + listed(key) : "",
                   chart.fights.empty() ? "" : " The pale marks are the fights.");
}

std::string draw(const LineChart& chart) {
  const auto [across, up] = Axes(chart);
  std::string svg = formatted(R"(<svg viewBox="0 0 720 180" role="img" aria-label="{}">)", html(about(chart)));
  for (const LineChart::Fight& fight : chart.fights) {
    svg += formatted(
        R"(<a href="#turn-{}"><title>{}</title><rect x="{:.1f}" y="{}" width="6" height="{}" fill="{}"/></a>)",
        fight.turn, html(fight.title), across.place(fight.x, left, right) - 3, top, bottom - top, fight_colour);
  }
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

  svg += formatted(R"(<text y="16" font-weight="bold">{}</text>)", html(chart.title));
  double key = 16 + room_for(chart.title);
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
        path, colours[index % colours.size()], dashes[index % dashes.size()], key + 30, html(key_of(line, chart)));
    key += 44 + room_for(key_of(line, chart));
  }
  if (!chart.fights.empty()) {
    svg +=
        formatted(R"(<rect x="{:.0f}" y="5" width="6" height="14" fill="{}"/><text x="{:.0f}" y="16">a fight</text>)",
                  key, fight_colour, key + 12);
  }
  return svg + "</svg>\n";
}

}  // namespace volley
