// The verbs on their own, and what their forms in a saved game share with them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/powder/fire.hpp"
#include "rulesets/powder/melee.hpp"
#include "rulesets/powder/orders.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::powder {

extern const Verb orders_verb;
extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;

namespace word {
inline constexpr Tag shaken = {"shaken", "its hits have reached its stamina"};
inline constexpr Tag disordered = {"disordered", "it is in disorder"};
inline constexpr Number hits = {"hits", "the hits that it has already"};
inline constexpr Number stamina = {"stamina", "the hits that shake it", 1};
inline constexpr Number shots = {"shots", "dice that it fires", 1};
inline constexpr Number attacks = {"attacks", "dice that it fights with"};
inline constexpr Number save = {"save", "the score that cancels a hit", 1, worst_save};
inline constexpr Number segments = {"segments", "segments that it used this turn", 0, most_segments};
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
/// "infantry in column".
std::string describe(const Unit& unit);

void order_fields(const OrderResult& result, Record& record);
/// The sentence of an order. `moves` is how far it allows, or empty.
void tell_order(const OrderResult& result, std::string_view moves, Narrative& told);

/// The words of a shot that do not describe the units, for both sides.
void shot_words(const Rulebook& book, Vocabulary& words);
/// Refuses a unit with nothing to fire, and a range too long.
Shot read_shot(const Rulebook& book, const Unit& firer, Weapon weapon, Inches range, Arguments& args);
Target read_target(const Rulebook& book, const Unit& unit, bool tests, Words& words, Tags<BreakTag> nerve = {});
void fire_fields(const FireResult& result, Record& record);
std::string describe(const Shot& shot, std::optional<Inches> range);
void tell_fire(std::string_view who, const Shot& shot, const Target& target, const FireResult& result, Narrative& told);
Action with_fire_stakes(Action asked, bool tests);

void fighter_words(const Rulebook& book, Vocabulary& words);
/// Adds the words typed to what a unit supplies.
Fighter read_fighter(const Rulebook& book, const Fighter& supplied, Words& words);
void melee_fields(const MeleeResult& result, Record& record);
/// Who won the round, and by how many hits.
void tell_round(std::string_view attacker, std::string_view defender, const MeleeResult& result, Narrative& told);
Action with_melee_stakes(Action asked);

void test_words(const Rulebook& book, Vocabulary& words);
BreakTest read_test(const Rulebook& book, const Unit& unit, Words& words, Tags<BreakTag> tags = {});
void morale_fields(Break result, Record& record);
Action with_break_stakes(Action asked);

/// What befell a unit.
struct Harm {
  int unsaved = 0;
  bool disordered = false;
  std::optional<Break> test{};
};
void tell_harm(std::string_view who, const Unit& before, const Harm& harm, Narrative& told);

}  // namespace volley::powder
