#pragma once

#include "rulesets/powder/rules/units.hpp"
#include "volley/solo/habits.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::powder {

struct Tactics {
  static constexpr std::string_view topic = "tactics";

  Inches apart = 0;
  int turns = 0;
  /// Of infantry and guns.
  EnumMap<Formation, Habits> formations{};
  Habits cavalry{};

  [[nodiscard]] const Habits& of(const Unit& unit) const {
    return unit.arm == Arm::cavalry ? cavalry : formations[unit.formation];
  }

  static Tactics read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::powder
