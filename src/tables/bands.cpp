#include "volley/tables/bands.hpp"

#include <cmath>

#include "volley/core/refusal.hpp"

namespace volley {

std::string Reach::text() const {
  if (std::isinf(to)) {
    return formatted("over {}\"", from);
  }
  return under ? formatted("under {}\"", to) : formatted("{}-{}\"", from, to);
}

std::vector<Reach> read_reaches(const Reader& list) {
  std::vector<Reach> reaches;
  for (const Reader& row : list.list()) {
    const std::optional<Reader> to = row.find("to");
    const std::optional<Reader> under = row.find("under");
    if (to && under) {
      row.reject(R"(a band ends with "to" or with "under", not both.)");
    }
    Reach reach = {.from = reaches.empty() ? 0 : reaches.back().to, .under = under.has_value()};
    if (to || under) {
      reach.to = (to ? *to : *under).inches();
    }
    if (reach.to <= reach.from) {
      row.reject(R"(this band overlaps the one before. List them nearest first, each with a greater "to".)");
    }
    reaches.push_back(reach);
  }
  if (reaches.empty()) {
    list.reject("there must be at least one range band.");
  }
  return reaches;
}

void forbid_range(Inches range, std::string_view weapon, const Reach& farthest) {
  forbid("{}\" is out of range: {} fire reaches {}{}\". Move closer.", range, weapon, farthest.under ? "under " : "",
         farthest.to);
}

}  // namespace volley
