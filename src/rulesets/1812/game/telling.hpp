#pragma once

#include <span>

#include "rulesets/1812/game/state.hpp"
#include "rulesets/1812/rules/fire.hpp"
#include "rulesets/1812/rules/melee.hpp"

namespace volley::war1812 {

/// What the game waits for, in words.
struct Awaited {
  std::string fact;
  /// What to type. Empty once the game is over.
  std::string hint{};
};

Awaited awaited(const Battle& battle);
void tell_awaited(const Battle& battle, Narrative& told);

/// "Foot-1 and Foot-2", or short names if there are many: "b1 to b5 and b9".
std::string stand_names(const Battle& battle, std::span<const UnitId> stands);
/// "Put Foot-1 on the table.", for those that are unseen.
void tell_arrivals(const Battle& battle, std::vector<UnitId> stands, Narrative& told);
/// " Locked: a1 with b1 (2 ties).", or nothing.
std::string locked_pairs(const Battle& battle);
/// "British: 3 losses, breaking at 5." The break point betrays an army's size, so its enemy is not told it.
std::string tell_losses(const Battle& battle, SideId army, const View& view = {});
/// `Fog: visibility is 2".`
std::string tell_weather(Weather weather, std::optional<int> visibility);
void tell_fire(const FireResult& result, std::string_view target, Narrative& told);
void tell_melee(const Melee& melee, const MeleeResult& result, std::string_view loser, Narrative& told);
/// What an army's short names start with.
std::string_view letters_of(const Battle& battle, SideId army);

}  // namespace volley::war1812
