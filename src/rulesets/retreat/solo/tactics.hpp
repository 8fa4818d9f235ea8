// How troops and a simulated player behave. It is ours, not the author's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/retreat/game/state.hpp"
#include "volley/solo/habits.hpp"

namespace volley::retreat {

struct TacticsTables {
  static constexpr std::string_view topic = "tactics";

  /// What a simulated player chooses.
  struct Policy {
    std::string name;
    std::string about;
    bool fights = true;
    bool carts = true;
    bool regroups = true;
    EnumMap<Ask, bool> agrees{};
  };

  int abreast = 1;
  int rank_depth = 0;
  int french_stand = 0;
  int gun_first = 0;
  int out_of_sight = 0;
  int longest = 0;
  EnumMap<Troops, Habits> habits;
  /// As gunners, but that it never leaves.
  Habits french_gun;
  /// The first is the usual one.
  std::vector<Policy> policies;

  static TacticsTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::retreat
