#include "rulesets/retreat/game/fire.hpp"

#include <algorithm>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/report.hpp"

namespace volley::retreat {
namespace {

bool draws_on_stores(const Unit& unit, Weapon weapon) { return unit.french() && weapon != Weapon::pistol; }

Store store_for(Weapon weapon) {
  if (!is_gun(weapon)) {
    return Store::rounds;
  }
  return weapon == Weapon::canister ? Store::canister : Store::shot;
}

}  // namespace

Weapon usual_weapon(const Campaign& game, const Unit& unit) {
  if (unit.kit.is_gun()) {
    const bool ball = !has_ammunition(game, unit, Weapon::canister) && has_ammunition(game, unit, Weapon::ball);
    return ball ? Weapon::ball : Weapon::canister;
  }
  if (unit.kit.weapon == Firearm::pistol) {
    return Weapon::pistol;
  }
  return unit.kit.weapon == Firearm::carbine ? Weapon::carbine : Weapon::musket;
}

bool has_ammunition(const Campaign& game, const Unit& unit, Weapon weapon) {
  return unit.kit.weapon != Firearm::none && (!draws_on_stores(unit, weapon) || game.stores[store_for(weapon)] > 0);
}

const Unit* last_target(const Campaign& game, const Unit& firer) {
  const std::string* name = game.sightings.target_of(firer.name);
  const auto last = name == nullptr ? game.units.end() : std::ranges::find(game.units, *name, &Unit::name);
  return last == game.units.end() ? nullptr : &*last;
}

Shot aim(const Campaign& game, const Unit& firer, Weapon weapon, Inches range, const Unit& target) {
  Shot shot = {.weapon = weapon, .range = range, .men = std::max(1, firer.body.men.able())};
  if (is_gun(weapon)) {
    const int men = target.body.men.size();
    shot.men = weapon == Weapon::canister ? men : std::min(men, game.tables<FireTables>().usual_men[weapon]);
  } else if (draws_on_stores(firer, weapon) && game.stores[Store::rounds] > 0) {
    shot.men = std::min(shot.men, game.stores[Store::rounds]);
  }
  shot.singly = firer.body.men.mounted() > 0;
  return shot;
}

Target target_of(const Campaign& game, const Unit& unit) { return {.nerve = nerve_of(game, unit), .body = unit.body}; }

void discharge(const Scene& scene, Unit& firer, const Shot& shot) {
  Campaign& game = scene.game;
  Activity& action = *firer.action;
  spend_chip(action);
  action.fired = true;
  game.fight->blows = true;
  if (firer.kit.is_gun()) {
    const auto& tables = scene.tables<FightTables>();
    action.loading = tables.gun_reload + std::max(0, tables.gun_crew - firer.body.men.fit());
  } else if (action.spares_fired + 1 < firer.kit.pistols) {
    scene.dice.ruling("two-pistols");
    ++action.spares_fired;
  } else {
    action.loading = 1;
  }
  if (draws_on_stores(firer, shot.weapon)) {
    const Store store = store_for(shot.weapon);
    scene.dice.ruling("ammunition");
    game.stores[store] = std::max(0, game.stores[store] - (is_gun(shot.weapon) ? 1 : shot.men));
  }
}

void enter_shot(const Scene& scene, const Unit& firer, Unit& target, const Shot& shot, const FireResult& result,
                std::string_view who) {
  if (scene.telling()) {
    scene.routine("{}: {}", who, tell_casualties(result.casualties));
    report_shot(scene, firer, target, shot, result);
  }
  if (result.casualties.hits == 0) {
    return;
  }
  take_body(scene, target, *result.casualties.body);
  if (result.morale) {
    react(scene, target, *result.morale, result.inches);
  }
}

void load(const Scene& scene, Unit& unit) {
  Activity& action = *unit.action;
  spend_chip(action);
  if (action.loading > 0) {
    --action.loading;
  } else if (action.spares_fired > 0) {
    --action.spares_fired;
  }
  if (action.loading > 0) {
    scene.routine("{}: loading, {} more to go.", unit.name, action.loading);
  } else if (action.spares_fired > 0) {
    scene.dice.ruling("two-pistols");
    scene.routine("{}: loaded, with {} a man still empty.", unit.name, counted(action.spares_fired, "pistol"));
  } else {
    scene.routine("{}: loaded.", unit.name);
  }
}

}  // namespace volley::retreat
