#include "volley/game/side_orders.hpp"

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley {

std::string SideOrders::text() const {
  std::vector<std::string_view> all;
  if (skill != Skill::plain) {
    all.push_back(name_of(skill));
  }
  if (stance != Stance::usual) {
    all.push_back(name_of(stance));
  }
  all.insert(all.end(), words.begin(), words.end());
  return join(all);
}

std::string Handover::text(const Directory& names) const {
  const std::string how = orders.text();
  return how.empty() ? names.sides[side] : formatted("{} ({})", names.sides[side], how);
}

}  // namespace volley
