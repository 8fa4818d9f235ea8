#pragma once

#include "volley/referee/verb.hpp"

namespace volley::own {

// These three serve every verb of the file, and find which by its name.
void declare_words(const Rulebook& book, Vocabulary& words);
Action act_alone(const Rulebook& book, Arguments& args, const Game* open_game);
Action act_in_game(Game& game, Arguments& args);

extern const Verb next_verb;
extern const Verb choose_verb;

}  // namespace volley::own
