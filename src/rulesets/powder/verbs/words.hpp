#pragma once

#include "rulesets/powder/rules/orders.hpp"
#include "rulesets/powder/rules/units.hpp"
#include "volley/referee/verb.hpp"

namespace volley::powder {

// The words that describe a unit, which fire, melee and morale share.

namespace word {
inline constexpr Tag shaken = {"shaken", "its hits have reached its stamina"};
inline constexpr Tag disordered = {"disordered", "it is in disorder"};
inline constexpr Number hits = {"hits", "the hits that it has already"};
inline constexpr Number stamina = {"stamina", "the hits that shake it", 1};
inline constexpr Number shots = {"shots", "dice that it fires", 1};
inline constexpr Number attacks = {"attacks", "dice that it fights with"};
inline constexpr Number save = {"save", "the score that cancels a hit", 1, worst_save};
inline constexpr Number segments = {"segments", "segments that it used this turn", 0, most_segments};
inline constexpr Number excess = {"excess", "hits past its stamina; it is shaken too"};
inline constexpr Tag flanked = {"flanked", "shot at or fought in flank or rear"};
inline constexpr Tag ridden_down = {"ridden-down", "infantry in line defeated by cavalry"};
inline constexpr Number rating = {"rating", "the commander's rating", 1, best_rating};
inline constexpr Tag closing = {"closing", "closing fire, at a unit that charges it"};
inline constexpr Tag flank = {"flank", "at the target's flank or rear"};
}  // namespace word

/// Type, nation, formation, `shaken` and `disordered`.
void unit_words(Vocabulary& words);
/// `hits=N` and `stamina=N`.
void stamina_words(const Rulebook& book, Vocabulary& words);
/// Reads whichever of those two sets were typed, and `shots=N`, `attacks=N` and `save=N`.
Unit read_unit(const Rulebook& book, Words& words, Arm usual = Arm::infantry);
/// `shots=N`, `attacks=N` and `save=N`, over the unit's own.
Unit with_overrides(Unit unit, Words& words);
/// Reports the nation as changing nothing, unless it gave the unit its stamina.
void idle_unless_stamina(const Rulebook& book, const Unit& unit, Words& words);
/// Where the names take in both sides, as `all` does, this one takes no part.
void leave_out_side(Arguments& args, SideId side);
/// "infantry in column".
std::string describe(const Unit& unit);

}  // namespace volley::powder
