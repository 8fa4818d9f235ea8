// `simulate`: two units fight until one is out.
#pragma once

#include "volley/game/game.hpp"
#include "volley/solo/simulation.hpp"
#include "volley/words/arguments.hpp"

namespace volley::own {

void duel_words(const Rulebook& book, Vocabulary& words);
Simulation duel(const Game& game, Arguments& args);

}  // namespace volley::own
