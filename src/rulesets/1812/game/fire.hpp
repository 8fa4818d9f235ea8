#pragma once

#include "rulesets/1812/game/state.hpp"
#include "rulesets/1812/rules/fire.hpp"

namespace volley::war1812 {

/// The stands of one shot.
struct Firing {
  /// The first shoots, and the rest support it.
  std::vector<UnitId> shooters{};
  UnitId target{};
};

/// What lowers a stand's throw, whether it shoots or is shot at.
Tags<Shaken> shaken(const Stand& stand);
/// What a stand would fire at this range: a gun that it serves, or else its own arms.
std::optional<Weapon> weapon_of(const Battle& battle, UnitId id, Inches range);
/// All that the game knows of a shot.
Shot shot_of(const Battle& battle, const Firing& firing, Weapon weapon, Inches range);
void mark_shot(Battle& battle, const Firing& firing, const Shot& shot, const FireResult& result, Dice& dice,
               Narrative& told);

}  // namespace volley::war1812
