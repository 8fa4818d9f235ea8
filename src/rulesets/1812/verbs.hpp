// The verbs that need no saved game, and the parts of them that a game's verbs share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/1812/army.hpp"
#include "rulesets/1812/fire.hpp"
#include "rulesets/1812/melee.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::war1812 {

extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb orders_verb;
extern const Verb weather_verb;
extern const Verb initiative_verb;
extern const Verb setup_verb;

inline constexpr Tag blocked = {"blocked", "something is behind it: it cannot recoil"};
inline constexpr Tag stray = {"stray", "a rocket that strayed came down on this target"};

/// What a stand is, for both sides. In a game the stands say this themselves.
void stand_words(const Rulebook& book, Vocabulary& words);
/// `figures=N`, or else those of its type.
int read_figures(const Rulebook& book, Words& words);
bool are_gunners(Words& words);

void shot_words(const Rulebook& book, Vocabulary& words);
/// Lays the typed words over what is `known` of the shot. Forbids one out of range.
Shot read_shot(const Rulebook& book, Arguments& args, Shot known);
void fire_fields(const FireResult& result, Record& record);
void tell_fire(const FireResult& result, std::string_view target, Narrative& told);
Action with_fire_stakes(Action asked);

void fight_words(const Rulebook& book, Vocabulary& words);
/// Lays the typed words over what is `known` of the two stands.
Melee read_melee(const Rulebook& book, Arguments& args, Melee known);
void melee_fields(const MeleeResult& result, Record& record);
void tell_melee(const Melee& melee, const MeleeResult& result, std::string_view loser, Narrative& told);

struct Sky {
  Weather weather = Weather::fair;
  std::optional<int> visibility{};
};

struct Opening {
  Sky sky{};
  Party attacker = Party::first;
};

Sky sky_of(const ArmyTables& tables, Weather weather);
/// `Fog: visibility is 2".`
std::string tell_sky(const Sky& sky);
void sky_fields(const Sky& sky, Record& record);
void opening_fields(const Opening& opening, Record& record);
void initiative_fields(Party winner, Record& record);
void orders_fields(int actions, Record& record);
void morale_fields(const Morale& morale, Record& record);
/// Shows the sums.
Morale reckon_morale(const ArmyTables& tables, const Strength& army, Dice& dice);

}  // namespace volley::war1812
