// From the names typed in a game to the acts that they call for.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "rulesets/own/game/battle.hpp"
#include "rulesets/own/rules/telling.hpp"
#include "rulesets/own/verbs/words.hpp"
#include "volley/words/arguments.hpp"

namespace volley::own {

/// One act. A side has several units only if the verb adds them up.
struct Engagement {
  Situation situation;
  std::array<std::vector<UnitId>, 2> units{};
  Parties parties{};
};

/// A unit's values, with the words typed for it. Refuses if a needed one is missing.
Troops as_typed(const Definition& game, const Unit& unit, const Reads& reads, Words& words);

/// One, or one for each of several units that act in turn. Makes all the checks of the game's state.
std::vector<Engagement> read_engagements(const Battle& game, Arguments& args);

}  // namespace volley::own
