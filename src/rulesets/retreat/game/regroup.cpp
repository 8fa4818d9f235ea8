// Making new units from the survivors.

#include <algorithm>
#include <tuple>

#include "rulesets/retreat/game/column.hpp"

namespace volley::retreat {
namespace {

int full_strength(const Scene& scene, const Unit& unit) {
  const auto& tables = scene.tables<FightTables>();
  return unit.kit.is_gun() ? std::min(Ranks::most, std::max(unit.pullers, tables.gun_crew))
                           : tables.troops[Troops::french].size;
}

bool is_infantry(const Unit& unit) {
  return unit.french() && !unit.officer() && !unit.kit.is_gun() && unit.body.men.mounted() == 0;
}

void issue_muskets(const Scene& scene) {
  int& spare = scene.game.stores[Store::muskets];
  for (Unit& unit : scene.game.units) {
    if (unit.kit.weapon == Firearm::none && is_infantry(unit) && unit.body.men.size() <= spare) {
      spare -= unit.body.men.size();
      unit.kit.weapon = Firearm::musket;
      scene.routine("{} takes up {}.", unit.name, counted(unit.body.men.size(), "spare musket"));
    }
  }
}

/// From those who can best be spared: the unarmed, then the weakest unit.
void man_gun(const Scene& scene, Unit& gun) {
  const auto worth = [](const Unit& unit) {
    return std::tuple(!is_infantry(unit) || unit.body.men.empty(), unit.kit.uses_rounds(), unit.body.men.size());
  };
  for (bool found = true; found && gun.body.men.size() < full_strength(scene, gun);) {
    Unit& from = *std::ranges::min_element(scene.game.units, {}, worth);
    found = is_infantry(from) && merge(scene, gun, from) > 0;
  }
}

}  // namespace

int merge(const Scene& scene, Unit& into, Unit& from) {
  const int moved = std::clamp(full_strength(scene, into) - into.body.men.size(), 0, from.body.men.size());
  for (int man = 0; man < moved; ++man) {
    into.body.men.add(from.body.men.take(0));
  }
  if (moved > 0) {
    into.count_muster();
    Ledger::transfer(from, into, moved);
    scene.routine("{} takes {} from {}.", into.name, moved, from.name);
  }
  return moved;
}

void regroup(const Scene& scene) {
  issue_muskets(scene);
  std::vector<Unit>& units = scene.game.units.all;
  const int full = scene.tables<FightTables>().troops[Troops::french].size;
  const auto weak = [&](const Unit& unit) {
    return !unit.body.men.empty() && unit.body.men.size() < full && is_infantry(unit);
  };
  for (Unit& unit : units) {
    if (unit.french() && unit.kit.is_gun()) {
      man_gun(scene, unit);
    }
  }
  for (auto into = units.begin(); into != units.end(); ++into) {
    bool has_room = weak(*into);
    for (auto from = units.end() - 1; from != into && has_room; --from) {
      if (from->kit == into->kit && weak(*from)) {
        merge(scene, *into, *from);
        has_room = weak(*into);
      }
    }
  }
  tidy(scene);
}

}  // namespace volley::retreat
