#pragma once

#include "rulesets/powder/game/state.hpp"
#include "volley/words/arguments.hpp"

namespace volley::powder {

// What the state of a game forbids. The verbs and the list of what is due both ask here.

Objection against_playing(const Battle& battle);
/// The unit's division has gone on past that phase.
Objection against_phase(const Battle& battle, UnitId id, Phase phase);
/// The unit's division has failed an order.
Objection against_check(const Battle& battle, UnitId id);
Objection against_destroyed(const Battle& battle, UnitId id);
Objection against_locked(const Battle& battle, UnitId id);
/// It is the other side's turn.
Objection against_turn(const Battle& battle, UnitId id);
/// Refuses a unit that is its own foe.
Objection against_foe(const Battle& battle, UnitId id, UnitId foe);

// What a unit's own state forbids, whosever turn it is.
Objection against_order(const Battle& battle, UnitId id);
/// A change of formation or facing that costs so many segments.
Objection against_drill(const Battle& battle, UnitId id, int cost);
Objection against_rally(const Battle& battle, UnitId id);
/// In its present formation, and with the volleys that it has left.
Objection against_volley(const Battle& battle, UnitId id);
/// Whether or not the charge has been entered yet.
Objection against_closing_fire(const Battle& battle, UnitId id, UnitId charger);
/// All that a unit needs to charge, but an order.
Objection against_charge(const Battle& battle, UnitId id);

/// All that a unit needs to fire at this target, but shots and the range.
Objection against_firer(const Battle& battle, UnitId id, UnitId target, bool closing);
/// It has no shot at this range, whatever the target and the turn.
Objection against_shot(const Battle& battle, UnitId id, Inches range);

/// Whether a unit has shots at all, and a volley left.
bool has_volley(const Battle& battle, UnitId id);
bool may_give_closing_fire(const Battle& battle, UnitId id, UnitId charger);

}  // namespace volley::powder
