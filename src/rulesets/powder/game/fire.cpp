// What fire does to the books.

#include "rulesets/powder/game/fire.hpp"

namespace volley::powder {

int segments_used(const Regiment& firer) {
  const Doings& doings = firer.doings;
  // Guns that have stood unlimbered all turn cannot have moved, whatever their division was given.
  if (firer.unit.formation == Formation::unlimbered && doings.spent == 0) {
    return 0;
  }
  return doings.itemised ? doings.spent : doings.segments;
}

bool segments_in_doubt(const Battle& battle, const Volley& volley) {
  const auto& tables = battle.book().get<FireTables>();
  const Doings& doings = battle.units[volley.firer].doings;
  return volley.by_order && volley.shot.segments > 0 &&
         tables.for_segments(doings.spent) != tables.for_segments(doings.segments);
}

void mark_volley(Battle& battle, const Volley& volley, UnitId target_id, const Target& target,
                 const FireResult& result) {
  const Shot& shot = volley.shot;
  Regiment& hit = battle.units[target_id];
  if (!shot.closing) {
    battle.reach(volley.firer, Phase::fire);
  } else if (battle.melee_of(volley.firer, target_id) == nullptr) {
    battle.engage(target_id, volley.firer, false);
  }
  if (Melee* melee = shot.closing ? battle.melee_of(volley.firer, target_id) : nullptr) {
    melee->fired_on = true;
  }
  ++battle.units[volley.firer].doings.volleys;
  hit.unit.disordered = hit.unit.disordered || result.disordered;
  hit.doings.shelled = hit.doings.shelled || (is_gun(shot.weapon) && result.hits > 0);
  battle.suffer(target_id, result.unsaved, result.test);
  if (shot.closing && stops_charge(target, result)) {
    battle.part(volley.firer, target_id);
  }
}

}  // namespace volley::powder
