#include "rulesets/1812/game/aftermath.hpp"

#include <algorithm>

#include "rulesets/1812/game/telling.hpp"

namespace volley::war1812 {
namespace {

void leave_field(Battle& battle, UnitId id, Fate fate) {
  battle.take_off(id, fate);
  battle.units[id].turn.fell_in_melee = battle.phase == Phase::melee;
}

void lose(Battle& battle, UnitId id, Fate fate, Dice& dice, Narrative& told) {
  const Stand& stand = battle.units[id];
  leave_field(battle, id, fate);
  battle.reckon();
  if (fate == Fate::captured) {
    told.headline(Narrative::Weight::great, "{} surrenders", stand.name);
  } else {
    told.headline(Narrative::Weight::great, "{} {}", stand.name,
                  stand.type == Troops::command ? "falls" : "is destroyed");
  }
  if (stand.type == Troops::command) {
    dice.ruling("seen");
    told.decisive("{} was a general, and his army is shaken.", stand.name);
  }
  if (told.is_mute()) {
    return;
  }
  // Both sides read this entry, so the break point is on the screen only.
  const std::string losses = tell_losses(battle, stand.side(), {.players = true});
  const Morale morale = battle.morale(stand.side());
  if (morale.broken()) {
    const std::string& army = battle.side_name(stand.side());
    told.routine("{}", losses).story("That is more than the army can bear.");
    told.headline(Narrative::Weight::final, "Breaking point for {}", army);
  } else {
    told.routine("{}", losses).hint(R"(They break at {} (see "morale").)", morale.breaks_at);
  }
  if (battle.any_broken() && !battle.ended) {
    dice.ruling("simultaneous");
    tell_awaited(battle, told);
  }
}

void reward(Battle& battle, UnitId id, Narrative& told) {
  Stand& winner = battle.units[id];
  if (winner.plight == Plight::last_stand) {
    told.decisive("{} breaks out to friends or cover{}.", winner.name,
                  battle.gun_served_by(id) ? ", leaving the gun" : "");
    battle.leave_gun(id, winner.side());
    battle.give_ground(id);
    return;
  }
  winner.turn.may_break_through = true;
  told.routine("{} may go on, and a stand right behind is pushed back.", winner.name);
  told.hint(R"(For those, type "breakthrough {}" and "recoil NAME".)", winner.short_name);
}

}  // namespace

void corner(Battle& battle, UnitId id, const Defeat& defeat, Narrative& told) {
  Stand& stand = battle.units[id];
  if (stand.gone()) {
    return;
  }
  battle.release(id);
  stand.plight = Plight::cornered;
  stand.defeat = defeat;
  told.hint("{}", awaited(battle).hint);
}

void destroy(Battle& battle, UnitId id, const Defeat& defeat, Dice& dice, Narrative& told) {
  if (battle.units[id].gone()) {
    return;
  }
  if (defeat.blow == Blow::canister) {
    dice.ruling("seen");
    told.fact("Its friends saw the canister, and are shaken.");
    for (Stand& each : battle.units) {
      if (each.side() == battle.side_of(id) && each.fighting() && each.place != Place::reserve) {
        each.canister_losses = std::min(each.canister_losses + 1, limits::figures);
      }
    }
  }
  if (defeat.blow == Blow::melee && defeat.by && battle.units[*defeat.by].in_view()) {
    reward(battle, *defeat.by, told);
  }
  lose(battle, id, Fate::destroyed, dice, told);
}

void give_up(Battle& battle, UnitId id, Dice& dice, Narrative& told) {
  told.decisive("{} is destroyed.", battle.units[id].name);
  destroy(battle, id, battle.units[id].defeat.value_or(Defeat{}), dice, told);
}

void make_last_stand(Battle& battle, UnitId id, Dice& dice, Narrative& told) {
  Stand& stand = battle.units[id];
  dice.ruling("last-stand");
  stand.plight = Plight::last_stand;
  battle.reckon();
  told.decisive("{} is making a last stand.", stand.name).hint("{}", awaited(battle).hint);
  told.headline(Narrative::Weight::fair, "{} makes a last stand", stand.name);
}

void fall_back(Battle& battle, UnitId id, Narrative& told) {
  Stand& foe = battle.units[battle.units[id].foe.value_or(id)];
  battle.recoil(id);
  if (foe.plight == Plight::last_stand) {
    foe.plight = Plight::none;
  }
  told.fact("{} falls back, and the fight is over.", battle.units[id].name);
}

Narrative surrender(Battle& battle, UnitId id, UnitId guard, Dice& dice) {
  battle.leave_gun(id, battle.side_of(guard));
  if (battle.units[guard].fighting()) {
    leave_field(battle, guard, Fate::guarding);
  }
  Narrative told;
  told.decisive("{} surrenders, and {} takes it to the rear.", battle.units[id].name, battle.units[guard].name);
  lose(battle, id, Fate::captured, dice, told);
  return told;
}

}  // namespace volley::war1812
