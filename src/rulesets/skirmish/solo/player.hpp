// The referee as a player. It decides by `TacticsTables` alone, so every throw is one that a typed verb would make.
#pragma once

#include <vector>

#include "rulesets/skirmish/solo/chronicle.hpp"

namespace volley::skirmish {

/// How a fight is set up for the referee.
struct Plan {
  struct ForSquad {
    Tactic tactics = Tactic::advance;
    /// What counts against a shot at one of its men, by his own cover, until he leaves his place.
    EnumMap<Cover, Tags<TargetTag>> cover{};
    /// False for a squad that the player moves.
    bool played = true;
  };

  Inches apart = 0;
  std::vector<ForSquad> squads;
};

/// Refuses to play so many turns if the time and memory that they could take are past the limit.
void check_size(const Skirmish& game, int turns);

/// Plays both sides from where the game stands until it is over. Returns false if the turns ran out first.
bool play_out(Skirmish& game, const Plan& plan, Dice& dice, Chronicle* chronicle);

/// The played squads leave, or else shoot, move and act. The phase stays as it was, for the player's own men, and so
/// the player enters the fights and names an officer's witnesses.
void play_squads(Skirmish& game, const Plan& plan, Dice& dice, Chronicle& chronicle);

}  // namespace volley::skirmish
