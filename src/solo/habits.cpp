#include "volley/solo/habits.hpp"

#include "volley/core/format.hpp"

namespace volley {

Habits Habits::read(const Reader& table) {
  return {.fires_within = table["fires-within"].inches(),
          .charges_within = table["charges-within"].inches(),
          .advances = table["advances"].flag(),
          .rallies = table.flag_or("rallies", false),
          .leaves_at = table.number_or("leaves-at", never, 1, never)};
}

Document::Row Habits::columns() {
  return {"Troops", "Fires within", "Charges within", "Advances", "Rallies", "Leaves at"};
}

Document::Row Habits::row(std::string_view troops) const {
  const auto range = [](Inches inches) { return inches > 0 ? formatted("{}\"", inches) : "-"; };
  return {std::string(troops),     range(fires_within),    range(charges_within),
          advances ? "yes" : "no", rallies ? "yes" : "no", leaves_at == never ? "-" : formatted("{}%", leaves_at)};
}

}  // namespace volley
