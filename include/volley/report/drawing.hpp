// Charts as SVG, for HTML pages.
#pragma once

#include <string>
#include <vector>

namespace volley {

struct LineChart {
  struct Point {
    double x;
    double y;
  };

  struct Line {
    std::string name;
    std::vector<Point> points{};
  };

  struct Fight {
    double x;
    int turn;
    std::string title;
  };

  /// What the lines count. It may be empty.
  std::string title;
  /// What the horizontal axis counts.
  std::string along;
  std::vector<Line> lines{};
  std::vector<Fight> fights{};
};

/// As SVG. Each line holds its value until its next point, and each fight links to the element `turn-N`.
std::string draw(const LineChart& chart);
/// As a Mermaid block in Markdown, with a key under it.
std::string draw_for_mermaid(const LineChart& chart);

}  // namespace volley
