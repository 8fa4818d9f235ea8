#include "volley/words/directory.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"

namespace volley {

std::string Name::plain() const {
  const std::string ending = " (" + short_name + ')';
  return full.ends_with(ending) ? full.substr(0, full.size() - ending.size()) : full;
}

void Directory::add_unit(std::string name, std::string short_name, std::optional<GroupId> group, bool gone) {
  units_.add({std::move(name), std::move(short_name), UnitId{units_.size()}, group, gone});
}

void Directory::add_unit(std::string name, std::string short_name, SideId side, bool gone) {
  add_unit(std::move(name), std::move(short_name), std::nullopt, gone);
  units_.all.back().side = side;
}

void Directory::add_group(std::string name, std::string short_name, SideId side) {
  groups_.add({std::move(name), std::move(short_name), std::nullopt, GroupId{groups_.size()}, false, side});
}

void Directory::call_side(SideId side, std::string_view word) { side_words_.emplace_back(word, side); }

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

std::optional<SideId> Directory::side_of(const Name& name) const {
  return name.group ? groups_[*name.group].side : name.side;
}

std::optional<SideId> Directory::find_side(std::string_view typed) const {
  const std::string folded = fold_name(std::string(typed));
  if (const auto whole = std::ranges::find(sides, folded, fold_name); whole != sides.end()) {
    return SideId{static_cast<int>(whole - sides.begin())};
  }
  std::vector<std::pair<std::string, SideId>> words = side_words_;
  for (const SideId side : sides.ids()) {
    words.emplace_back(sides[side], side);
  }
  const std::string bare = without_accents(folded);
  std::optional<SideId> found;
  for (const auto& [word, side] : words) {
    const std::string name = without_accents(fold_name(word));
    if (name != bare && name != bare + 's' && name + 's' != bare) {
      continue;
    }
    if (found && found != side) {
      return std::nullopt;
    }
    found = side;
  }
  return found;
}

SideId Directory::side_named(std::string_view typed) const {
  if (const std::optional<SideId> side = find_side(typed)) {
    return *side;
  }
  if (const Name* group = find(typed); group != nullptr && !group->unit) {
    if (std::ranges::count(groups_, group->side, &Name::side) == 1) {
      return *group->side;
    }
  }
  if (const std::optional<std::size_t> place = name_meant(typed, sides.all)) {
    return SideId{static_cast<int>(*place)};
  }
  refuse("Name a side: {}.", listed(sides.all, "or"));
}

}  // namespace volley
