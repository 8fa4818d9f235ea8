#include "volley/report/figures.hpp"

#include <algorithm>
#include <cmath>

#include "volley/core/format.hpp"
#include "volley/core/names.hpp"

namespace volley {
namespace {

constexpr auto eighths = named("", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█");

}  // namespace

std::string percent(double share) {
  if (share <= 0 || share >= 1) {
    return share <= 0 ? "0%" : "100%";
  }
  if (share < 0.0001 || share > 0.999) {
    return share < 0.5 ? "<0.01%" : ">99.9%";
  }
  return formatted("{:.{}f}%", share * 100, share < 0.01 ? 2 : 1);
}

std::string bar(double share, std::size_t columns) {
  std::string text;
  auto to_draw = static_cast<std::size_t>(std::lround(share * static_cast<double>(columns) * 8));
  for (; to_draw >= 8; to_draw -= 8) {
    text += eighths[8];
  }
  return text += eighths[to_draw];
}

std::size_t eighths_in(std::string_view text) {
  std::size_t length = 0;
  for (const std::size_t bytes = eighths[8].size(); !text.empty(); text.remove_prefix(bytes)) {
    const auto found = std::ranges::find(eighths, text.substr(0, bytes));
    if (found == eighths.end()) {
      return 0;
    }
    length += found - eighths.begin();
  }
  return length;
}

}  // namespace volley
