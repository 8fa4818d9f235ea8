// A game in words. What a unit did is in the past tense, so that it follows one name or several.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/brigade/battle.hpp"
#include "volley/referee/story.hpp"

namespace volley::brigade {

/// Joins with spaces those that are not empty.
std::string sentences(std::vector<std::string> parts);

/// `unit` is as the order left it.
std::string tell_order(const Unit& unit, Order order, bool passed);
std::string tell_rally(bool passed);
std::string tell_march(const Move& how, const MoveResult& result);
std::string tell_shot(const Unit& target, const FireResult& result);
std::string tell_blows(const Unit& target, const MeleeResult& result);

/// Every change of level, stage and failures between two states of a game.
std::string tell_changes(const Battle& before, const Battle& after);
/// Who has yet to move, fire or fight this turn, and what the players might do.
std::string tell_due(const Battle& battle);
/// The melees that were due this turn, and that nobody entered. Empty if there are none.
std::string tell_undone(const Battle& battle);
/// Empty until the battle is decided.
std::string tell_ending(const Battle& battle);

}  // namespace volley::brigade
