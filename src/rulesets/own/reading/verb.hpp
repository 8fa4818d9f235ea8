#pragma once

#include <string>

#include "rulesets/own/reading/verdict.hpp"
#include "rulesets/own/rules/definition.hpp"

namespace volley::own {

/// Adds a verb to the game.
void read_verb(const std::string& name, const Reader& table, Definition& game, ResultTexts& texts);

/// Once every verb is read, and so every word is known: works out which traits it reads, and when it has done with each
/// cell.
void settle_verb(Procedure& verb, const Definition& game);

}  // namespace volley::own
