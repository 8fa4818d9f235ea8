#pragma once

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {

// What the state of a game forbids. The verbs and the list of what is due both ask here.

/// Gives `why`, followed by what is awaited instead.
Objection out_of_turn(const Battle& battle, std::string_view why = {});
/// The game is over or waits for something else. A stand that makes a last stand may be `involved`.
Objection against_playing(const Battle& battle, std::initializer_list<UnitId> involved = {});

Objection against_gone(const Stand& stand);
/// The stand is gone, or in reserve.
Objection against_absent(const Stand& stand);
/// The same, or it is hidden.
Objection against_unseen(const Stand& stand);
Objection against_friend(const Battle& battle, UnitId one, UnitId other);
Objection against_locked(const Battle& battle, UnitId id, std::string cure = {});

/// The stand's army has no action to spend now.
Objection against_action(const Battle& battle, UnitId id);
Objection against_second_move(const Stand& stand);
/// The stand serves a gun that must limber to move.
Objection against_unlimbered(const Battle& battle, UnitId id);
Objection against_shooting_now(const Battle& battle, const Stand& stand);
/// The stand has no arms, or cannot fire its gun.
Objection against_weapon(const Battle& battle, UnitId id);
Objection against_second_shot(const Stand& stand);
/// It is past the visibility.
Objection against_range(const Battle& battle, Inches range);
/// The stand makes a last stand, and has picked some other enemy.
Objection against_last_stand(const Battle& battle, UnitId id, UnitId enemy);

}  // namespace volley::war1812
