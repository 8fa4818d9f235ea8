// The orders of battle and their losses, for the battle report.

#include <algorithm>

#include "rulesets/powder/game/state.hpp"

namespace volley::powder {
namespace {

/// "guard infantry", "light cavalry", "horse artillery, light guns".
std::string mustered_as(const Regiment& regiment) {
  const Arm arm = regiment.unit.arm;
  std::vector<std::string_view> words;
  if (regiment.grade != Grade::regular) {
    words.push_back(regiment.grade == Grade::cossack ? "Cossack" : name_of(regiment.grade));
  }
  if (regiment.fast) {
    words.emplace_back(arm == Arm::artillery ? "horse" : "light");
  }
  words.push_back(name_of(arm));
  const std::string kind = join(words, " ");
  return arm == Arm::artillery ? formatted("{}, {}s", kind, join(split(name_of(regiment.weapon), '-'), " ")) : kind;
}

std::string fate_of(const Regiment& regiment) {
  if (regiment.destroyed) {
    return "destroyed";
  }
  const Unit& unit = regiment.unit;
  return unit.hits == 0 ? "" : formatted("{}{}", counted(unit.hits, "hit"), unit.shaken() ? ", shaken" : "");
}

}  // namespace

Returns Battle::returns(const View& /*view*/) const {
  std::vector<UnitId> all = units_where([](UnitId /*id*/) { return true; });
  std::ranges::stable_sort(all, {}, [&](UnitId id) { return std::pair(side_of(id), units[id].group); });
  Returns made;
  for (const UnitId id : all) {
    const Regiment& regiment = units[id];
    made.lines.push_back({.side = side_name(side_of(id)),
                          .group = group_of(id).name,
                          .name = regiment.name,
                          .short_name = regiment.short_name,
                          .kind = mustered_as(regiment),
                          .lost = regiment.destroyed ? 1 : 0,
                          .fate = fate_of(regiment)});
  }
  return made;
}

}  // namespace volley::powder
