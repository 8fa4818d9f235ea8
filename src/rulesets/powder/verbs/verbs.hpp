#pragma once

#include "rulesets/powder/game/state.hpp"
#include "volley/referee/verb.hpp"

namespace volley::powder {

extern const Verb orders_verb;
extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb form_verb;
extern const Verb face_verb;
extern const Verb charge_verb;
extern const Verb rally_verb;
extern const Verb next_verb;
extern const Verb score_verb;
extern const Verb end_verb;

// The same verbs with no words, for the referee's own player. It has made sure that the rules allow them.

/// For units of one division.
void do_orders(Battle& battle, const std::vector<UnitId>& units, Dice& dice, Narrative& told);
/// These three are for a unit that has had no order.
void do_form(Battle& battle, UnitId id, Formation formation, Dice& dice, Narrative& told);
void do_rally(Battle& battle, UnitId id, Dice& dice, Narrative& told);
void do_charge(Battle& battle, const Melee& sought, Inches range, Dice& dice, Narrative& told);
/// With no range, it is closing fire.
void do_fire(Battle& battle, UnitId id, UnitId target, std::optional<Inches> range, Dice& dice, Narrative& told);
/// `attacks` are the attacker's and the defender's, if not all that they have.
void do_melee(Battle& battle, const Melee& melee, const std::array<std::optional<int>, 2>& attacks, Dice& dice,
              Narrative& told);

}  // namespace volley::powder
