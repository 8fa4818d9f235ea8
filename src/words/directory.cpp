#include "volley/words/directory.hpp"

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/words/tokens.hpp"

namespace volley {

void Directory::add_unit(std::string name, std::string short_name, std::optional<GroupId> group, bool gone) {
  units_.add({std::move(name), std::move(short_name), UnitId{units_.size()}, group, gone});
}

void Directory::add_group(std::string name, std::string short_name) {
  groups_.add({std::move(name), std::move(short_name), std::nullopt, GroupId{groups_.size()}});
}

std::vector<const Name*> Directory::all() const {
  std::vector<const Name*> names;
  names.reserve(units_.size() + groups_.size());
  for (const Name& unit : units_) {
    names.push_back(&unit);
  }
  for (const Name& group : groups_) {
    names.push_back(&group);
  }
  return names;
}

std::vector<UnitId> Directory::units_of(const Name& name) const {
  if (name.unit) {
    return {*name.unit};
  }
  std::vector<UnitId> members;
  for (const Name& unit : units_) {
    if (unit.group == name.group && !unit.gone) {
      members.push_back(*unit.unit);
    }
  }
  return members;
}

const Name* Directory::find(std::string_view typed) const {
  const std::string folded = fold_name(std::string(typed));
  for (const Name* name : all()) {
    if (!folded.empty() && (fold_name(name->full) == folded || fold_name(name->short_name) == folded)) {
      return name;
    }
  }
  return nullptr;
}

SideId Directory::side_named(std::string_view typed) const {
  for (const SideId side : sides.ids()) {
    if (fold(sides[side]) == fold(typed)) {
      return side;
    }
  }
  refuse("Name a side: {}.", listed(sides.all, "or"));
}

}  // namespace volley
