#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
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
  /// Of a group, or of a unit that has none. See `Directory::side_of`.
  std::optional<SideId> side{};

  /// The shortest thing to call it.
  [[nodiscard]] const std::string& handle() const { return short_name.empty() ? full : short_name; }
  /// A name that would not do alone, as when several units have it, ends in the short name: "Foot battery (f3)". This
  /// is the name without that.
  [[nodiscard]] std::string plain() const;
};

/// The names of a game as it stands. Units and groups are numbered in the order in which they are added.
class Directory {
 public:
  void add_unit(std::string name, std::string short_name, std::optional<GroupId> group = {}, bool gone = false);
  /// For a game with sides but no groups.
  void add_unit(std::string name, std::string short_name, SideId side, bool gone);
  void add_group(std::string name, std::string short_name, SideId side);
  /// Leaves a unit with its id, but no name by which it could be found.
  void hide(UnitId id) { units_[id] = {.full = "", .unit = id, .gone = true}; }
  /// Another word for a side: "french" for France.
  void call_side(SideId side, std::string_view word);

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
  [[nodiscard]] std::optional<SideId> side_of(const Name& name) const;
  /// By its whole name, with or without accents or a plural's "s".
  [[nodiscard]] std::optional<SideId> find_side(std::string_view typed) const;
  /// The same, or by part of its name, or by that of its only group. Refuses a name that is no side's.
  [[nodiscard]] SideId side_named(std::string_view typed) const;

  IdList<SideId, std::string> sides;

 private:
  IdList<UnitId, Name> units_;
  IdList<GroupId, Name> groups_;
  std::vector<std::pair<std::string, SideId>> side_words_;
};

}  // namespace volley
