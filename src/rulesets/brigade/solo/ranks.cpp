#include "rulesets/brigade/solo/ranks.hpp"

#include <algorithm>

namespace volley::brigade {

Ranks::Ranks(const Battle& battle, const Doctrine& doctrine, SideId side)
    : battle_(&battle), doctrine_(&doctrine), units_(battle.units_of(side)) {
  survey();
}

void Ranks::survey() {
  foremost_ = std::ranges::min(units_, {}, [&](UnitId unit) { return battle_->units[unit].depth; });
  fair_.clear();
  avoided_.clear();
}

Inches Ranks::range(UnitId enemy, UnitId unit) const {
  return std::max(0.0, rounded(battle_->units[enemy].depth + battle_->units[unit].depth));
}

bool Ranks::is_avoided(UnitId unit) const {
  return doctrine_->avoids(
      {.fleeing = battle_->units[unit].level == Level::running || battle_->stage_of(unit) == Stage::routed});
}

void Ranks::rank() {
  for (const UnitId unit : units_) {
    (is_avoided(unit) ? avoided_ : fair_).push_back(unit);
  }
  const auto nearness = [&](UnitId unit) { return std::pair(battle_->units[unit].depth, unit); };
  std::ranges::sort(fair_, {}, nearness);
  std::ranges::sort(avoided_, {}, nearness);
}

std::vector<UnitId> Ranks::within(UnitId enemy, std::size_t place, Inches reach, std::size_t most) {
  const auto is_reached = [&](UnitId unit) { return range(enemy, unit) <= reach; };
  std::vector<UnitId> found;
  const UnitId opposite = units_[place % units_.size()];
  if (is_reached(opposite) && !is_avoided(opposite)) {
    found.push_back(opposite);
  }
  const auto take_from = [&](const std::vector<UnitId>& ranked) {
    const std::size_t reached = std::ranges::partition_point(ranked, is_reached) - ranked.begin();
    for (std::size_t step = 0; step < reached && found.size() < most; ++step) {
      // Neighbours start at different ones.
      const UnitId unit = ranked[(place + step) % reached];
      if (found.empty() || unit != found[0]) {
        found.push_back(unit);
      }
    }
  };
  if (fair_.empty() && avoided_.empty()) {
    rank();
  }
  take_from(fair_);
  if (found.empty()) {
    take_from(avoided_);
  }
  return found;
}

}  // namespace volley::brigade
