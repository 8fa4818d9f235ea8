// Charts as SVG, for HTML pages.
#pragma once

#include <string>
#include <vector>

namespace volley {

struct LineChart {
  struct Point {
    double x;
    double y;

    bool operator==(const Point&) const = default;
  };

  struct Line {
    std::string name;
    std::vector<Point> points;
  };

  /// What the horizontal axis counts.
  std::string along;
  std::vector<Line> lines;
};

/// Each line holds its value until its next point.
std::string draw(const LineChart& chart);

}  // namespace volley
