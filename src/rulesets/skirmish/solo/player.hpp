// The referee as a player. It decides by `TacticsTables` alone, so every throw is one that a typed verb would make.
#pragma once

#include "rulesets/skirmish/solo/chronicle.hpp"
#include "volley/solo/simulation.hpp"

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
  IdList<GroupId, ForSquad> squads{};
};

/// The words before `vs` are for the side `own`.
Plan read_plan(const Skirmish& game, Arguments& args, SideId own);
/// `french (advance) against british (hold, soft-cover), 24" apart`.
std::string describe(const Skirmish& game, const Plan& plan);
/// Refuses to play so many turns if the time and memory that they could take are past the limit.
void check_size(const Skirmish& game, int turns);

struct Played {
  int turns = 0;
  /// False if the turns ran out.
  bool decided = true;
};

/// Plays both sides from where the game stands until it is over.
Played play_out(Skirmish& game, const Plan& plan, Dice& dice, Chronicle& chronicle);

/// The played squads leave, or else shoot, move and act. The phase stays as it was, for the player's own men, and so
/// the player enters the fights and names an officer's witnesses.
void play_squads(Skirmish& game, const Plan& plan, Dice& dice, Chronicle& chronicle);

void simulation_words(const Rulebook& book, Vocabulary& words);
Simulation simulation(const Game& game, Arguments& args);

}  // namespace volley::skirmish
