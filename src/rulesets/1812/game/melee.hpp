#pragma once

#include "rulesets/1812/game/state.hpp"
#include "rulesets/1812/rules/melee.hpp"

namespace volley::war1812 {

/// The stands of one fight, in the order that they were named. On each side the first fights, and the rest support it.
struct Fight {
  std::vector<UnitId> own{};
  std::vector<UnitId> other{};

  [[nodiscard]] UnitId first() const { return own[0]; }
  [[nodiscard]] UnitId second() const { return other[0]; }
};

/// Whether the fight comes of a last stand or a breakthrough, and so is over and above the turn's own.
bool is_extra(const Battle& battle, const Fight& stands);
/// What lowers a stand's throw against any enemy.
Tags<Trouble> lasting_troubles(const Battle& battle, const Stand& stand);
/// What the stands say of themselves.
Melee melee_of(const Battle& battle, const Fight& stands);
/// Adds what follows from where the defender stands and who falls on it, once the typed words are in.
void add_ground(const Battle& battle, const Fight& stands, Melee& melee);
void mark_fight(Battle& battle, const Fight& stands, const Melee& melee, const MeleeResult& result, Dice& dice,
                Narrative& told);

}  // namespace volley::war1812
