#include "rulesets/powder/game/objections.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr const char* has_charged = "has charged or fought in this turn already";

int volleys_a_turn(const FireTables& tables, const Regiment& regiment) {
  return regiment.unit.formation == Formation::square ? std::max(tables.square_most / tables.square_dice, 1) : 1;
}

Objection against_spending(const Regiment& regiment, int cost) {
  return regiment.doings.can_spend(cost) ? Objection()
                                         : objection_to(regiment.name, "has spent the segments of its order");
}

}  // namespace

Objection against_playing(const Battle& battle) { return {battle.over() ? battle.ending() : ""}; }

Objection against_phase(const Battle& battle, UnitId id, Phase phase) {
  const Division& division = battle.group_of(id);
  if (division.phase <= phase) {
    return {};
  }
  return untimely(objection_to(
      battle.units[id].name,
      formatted("is too late for {}: {} has gone on to {}", name_of(phase), division.name, name_of(division.phase))));
}

Objection against_check(const Battle& battle, UnitId id) {
  const Division& division = battle.group_of(id);
  if (!division.failed) {
    return {};
  }
  return untimely(
      objection_to(battle.units[id].name,
                   formatted("must wait: {} has failed an order, and gives no more in this turn", division.name)));
}

Objection against_destroyed(const Battle& battle, UnitId id) {
  return battle.units[id].destroyed ? objection_to(battle.units[id].name, "is destroyed") : Objection();
}

Objection against_locked(const Battle& battle, UnitId id) {
  if (!battle.locked(id)) {
    return {};
  }
  return objection_to(battle.units[id].name, "is in melee with " + battle.names_of_units(battle.foes_of(id)));
}

Objection against_turn(const Battle& battle, UnitId id) {
  if (battle.side_of(id) == battle.side) {
    return {};
  }
  return untimely(objection_to(battle.units[id].name,
                               "must wait: this turn belongs to " + battle.side_name(battle.side),
                               "Type \"next\" to end it."));
}

Objection against_foe(const Battle& battle, UnitId id, UnitId foe) {
  if (id == foe) {
    refuse("{} is named on both sides. Name an enemy.", battle.units[id].name);
  }
  if (!battle.are_enemies(id, foe)) {
    return {formatted("{} are on the same side.", battle.names_of_units({id, foe}))};
  }
  return first_of({against_destroyed(battle, id), against_destroyed(battle, foe)});
}

Objection against_order(const Battle& battle, UnitId id) {
  const Regiment& regiment = battle.units[id];
  if (Objection found = first_of({against_destroyed(battle, id), against_locked(battle, id)})) {
    return found;
  }
  if (regiment.doings.ordered) {
    return untimely(objection_to(regiment.name, "has had its order for this turn"));
  }
  // A charge ends a unit's movement, even one that was stopped or was entered with no order.
  return regiment.doings.has_charged() ? objection_to(regiment.name, has_charged) : Objection();
}

Objection against_drill(const Battle& battle, UnitId id, int cost) {
  const Regiment& regiment = battle.units[id];
  return first_of({against_destroyed(battle, id), against_locked(battle, id), against_spending(regiment, cost),
                   cost > 0 && regiment.doings.has_charged() ? objection_to(regiment.name, has_charged) : Objection()});
}

Objection against_rally(const Battle& battle, UnitId id) {
  const Regiment& regiment = battle.units[id];
  if (regiment.destroyed || battle.book().get<OrderTables>().rallied_off(regiment.unit.hits) > 0) {
    return against_order(battle, id);
  }
  if (regiment.unit.hits == 0) {
    return objection_to(regiment.name, "has no hits");
  }
  return objection_to(regiment.name,
                      formatted("has {}, which a rally does not take off", counted(regiment.unit.hits, "hit")));
}

Objection against_volley(const Battle& battle, UnitId id) {
  const Regiment& regiment = battle.units[id];
  if (regiment.unit.formation == Formation::limbered) {
    return objection_to(regiment.name, "is limbered");
  }
  const int most = volleys_a_turn(battle.book().get<FireTables>(), regiment);
  if (regiment.doings.volleys < most) {
    return {};
  }
  return untimely(objection_to(
      regiment.name, most > 1 ? formatted("has fired from {} faces in this turn", most) : "has fired in this turn"));
}

Objection against_closing_fire(const Battle& battle, UnitId id, UnitId charger) {
  const std::string& name = battle.units[id].name;
  const std::vector<UnitId> chargers = battle.chargers_of(id);
  std::vector<UnitId> holding = battle.foes_of(id);
  std::erase_if(holding, [&](UnitId foe) { return std::ranges::count(chargers, foe) > 0; });
  if (!holding.empty()) {
    return objection_to(name, formatted("is in melee with {}", battle.names_of_units(holding)));
  }
  if (battle.bout_on_contact(id, charger).fought) {
    return objection_to(name, "has fought in this turn, and closing fire comes before melee");
  }
  const auto fired = [&](const Melee& each) { return each.fired_on && each.holds(id) && each.holds(charger); };
  if (std::ranges::any_of(battle.melees, fired)) {
    return objection_to(name, formatted("has fired at the charge of {} already", battle.units[charger].name));
  }
  return {};
}

Objection against_charge(const Battle& battle, UnitId id) {
  const Regiment& regiment = battle.units[id];
  const Charges charges = regiment.doings.charges;
  if (Objection found = against_locked(battle, id)) {
    return found;
  }
  if (regiment.unit.arm == Arm::artillery || regiment.unit.formation == Formation::square) {
    return objection_to(regiment.name, "cannot charge: guns and squares do not");
  }
  if (charges == Charges::second_due) {
    return {};
  }
  if (charges != Charges::unused) {
    return objection_to(regiment.name, has_charged);
  }
  if (regiment.doings.volleys > 0) {
    return objection_to(regiment.name, "has fired in this turn, and charges come before fire");
  }
  return first_of({against_spending(regiment, 1), against_turn(battle, id)});
}

Objection against_firer(const Battle& battle, UnitId id, UnitId target, bool closing) {
  Objection waits = against_turn(battle, id);
  waits.cure = battle.locked(target) ? "" : R"(If it is being charged, add "closing".)";
  return first_of({against_foe(battle, id, target), against_volley(battle, id),
                   closing ? against_closing_fire(battle, id, target)
                           : first_of({against_locked(battle, id), waits, against_phase(battle, id, Phase::fire)})});
}

Objection against_shot(const Battle& battle, UnitId id, Inches range) {
  const Regiment& regiment = battle.units[id];
  if (Objection found = first_of({against_volley(battle, id), against_locked(battle, id)})) {
    return found;
  }
  if (!has_volley(battle, id)) {
    return objection_to(regiment.name, "has no shots");
  }
  const Inches reach = battle.book().get<FireTables>().weapons[regiment.weapon].long_range;
  return range > reach ? objection_to(regiment.name, formatted("reaches only {}\"", reach)) : Objection();
}

bool has_volley(const Battle& battle, UnitId id) {
  const Arm arm = battle.units[id].unit.arm;
  return battle.book().get<UnitTables>().usual_shots(arm, Band::short_range) > 0 && !against_volley(battle, id);
}

bool may_give_closing_fire(const Battle& battle, UnitId id, UnitId charger) {
  return has_volley(battle, id) && !against_closing_fire(battle, id, charger);
}

}  // namespace volley::powder
