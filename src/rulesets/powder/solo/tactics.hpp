#pragma once

#include "rulesets/powder/rules/units.hpp"
#include "volley/solo/doctrine.hpp"
#include "volley/solo/habits.hpp"
#include "volley/solo/worth.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::powder {

/// Hits that have yet to score, for a sharp side to weigh.
enum class Setback { towards_shaken, towards_destroyed };
constexpr auto names(Setback /*unused*/) { return named("towards-shaken", "towards-destroyed"); }

struct Tactics {
  static constexpr std::string_view topic = "tactics";

  Inches apart = 0;
  int turns = 0;
  /// Of infantry and guns.
  EnumMap<Formation, Habits> formations{};
  Habits cavalry{};
  Doctrine doctrine{};
  Worth<Setback> worth{};

  [[nodiscard]] const Habits& of(const Unit& unit) const {
    return unit.arm == Arm::cavalry ? cavalry : formations[unit.formation];
  }

  static Tactics read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::powder
