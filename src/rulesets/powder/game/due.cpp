#include "rulesets/powder/game/objections.hpp"

namespace volley::powder {

std::vector<Due> Battle::due(const View& /*view*/) const {
  if (over()) {
    return {};
  }
  std::vector<Due> all;
  for (const std::string& pair : melees_due()) {
    all.push_back({"melee " + pair, true, "Melee is still to be fought in this turn", pair});
  }
  const bool waits = !all.empty();
  for (const UnitId id : units.ids()) {
    for (const UnitId charger : chargers_of(id)) {
      if (may_give_closing_fire(*this, id, charger)) {
        all.push_back({formatted("fire {} {}", units[id].typed(), units[charger].typed())});
      }
    }
    if (phase == Phase::orders && side_of(id) == side && !group_of(id).failed && !against_order(*this, id)) {
      all.push_back({"orders " + units[id].typed()});
    }
  }
  if (!waits) {
    all.push_back({"next"});
  }
  return all;
}

}  // namespace volley::powder
