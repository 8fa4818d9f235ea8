#include "rulesets/powder/play.hpp"

#include "volley/core/refusal.hpp"

namespace volley::powder {

std::vector<int> units_named(const Battle& battle, Words& words, std::string_view role, FunctionRef<bool(int)> able) {
  std::vector<int> ids;
  for (const int named : words.units()) {
    std::vector<int> left;
    std::vector<int> fit;
    for (int id = 0; id < battle.size() && named >= battle.size(); ++id) {
      if (battle.regiments[id].division == named - battle.size() && !battle.regiments[id].destroyed) {
        left.push_back(id);
      }
    }
    if (named >= battle.size() && left.empty()) {
      forbid("{} has no units left. Name another.", battle.divisions[named - battle.size()].name);
    }
    std::ranges::copy_if(left, std::back_inserter(fit), able);
    for (const int id : named < battle.size() ? std::vector{named} : fit.empty() ? left : fit) {
      if (std::ranges::count(ids, id) == 0) {
        ids.push_back(id);
      }
    }
  }
  if (ids.empty()) {
    refuse("Name {}. \"status\" lists the names.", role);
  }
  return ids;
}

int unit_named(const Battle& battle, Words& words, std::string_view role) {
  const std::vector<int> ids = units_named(battle, words, role, [](int /*id*/) { return true; });
  if (ids.size() > 1) {
    refuse("Name one unit as {}, not {}. \"status\" lists the names.", role, ids.size());
  }
  return ids[0];
}

void check_playing(const Battle& battle, Arguments& args) {
  if (battle.over()) {
    args.forbid_unless_forced("{}", battle.ending());
  }
}

void check_standing(const Battle& battle, Arguments& args, int id) {
  if (battle.regiments[id].destroyed) {
    args.forbid_unless_forced("{} is destroyed.", battle.regiments[id].name);
  }
}

void check_own_turn(const Battle& battle, Arguments& args, int id) {
  if (battle.side_of(id) != battle.side && !args.odds) {
    args.forbid_unless_forced({formatted("{} must wait: this turn belongs to {}.", battle.regiments[id].name,
                                         battle.armies[battle.side].name),
                               "Type \"next\" to end it."});
  }
}

void check_phase(const Battle& battle, Arguments& args, Phase phase) {
  if (battle.phase > phase && !args.odds) {
    args.forbid_unless_forced("It is too late for {}: this turn has gone on to {}.", name_of(phase),
                              name_of(battle.phase));
  }
}

void check_free(const Battle& battle, Arguments& args, int id) {
  if (battle.locked(id)) {
    args.forbid_unless_forced("{} is in melee with {}.", battle.regiments[id].name,
                              battle.names_of_units(battle.foes_of(id)));
  }
}

void check_enemies(const Battle& battle, Arguments& args, int id, int foe) {
  if (id == foe) {
    refuse("{} is named on both sides. Name an enemy.", battle.regiments[id].name);
  }
  check_standing(battle, args, id);
  if (battle.side_of(id) == battle.side_of(foe)) {
    args.forbid_unless_forced("{} are on the same side.", battle.names_of_units({id, foe}));
  }
}

void check_charge(const Battle& battle, Arguments& args, int charger) {
  const Regiment& regiment = battle.regiments[charger];
  const Charges charges = regiment.doings.charges;
  if (charges != Charges::second_due) {
    check_own_turn(battle, args, charger);
  }
  check_free(battle, args, charger);
  if (regiment.unit.arm == Arm::artillery || regiment.unit.formation == Formation::square) {
    args.forbid_unless_forced("{} cannot charge: guns and squares do not.", regiment.name);
  }
  if (charges == Charges::used || charges == Charges::second_used) {
    args.forbid_unless_forced("{} has charged or fought in this turn already.", regiment.name);
  }
  if (charges == Charges::unused && regiment.doings.volleys > 0) {
    args.forbid_unless_forced("{} has fired in this turn, and charges come before fire.", regiment.name);
  }
  if (charges == Charges::unused) {
    check_segments(regiment, args, 1);
  }
}

void check_segments(const Regiment& regiment, Arguments& args, int cost) {
  if (!regiment.doings.can_spend(cost)) {
    args.forbid_unless_forced("{} has spent the segments of its order.", regiment.name);
  }
}

int volleys_a_turn(const FireTables& tables, const Regiment& regiment) {
  return regiment.unit.formation == Formation::square ? std::max(tables.square_most / tables.square_dice, 1) : 1;
}

bool has_volley(const Battle& battle, int id) {
  const Regiment& regiment = battle.regiments[id];
  return battle.book().get<UnitTables>().usual_shots(regiment.unit.arm, Band::short_range) > 0 &&
         regiment.unit.formation != Formation::limbered &&
         regiment.doings.volleys < volleys_a_turn(battle.book().get<FireTables>(), regiment);
}

Objection against_closing_fire(const Battle& battle, int id, int charger) {
  const std::string& name = battle.regiments[id].name;
  const std::vector<int> chargers = battle.chargers_of(id);
  std::vector<int> holding = battle.foes_of(id);
  std::erase_if(holding, [&](int foe) { return std::ranges::count(chargers, foe) > 0; });
  if (!holding.empty()) {
    return {formatted("{} is in melee with {}.", name, battle.names_of_units(holding))};
  }
  if (battle.bout_on_contact(id, charger).fought) {
    return {formatted("{} has fought in this turn, and closing fire comes before melee.", name)};
  }
  const auto fired = [&](const Melee& each) { return each.fired_on && each.holds(id) && each.holds(charger); };
  if (std::ranges::any_of(battle.melees, fired)) {
    return {formatted("{} has fired at the charge of {} already.", name, battle.regiments[charger].name)};
  }
  return {};
}

void tell_late_fate(const Regiment& regiment, Break fate, Narrative& told) {
  told.fact("{} now leaves the {}, as its earlier test decided.", regiment.name,
            fate == Break::destroyed ? "table" : "melee");
}

void tell_points(const Battle& battle, const std::string& before, Dice& dice, Narrative& told) {
  if (battle.score() == before) {
    return;
  }
  dice.ruling("victory-points");
  if (battle.over()) {
    dice.ruling("game-end");
  }
  told.fact("Points: {}.", battle.score());
}

}  // namespace volley::powder
