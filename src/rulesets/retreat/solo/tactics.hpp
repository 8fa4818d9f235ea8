// How troops and a simulated player behave. It is ours, not the author's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/retreat/game/state.hpp"
#include "volley/solo/doctrine.hpp"
#include "volley/solo/habits.hpp"
#include "volley/solo/worth.hpp"

namespace volley::retreat {

/// What a sharp side weighs, short of a loss.
enum class Setback { wounded, routing };
constexpr auto names(Setback /*unused*/) { return named("wounded", "routing"); }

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
  int ball_beyond = 0;
  int out_of_sight = 0;
  int longest = 0;
  EnumMap<Troops, Habits> habits;
  /// As gunners, but that it never leaves.
  Habits french_gun;
  Doctrine doctrine;
  Worth<Setback> worth;
  /// The first is the usual one.
  std::vector<Policy> policies;

  static TacticsTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::retreat
