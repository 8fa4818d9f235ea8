#include "volley/report/figures.hpp"

#include <fmt/core.h>

#include <cmath>

#include "volley/core/names.hpp"

namespace volley {

std::string percent(double share) {
  if (share <= 0 || share >= 1) {
    return share <= 0 ? "0%" : "100%";
  }
  if (share < 0.0001 || share > 0.999) {
    return share < 0.5 ? "<0.01%" : ">99.9%";
  }
  return fmt::format("{:.{}f}%", share * 100, share < 0.01 ? 2 : 1);
}

std::string bar(double share, std::size_t columns) {
  constexpr auto eighths = named("", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█");
  std::string text;
  auto left = static_cast<std::size_t>(std::lround(share * static_cast<double>(columns) * 8));
  for (; left >= 8; left -= 8) {
    text += eighths[8];
  }
  return text += eighths[left];
}

}  // namespace volley
