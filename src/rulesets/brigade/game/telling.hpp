// A game in words, for the screen: the report has `Tale`.
// What a unit did is in the past tense, so that it follows one name or several.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/brigade/game/state.hpp"
#include "volley/game/story.hpp"

namespace volley::brigade {

inline constexpr std::string_view nothing_due = "Nothing is due.";
inline constexpr std::string_view nothing_due_hint = "Give orders, or type \"next\".";

/// To start a sentence. A name that is more than one plain word keeps the spelling that it was given.
std::string leading(const std::string& name);

/// `unit` is as the order left it.
std::string tell_order(const Unit& unit, Order order, bool passed);
/// `went` is the verb for a unit that got anywhere: `moved 7" to 18" from the enemy`.
std::string tell_move(std::string_view went, const MoveResult& result);
std::string tell_march(const Move& how, const MoveResult& result);
std::string tell_shot(const Unit& target, const FireResult& result);
std::string tell_blows(const Unit& target, const MeleeResult& result);

/// Every change of level, stage and failures between two states of a game.
void tell_changes(const Battle& before, const Battle& after, Narrative& told);
/// Who has yet to move, fire or fight this turn, and what the players might do. Empty if there is nothing.
/// Each list is cut short at `most` names or runs of names.
std::string tell_due(const Battle& battle, std::size_t most = limits::units);
/// The units that the turn waits for to run: "b1", "b3 to b7".
std::vector<std::string> runs_due(const Battle& battle);
/// The melees that it waits for: "b1 with r1", "b2 in contact".
std::vector<std::string> melees_due(const Battle& battle);
/// Empty until the battle is decided.
std::string tell_ending(const Battle& battle);

}  // namespace volley::brigade
