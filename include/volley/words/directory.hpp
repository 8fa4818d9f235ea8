#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/ids.hpp"

namespace volley {

/// Something in a game that a command can name: a unit or a group.
struct Name {
  std::string full;
  /// May be empty.
  std::string short_name{};
  /// Empty for a group.
  std::optional<UnitId> unit{};
  /// A unit's group, if it has one; for a group, itself.
  std::optional<GroupId> group{};
  /// A unit that has left the game. It can still be named, but its group no longer stands for it.
  bool gone = false;
};

/// The names of a game as it stands. Units and groups are numbered in the order in which they are added.
class Directory {
 public:
  void add_unit(std::string name, std::string short_name, std::optional<GroupId> group = {}, bool gone = false);
  void add_group(std::string name, std::string short_name);

  [[nodiscard]] const Name& operator[](UnitId id) const { return units_[id]; }
  [[nodiscard]] const Name& operator[](GroupId id) const { return groups_[id]; }
  [[nodiscard]] const IdList<UnitId, Name>& units() const { return units_; }
  [[nodiscard]] const IdList<GroupId, Name>& groups() const { return groups_; }
  /// The units, and then the groups.
  [[nodiscard]] std::vector<const Name*> all() const;
  /// A unit itself, or those of a group that are not gone.
  [[nodiscard]] std::vector<UnitId> units_of(const Name& name) const;

  /// By its name or short name, however that is typed. Null if there is none.
  [[nodiscard]] const Name* find(std::string_view typed) const;
  /// Refuses a name that is no side's.
  [[nodiscard]] SideId side_named(std::string_view typed) const;

  /// A side is not named among a command's words, but it may be a field's value.
  IdList<SideId, std::string> sides;

 private:
  IdList<UnitId, Name> units_;
  IdList<GroupId, Name> groups_;
};

}  // namespace volley
