#include "rulesets/brigade/game/due.hpp"

#include <algorithm>

namespace volley::brigade {
namespace {

constexpr std::string_view melee_awaited = "Melee is still to be fought in this turn";

void add_orders(const Battle& battle, GroupId id, std::vector<Due>& all) {
  const Brigade& brigade = battle.groups[id];
  if (brigade.stage == Stage::entering) {
    all.push_back({"deploy " + brigade.typed()});
  }
  const std::vector<UnitId> members = battle.units_of(id);
  for (const Order order : all_of<Order>) {
    const auto could_gain = [&](UnitId unit) {
      return !battle.bars_order(unit, order) && battle.needless_order(unit, order, Formation::line).empty();
    };
    if (order != Order::change_formation && battle.tables->stages[brigade.stage].orders[order] &&
        std::ranges::any_of(members, could_gain)) {
      all.push_back({formatted("orders {} {}", brigade.typed(), name_of(order))});
    }
  }
}

void add_shot(const Battle& battle, UnitId id, std::vector<Due>& all) {
  const Unit& unit = battle.units[id];
  const std::optional<UnitId> target = battle.bars_fire(id) ? std::nullopt : battle.last_target(id);
  if (target && battle.tables->stages[battle.stage_of(id)].fire[unit.stands_as()] &&
      !battle.bars_shot(id, *target, std::nullopt)) {
    all.push_back({formatted("fire {} {}", unit.typed(), battle.units[*target].typed())});
  }
}

}  // namespace

std::optional<UnitId> nearest_enemy(const Battle& battle, UnitId id) {
  const std::vector<UnitId> enemies =
      battle.units_where([&](UnitId other) { return battle.are_enemies(id, other) && !battle.bars_melee(id, other); });
  if (enemies.empty()) {
    return std::nullopt;
  }
  return std::ranges::min(enemies, {}, [&](UnitId enemy) { return battle.units[enemy].depth; });
}

std::vector<Due> melees_to_fight(const Battle& battle) {
  std::vector<Due> all;
  for (const UnitId id : battle.units.ids()) {
    const Unit& unit = battle.units[id];
    if (!battle.must_fight(id) || (unit.enemy && battle.units[*unit.enemy].enemy == id && *unit.enemy < id)) {
      continue;
    }
    if (battle.is_referees(battle.side_of(id)) || (unit.enemy && battle.is_referees(battle.side_of(*unit.enemy)))) {
      continue;
    }
    const std::optional<UnitId> foe = unit.enemy ? unit.enemy : nearest_enemy(battle, id);
    if (!foe) {
      continue;
    }
    const Unit& enemy = battle.units[*foe];
    const bool strikes = battle.can_strike(id);
    std::string command = formatted("melee {} {}", (strikes ? unit : enemy).typed(), (strikes ? enemy : unit).typed());
    if (!battle.are_enemies(id, *foe)) {
      // Only the umpire can have set friends fighting.
      command += " --force";
    }
    all.push_back({.command = command,
                   .compulsory = true,
                   .awaited = melee_awaited,
                   .who = unit.handle() + (unit.enemy ? " with " + enemy.handle() : " in contact"),
                   .usual = unit.enemy && battle.are_enemies(id, *foe)});
  }
  return all;
}

std::vector<Due> Battle::due(const View& /*view*/) const {
  if (over()) {
    return {};
  }
  // A `solo` side sees to its own, at the latest when the player types "next".
  const auto is_players = [this](UnitId unit) { return !is_referees(side_of(unit)); };
  std::vector<Due> all;
  for (const UnitId id : units_where([&](UnitId unit) { return is_players(unit) && must_run(unit); })) {
    all.push_back({.command = "move " + units[id].typed(),
                   .compulsory = true,
                   .awaited = "Still to run in this turn",
                   .who = units[id].handle(),
                   .usual = true});
  }
  std::ranges::copy(melees_to_fight(*this), std::back_inserter(all));
  const bool waits = !all.empty();
  for (const GroupId id : groups.ids()) {
    if (!is_referees(groups[id].side)) {
      add_orders(*this, id, all);
    }
  }
  for (const UnitId id : units_where(is_players)) {
    if (!bars_rally(id) && tables->stages[stage_of(id)].rally) {
      all.push_back({"rally " + units[id].typed()});
    }
    if (!must_run(id) && !bars_move(id)) {
      all.push_back({"move " + units[id].typed()});
    }
    add_shot(*this, id, all);
  }
  if (!waits) {
    all.push_back({.command = "next", .usual = true});
  }
  return all;
}

}  // namespace volley::brigade
