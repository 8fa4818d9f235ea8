// The verbs of a saved Retreat.
#pragma once

#include "volley/referee/rule_set.hpp"

namespace volley::retreat {

extern const Verb march_verb;
extern const Verb choose_verb;
extern const Verb game_event_verb;
extern const Verb game_orders_verb;
extern const Verb game_search_verb;

extern const Verb abandon_verb;
extern const Verb load_verb;
extern const Verb regroup_verb;

extern const Verb game_fire_verb;
extern const Verb game_melee_verb;
extern const Verb game_morale_verb;
extern const Verb game_move_verb;
extern const Verb rally_verb;
extern const Verb next_verb;
extern const Verb end_verb;
extern const Verb auto_verb;

class Retreat;
struct Hindrance;
struct Unit;

/// Forbids what needs a fight when none is open.
void check_fight(const Retreat& retreat, Arguments& args);
/// A named unit that has men in the open fight.
Unit& fighting_unit(Retreat& retreat, int id);
/// Objects, if there is a reason why the unit may not.
void check_may(Arguments& args, const Unit& unit, const Hindrance& hindrance);

}  // namespace volley::retreat
