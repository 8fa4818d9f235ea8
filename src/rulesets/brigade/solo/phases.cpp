#include "rulesets/brigade/solo/phases.hpp"

namespace volley::brigade {
namespace {

/// What any unit of a side has done in this turn, or has still to do.
struct Progress {
  bool ordered = false;
  bool moved = false;
  bool has_struck = false;
  bool to_move = false;
  bool to_fire = false;

  Progress(const Battle& battle, SideId side) {
    for (const UnitId id : battle.units_of(side)) {
      const Unit::Turn& turn = battle.units[id].turn;
      ordered = ordered || turn.ordered;
      moved = moved || turn.moved;
      has_struck = has_struck || turn.fired || turn.fought;
      to_move = to_move || (!battle.bars_move(id) && !turn.broke);
      to_fire = to_fire || !battle.bars_fire(id);
    }
  }
};

Phase last_open(const Progress& player) {
  // Until he moves or fires, the player may still be giving orders.
  if (!player.to_move && !player.to_fire && (player.moved || player.has_struck)) {
    return Phase::melee;
  }
  // If he has only to fire, he must know first where his targets are.
  const bool has_moved = !player.to_move && (player.ordered || player.moved || player.to_fire);
  return has_moved || player.has_struck ? Phase::moves : Phase::orders;
}

}  // namespace

OpenPhases open_phases(const Battle& battle, SideId referee) {
  const Progress own(battle, referee);
  const Progress player(battle, opponent_of(referee));
  const bool orders_are_past = own.ordered || own.moved || own.has_struck || player.has_struck;
  return {.first = orders_are_past ? Phase::moves : Phase::deployment, .last = last_open(player)};
}

}  // namespace volley::brigade
