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

void check_playing(const Battle& battle, Said& said) {
  if (battle.over()) {
    said.object("{}", battle.ending());
  }
}

void check_standing(const Battle& battle, Said& said, int id) {
  if (battle.regiments[id].destroyed) {
    said.object("{} is destroyed.", battle.regiments[id].name);
  }
}

void check_own_turn(const Battle& battle, Said& said, int id) {
  if (battle.side_of(id) != battle.side && !said.odds) {
    said.object("{} must wait: this turn belongs to {}, until \"next\".", battle.regiments[id].name,
                battle.armies[battle.side].name);
  }
}

void check_phase(const Battle& battle, Said& said, Phase phase) {
  if (battle.phase > phase && !said.odds) {
    said.object("It is too late for {}: this turn has gone on to {}.", name_of(phase), name_of(battle.phase));
  }
}

void check_free(const Battle& battle, Said& said, int id) {
  if (battle.locked(id)) {
    said.object("{} is in melee with {}.", battle.regiments[id].name, battle.names_of_units(battle.foes_of(id)));
  }
}

void check_enemies(const Battle& battle, Said& said, int id, int foe) {
  if (id == foe) {
    refuse("{} is named on both sides. Name an enemy.", battle.regiments[id].name);
  }
  check_standing(battle, said, id);
  if (battle.side_of(id) == battle.side_of(foe)) {
    said.object("{} are on the same side.", battle.names_of_units({id, foe}));
  }
}

void check_charge(const Battle& battle, Said& said, int charger) {
  const Regiment& regiment = battle.regiments[charger];
  const Charges charges = regiment.doings.charges;
  if (charges != Charges::second_due) {
    check_own_turn(battle, said, charger);
  }
  check_free(battle, said, charger);
  if (regiment.unit.arm == Arm::artillery || regiment.unit.formation == Formation::square) {
    said.object("{} cannot charge: guns and squares do not.", regiment.name);
  }
  if (charges == Charges::used || charges == Charges::second_used) {
    said.object("{} has charged or fought in this turn already.", regiment.name);
  }
  if (charges == Charges::unused && regiment.doings.volleys > 0) {
    said.object("{} has fired in this turn, and charges come before fire.", regiment.name);
  }
}

std::string scoring(const Battle& battle, Dice& dice, FunctionRef<void()> change) {
  const std::string before = battle.score();
  change();
  if (battle.score() == before) {
    return "";
  }
  dice.ruling("victory-points");
  if (battle.over()) {
    dice.ruling("game-end");
  }
  return fmt::format(" Points: {}.", battle.score());
}

}  // namespace volley::powder
