// The referee plays a fight on a line of distances. How the troops behave is ours, not the author's.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/retreat/campaign.hpp"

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

/// Puts the French in ranks, from the end of the column that is nearest the enemy.
void deploy(const Scene& scene);

/// The place of the next Russian unit that has chips and has not been played this turn.
std::optional<int> next_russian(const Campaign& game);
/// The steady enemy that a unit would go for, or null.
Unit* nearest_foe(Campaign& game, const Unit& unit);

/// Spends a unit's chips as its kind would. Returns whether it did anything.
bool activate(const Scene& scene, Unit& unit);

/// Plays both sides until the fight is decided, with a line of the story for each turn. It does not end the fight.
void play_fight(const Scene& scene);

}  // namespace volley::retreat
