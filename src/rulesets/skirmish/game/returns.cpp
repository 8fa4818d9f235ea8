// The orders of battle and their losses, for the battle report.

#include <algorithm>

#include "rulesets/skirmish/game/state.hpp"

namespace volley::skirmish {
namespace {

/// "NCO, musket, crack-shot".
std::string kind_of(const Man& man) {
  constexpr EnumMap<Rank, std::string_view> ranks = {{"private", "NCO", "officer"}};
  std::vector<std::string_view> parts = {ranks[man.rank]};
  if (man.armed()) {
    parts.push_back(name_of(man.firearm));
  }
  if (man.bugle) {
    parts.emplace_back("bugle");
  }
  if (man.trait != Trait::none) {
    parts.push_back(name_of(man.trait));
  }
  return join(parts);
}

std::string fate_of(const Man& man) {
  if (man.body.dead) {
    return "killed";
  }
  return man.body.wounds > 0 ? counted(man.body.wounds, "wound") : "";
}

}  // namespace

Returns Skirmish::returns(const View& /*view*/) const {
  std::vector<UnitId> all = units_where([](UnitId /*id*/) { return true; });
  std::ranges::stable_sort(all, {}, [&](UnitId id) { return std::pair(side_of(id), units[id].group); });
  Returns made = {.one = "man", .many = "men"};
  for (const UnitId id : all) {
    const Man& man = units[id];
    made.lines.push_back({.side = sides[side_of(id)],
                          .group = group_of(id).name,
                          .name = man.name,
                          .short_name = man.short_name,
                          .kind = kind_of(man),
                          .lost = man.body.dead ? 1 : 0,
                          .fate = fate_of(man)});
  }
  return made;
}

}  // namespace volley::skirmish
