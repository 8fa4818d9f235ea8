#pragma once

#include "rulesets/1812/rules/stands.hpp"
#include "volley/solo/habits.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::war1812 {

struct Tactics {
  static constexpr std::string_view topic = "tactics";

  Inches apart = 0;
  Inches edge = 0;
  int turns = 0;
  Inches abreast = 0;
  int supports = 0;
  Inches ambush_within = 0;
  int ambush_until = 0;
  EnumMap<Troops, Habits> troops{};
  Habits rifles{};

  static Tactics read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::war1812
