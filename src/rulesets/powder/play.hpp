// The verbs of a saved game, and the checks that they share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/powder/battle.hpp"
#include "rulesets/powder/verbs.hpp"

namespace volley::powder {

extern const Verb play_orders_verb;
extern const Verb form_verb;
extern const Verb charge_verb;
extern const Verb play_fire_verb;
extern const Verb play_melee_verb;
extern const Verb play_morale_verb;
extern const Verb next_verb;
extern const Verb score_verb;
extern const Verb end_verb;

/// The units named. A division stands for those of its units that are `able`; if none is, for all that it has left,
/// so that the caller's checks say why not.
std::vector<int> units_named(const Battle& battle, Words& words, std::string_view role, FunctionRef<bool(int)> able);
int unit_named(const Battle& battle, Words& words, std::string_view role);

void check_playing(const Battle& battle, Arguments& args);
void check_standing(const Battle& battle, Arguments& args, int id);
/// These two let odds pass, so that a player can weigh a move before its time.
void check_own_turn(const Battle& battle, Arguments& args, int id);
void check_phase(const Battle& battle, Arguments& args, Phase phase);
void check_free(const Battle& battle, Arguments& args, int id);
void check_enemies(const Battle& battle, Arguments& args, int id, int foe);
/// All that a unit needs to charge, but an order.
void check_charge(const Battle& battle, Arguments& args, int charger);

void check_segments(const Regiment& regiment, Arguments& args, int cost);

int volleys_a_turn(const FireTables& tables, const Regiment& regiment);
/// Whether a unit has shots, in its present formation, and has not used them all in this turn.
bool has_volley(const Battle& battle, int id);
/// Why a unit may not give closing fire at `charger`, whether or not that charge has been entered yet.
Objection against_closing_fire(const Battle& battle, int id, int charger);

/// Tells that a unit leaves the melee, for a break test of an earlier round.
void tell_late_fate(const Regiment& regiment, Break fate, Narrative& told);
/// Tells the points, if they are no longer the `score()` of `before`.
void tell_points(const Battle& battle, const std::string& before, Dice& dice, Narrative& told);

}  // namespace volley::powder
