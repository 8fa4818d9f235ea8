#include "rulesets/retreat/game/forces.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/state.hpp"
#include "volley/words/naming.hpp"

namespace volley::retreat {
namespace {

void insert_unit(Campaign& game, int place, Unit unit) {
  renumber_units(game, [place](UnitId id) -> std::optional<UnitId> {
    return index_of(id) >= place ? UnitId{index_of(id) + 1} : id;
  });
  game.units.all.insert(game.units.all.begin() + place, std::move(unit));
}

bool of_one_series(const std::string& one, const std::string& other) {
  return Numbered(one).stem == Numbered(other).stem;
}

/// As strong as the pattern has ever been, and with none of its hurts.
Unit fresh_like(const Unit& pattern) {
  Unit unit = {.troops = pattern.troops,
               .role = pattern.officer() ? Role::officer : Role::men,
               .kit = pattern.kit,
               .pullers = pattern.pullers,
               .regiment = pattern.regiment};
  const int men = std::max(pattern.mustered, pattern.body.men.size() + pattern.body.killed);
  const bool mounted = pattern.body.men.mounted() > 0 || pattern.mustered == 0;
  unit.body.men.add({.mounted = mounted}, std::clamp(men, 1, Ranks::most));
  unit.count_muster();
  return unit;
}

}  // namespace

void refuse_if_reserved(const std::string& name) {
  if (is_reserved(name)) {
    refuse("The game uses \"{}\" for those you meet on the road. Choose another name.", name);
  }
}

void reorder(Campaign& game, std::span<const UnitId> moved, int place) {
  std::vector<UnitId> order;
  for (int next = 0; next <= game.units.size(); ++next) {
    if (next == place) {
      order.insert(order.end(), moved.begin(), moved.end());
    }
    if (next < game.units.size() && std::ranges::count(moved, UnitId{next}) == 0) {
      order.push_back(UnitId{next});
    }
  }
  std::vector<Unit> units;
  units.reserve(order.size());
  for (const UnitId id : order) {
    units.push_back(std::move(game.units[id]));
  }
  game.units.all = std::move(units);
}

void split_off(Campaign& game, UnitId from, int men, const NamedTroops& names) {
  Unit& whole = game.units[from];
  Unit part = {names, whole.troops, whole.role, whole.kit};
  for (int man = 0; man < men; ++man) {
    part.body.men.add(whole.body.men.take(0));
  }
  part.count_muster();
  part.regiment = whole.regiment;
  Ledger::transfer(whole, part, men);
  insert_unit(game, index_of(from) + 1, std::move(part));
}

void rename_unit(Campaign& game, UnitId id, const NamedTroops& names) {
  if (const std::optional<int> cart = game.cart_of(id)) {
    game.carts[*cart].name = names.name;
    return;
  }
  Unit& unit = game.units[id];
  game.sightings.renamed(unit.name, names.name);
  if (std::string& regiment = game.ledger.regiments[unit.regiment].name; unit.french() && regiment == unit.name) {
    regiment = names.name;
  }
  unit.name = names.name;
  unit.short_name = names.short_name;
}

void Campaign::add_unit(UnitId like, const std::string& name, const std::string& short_name) {
  const std::optional<int> cart = cart_of(like);
  const std::string& pattern_name = cart ? carts[*cart].name : units[like].name;
  if (!of_one_series(name, pattern_name)) {
    refuse_if_reserved(name);
  }
  if (cart) {
    carts.push_back({name, carts[*cart].pullers, carts[*cart].room});
    return;
  }
  const Unit& pattern = units[like];
  Unit unit = fresh_like(pattern);
  unit.name = name;
  unit.short_name = short_name;
  if (fight) {
    unit.action = {.position = pattern.action ? pattern.action->position : 0};
    unit.action->chips = chips_for(tables<FightTables>(), *fight, unit);
  }
  int place = index_of(like) + 1;
  while (place < units.size() && of_one_series(units.all[place].name, pattern.name)) {
    ++place;
  }
  insert_unit(*this, place, std::move(unit));
}

void Campaign::remove_unit(UnitId id) {
  if (const std::optional<int> cart = cart_of(id)) {
    carts.erase(carts.begin() + *cart);
    return;
  }
  Unit& unit = units[id];
  const int fit = fit_men(*this);
  if (unit.with_column() && fit > 0 && unit.body.men.fit() == fit) {
    forbid("{} has the last fit men, so the game would be lost. \"concede\" gives it up.", unit.name);
  }
  if (unit.action) {
    break_contact(*this, unit);
    detach_officer(*this, unit);
  }
  if (unit.french() && unit.kit.is_gun()) {
    leave_gun(*this, unit);
  }
  renumber_without(*this, id);
  units.all.erase(units.all.begin() + index_of(id));
}

}  // namespace volley::retreat
