// The words that `auto`, `solo` and `simulate` share.
#pragma once

#include "volley/solo/staff.hpp"

namespace volley {

/// The skill, the stance and the rule set's own words, for whichever sides the vocabulary is at.
void order_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words);
/// What is typed, over what the side has `already`.
SideOrders read_orders(Words& words, SideOrders already = {});
/// The words before `vs` are for the side `own`. A `solo` side keeps its orders, unless others are typed.
Briefing read_briefing(const Game& game, Arguments& args, SideId own);
Briefing briefing_of(const Handover& handover);
/// The side that the player has: the first, unless that is the referee's.
SideId players_side(const Game& game);

/// `France (sharp) against Russia, 24" apart`.
std::string describe_sides(const Directory& names, const Briefing& briefing, std::optional<Inches> range);
void check_two_sides(const Directory& names);
/// The same, and whatever else the rule set refuses.
void check_can_play(const Tactician& tactician, const Game& game, Arguments& args);

/// For `RuleSet::simulation_words` and `RuleSet::simulation`, where a game is one battle.
void battle_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words);
Simulation battle_simulation(const Tactician& tactician, const Game& game, Arguments& args);

template <const Tactician& Own>
void battle_words_of(const Rulebook& book, Vocabulary& words) {
  battle_words(Own, book, words);
}
template <const Tactician& Own>
Simulation battle_simulation_of(const Game& game, Arguments& args) {
  return battle_simulation(Own, game, args);
}

}  // namespace volley
