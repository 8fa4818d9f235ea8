// The referee plays a fight on a line of distances, through the same functions as the typed verbs.
#pragma once

#include "rulesets/retreat/game/state.hpp"
#include "volley/solo/simulation.hpp"

namespace volley::retreat {

/// Puts the French in ranks, from the end of the column that is nearest the enemy.
void deploy(const Scene& scene);

/// The steady enemy that a unit would go for, or null.
Unit* nearest_foe(Campaign& game, const Unit& unit);

/// The caller tells the report of all who have `left` at once. See `report_leavers`.
enum class Played { idle, acted, left };

/// Spends a unit's chips as its kind would.
Played activate(const Scene& scene, Unit& unit);

/// Plays both sides until the fight is decided, with a line of the story for each turn. It does not end the fight.
void play_fight(const Scene& scene);

void simulation_words(const Rulebook& book, Vocabulary& words);
Simulation simulation(const Game& start, Arguments& args);

}  // namespace volley::retreat
