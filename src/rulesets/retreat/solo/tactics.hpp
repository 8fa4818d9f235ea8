// How troops and a simulated player behave. It is ours, not the author's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

struct TacticsTables {
  static constexpr std::string_view topic = "tactics";

  struct Habits {
    int fires_within = 0;
    int charges_within = 0;
    bool advances = false;
    /// In a hundred of their side. Russians only.
    int leaves_at = 100;
  };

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
  int out_of_sight = 0;
  int longest = 0;
  EnumMap<Troops, Habits> habits;
  /// The first is the usual one.
  std::vector<Policy> policies;

  static TacticsTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::retreat
