#pragma once

#include <string>
#include <type_traits>
#include <vector>

#include "volley/core/text.hpp"
#include "volley/game/due.hpp"
#include "volley/game/fields.hpp"
#include "volley/game/roster.hpp"
#include "volley/words/directory.hpp"

namespace volley {

// Sides have groups, and groups have units. A rule set derives its own three types from these, with its own values.

/// What a unit and a group both have.
struct NamedTroops {
  std::string name;
  /// May be empty.
  std::string short_name{};

  /// The shortest thing to call it.
  [[nodiscard]] const std::string& handle() const { return short_name.empty() ? name : short_name; }
  /// The same, for a command.
  [[nodiscard]] std::string typed() const { return typed_name(handle()); }
  /// Declares the names, which `set` cannot change.
  void name_fields(Fields& f) {
    f("name", name).fixed();
    f("short", short_name).internal();
    f.derived("short", [this] { return handle(); });
  }
};

struct UnitBase : NamedTroops {
  GroupId group{};

  /// A rule set hides this if its units can leave the game.
  [[nodiscard]] static bool gone() { return false; }
};

struct GroupBase : NamedTroops {
  SideId side{};
};

/// A side with values of its own derives from this. Any other is just its name.
struct SideBase {
  std::string name;
};

/// A game derives from this too: `class Battle final : public GameOf<Battle>, public Forces<Regiment, Division>`.
template <class Unit, class Group = GroupBase, class Side = std::string>
struct Forces {
  IdList<SideId, Side> sides;
  IdList<GroupId, Group> groups;
  IdList<UnitId, Unit> units;

  Group& group_of(UnitId unit) { return groups[units[unit].group]; }
  [[nodiscard]] const Group& group_of(UnitId unit) const { return groups[units[unit].group]; }
  [[nodiscard]] SideId side_of(UnitId unit) const { return group_of(unit).side; }
  [[nodiscard]] const std::string& side_name(SideId side) const {
    if constexpr (std::is_base_of_v<SideBase, Side>) {
      return sides[side].name;
    } else {
      return sides[side];
    }
  }
  [[nodiscard]] bool are_enemies(UnitId one, UnitId other) const { return side_of(one) != side_of(other); }

  /// Those that `wanted(id)` picks, in the order of the roster.
  template <class Wanted>
  [[nodiscard]] std::vector<UnitId> units_where(const Wanted& wanted) const {
    std::vector<UnitId> found;
    for (const UnitId id : units.ids()) {
      if (wanted(id)) {
        found.push_back(id);
      }
    }
    return found;
  }
  /// These two include units that are gone.
  [[nodiscard]] std::vector<UnitId> units_of(GroupId group) const {
    return units_where([&](UnitId id) { return units[id].group == group; });
  }
  [[nodiscard]] std::vector<UnitId> units_of(SideId side) const {
    return units_where([&](UnitId id) { return side_of(id) == side; });
  }

  /// "Ligne 1 and Jagers 2".
  [[nodiscard]] std::string names_of_units(const std::vector<UnitId>& ids) const {
    std::vector<std::string_view> all;
    all.reserve(ids.size());
    for (const UnitId id : ids) {
      all.emplace_back(units[id].name);
    }
    return listed(all);
  }

  /// For `Game::directory`.
  [[nodiscard]] Directory directory_of_forces() const {
    Directory all;
    for (const Unit& unit : units) {
      all.add_unit(unit.name, unit.short_name, unit.group, unit.gone());
    }
    for (const Group& group : groups) {
      all.add_group(group.name, group.short_name, group.side);
    }
    for (const SideId side : sides.ids()) {
      all.sides.add(side_name(side));
    }
    return all;
  }

  /// The side of this name, which is added if it is new.
  SideId muster_side(const std::string& name) {
    for (const SideId side : sides.ids()) {
      if (fold(side_name(side)) == fold(name)) {
        return side;
      }
    }
    return sides.add(Side{name});
  }
  /// Makes a roster's row, which has been read into the last unit, into as many units as its `count`. They are named
  /// "Foot-1", "Foot-2", with `between` before the number.
  void muster_copies(const Reader& row, std::string_view between, std::string_view what = "units") {
    const Unit pattern = std::move(units.all.back());
    units.all.pop_back();
    const int count = read_count(row, units.all.size(), what);
    for (int number = 1; number <= count; ++number) {
      Unit& unit = units[units.add(pattern)];
      unit.name = copy_name(pattern.name, number, count, between);
      unit.short_name = copy_name(pattern.short_name, number, count, "");
    }
  }
};

}  // namespace volley
