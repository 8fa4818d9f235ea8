#include "rulesets/retreat/game/fight.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/sides.hpp"

namespace volley::retreat {
namespace {

void raise(Campaign& game, const FightTables& tables, const Enemy& enemy, Troops troops) {
  const int men = enemy.men[troops];
  const FightTables::Kind& kind = tables.troops[troops];
  Unit pattern = {
      .troops = troops, .kit = kind.kit, .action = Activity{.position = enemy.distance, .placed = !game.fight}};
  const int on_foot = ride(troops) ? men * enemy.encounter.on_foot / 100 : 0;
  const int with_muskets = troops == Troops::peasants ? men * enemy.encounter.muskets / 100 : 0;
  add_units(game, pattern, {.mounted = ride(troops)}, men - on_foot - with_muskets, kind.size, enemy_stems[troops]);
  add_units(game, pattern, {}, on_foot, kind.size, enemy_stems[troops]);
  pattern.kit.weapon = Firearm::musket;
  add_units(game, pattern, {}, with_muskets, kind.size, enemy_stems[troops]);
}

/// What sets a Russian unit apart from others of its kind.
std::string_view how_armed(const Unit& unit) {
  if (ride(unit.troops) && !unit.rides()) {
    return ", on foot";
  }
  return unit.troops == Troops::peasants && unit.kit.uses_rounds() ? ", muskets" : "";
}

/// "cossacks-1 to cossacks-4 (c1 to c4)".
void name_enemy(const Scene& scene, std::size_t first) {
  const std::vector<Unit>& units = scene.game.units.all;
  std::vector<std::string> parts;
  for (std::size_t last = first; first < units.size(); first = ++last) {
    const Unit& one = units[first];
    const auto alike = [&](const Unit& other) {
      return other.troops == one.troops && other.kit == one.kit && other.rides() == one.rides();
    };
    while (last + 1 < units.size() && alike(units[last + 1])) {
      ++last;
    }
    const std::string_view how = how_armed(one);
    if (last == first) {
      parts.push_back(formatted("{} ({}{})", one.name, one.short_name, how));
    } else {
      parts.push_back(formatted("{0} {1} {2} ({3} {1} {4}{5})", one.name, last == first + 1 ? "and" : "to",
                                units[last].name, one.short_name, units[last].short_name, how));
    }
  }
  scene.routine("A fight, against {}.", listed(parts));
}

/// Infantry, as against the gun's crew, a rider, an officer or a man or two on their own.
bool is_group(const FightTables& tables, const Unit& unit) {
  return unit.role == Role::men && !unit.kit.is_gun() && unit.mustered >= tables.least_group;
}

bool spoils_a_good_fight(const FightTables& tables, const Unit& unit) {
  const bool counts = is_group(tables, unit) || unit.kit.is_gun() || unit.role == Role::commander;
  return counts && (!unit.present() || unit.action->has_routed || unit.down() > tables.light_losses);
}

/// The change to morale for one French unit, which loses its men if they fled.
int reckon(const Scene& scene, const FightTables& tables, Unit& unit) {
  if (unit.present()) {
    return 0;
  }
  Campaign& game = scene.game;
  count_lost(game, unit, std::exchange(unit.body.men, {}).size(), Fate::missing);
  scene.dice.ruling("groups");
  int change = is_group(tables, unit) ? tables.unit_lost : 0;
  if (unit.role == Role::commander && !std::exchange(game.commander_lost, true)) {
    change += tables.commander_lost;
  }
  const bool gun = unit.kit.is_gun();
  change += gun ? cost_of_gun(scene) : 0;
  const std::string_view with_gun = gun ? ", crew and piece" : "";
  if (gun || unit.role == Role::commander) {
    scene.headline(Weight::great, "{} is lost", gun ? "The gun" : "The commander");
  }
  if (change == 0) {
    scene.routine("{} is lost{}.", unit.name, with_gun);
  } else {
    scene.routine("{} is lost{} ({:+}).", unit.name, with_gun, change);
  }
  scene.story("{} is lost{}.", unit.name, with_gun);
  if (gun) {
    leave_gun(game, unit);
  }
  return change;
}

}  // namespace

void open_fight(const Scene& scene, const Enemy& enemy) {
  Campaign& game = scene.game;
  const auto& tables = scene.tables<FightTables>();
  const int first_russian = game.units.size();
  for (const Troops troops : all_of<Troops>) {
    if (enemy.men[troops] > 0) {
      raise(game, tables, enemy, troops);
    }
  }
  if (game.units.size() == first_russian) {
    return;
  }
  const bool fresh = !game.fight;
  if (fresh) {
    const Encounter& how = enemy.encounter;
    ++game.fights;
    game.fight = {.from = how.from,
                  .attacked = how.attacks,
                  .unready = how.turn_out + (enemy.surprised ? 1 : 0),
                  .may_surrender = how.turn_out > 0,
                  .run_at = how.run_at,
                  .russians_go = how.attacks};
  }
  for (Unit& unit : std::span(game.units.all).subspan(fresh ? 0 : first_russian)) {
    if (unit.french() && !unit.body.men.empty()) {
      unit.action.emplace();
    }
    if (unit.action) {
      unit.action->chips = chips_for(tables, *game.fight, unit);
    }
  }
  if (fresh) {
    deploy(game);
  }
  if (scene.telling()) {
    scene.dice.ruling("russian-arms");
    name_enemy(scene, first_russian);
    if (fresh && game.fight->may_surrender) {
      scene.fact("They need {} to turn out.", counted(game.fight->unready, "turn"));
      scene.hint("\"melee\" reaches them.");
    }
    report_start_of_fight(scene);
  }
}

Strength strength_of(const Campaign& game, bool french) {
  Strength side;
  for (const Unit& unit : game.units) {
    if (unit.french() == french && unit.action) {
      const int men = unit.body.men.size() + unit.body.killed;
      const int down = unit.down();
      side.men += men;
      side.down += down;
      side.out += unit.steady() ? down : men;
      side.steady_units += unit.steady() ? 1 : 0;
    }
  }
  return side;
}

bool is_won(const Campaign& game) {
  const auto stands = [&](bool french) {
    return std::ranges::any_of(game.units, [&](const Unit& unit) { return unit.french() == french && unit.steady(); });
  };
  return stands(true) && !stands(false);
}

Standing Standing::since(const Standing& before) const {
  return {won, french_down - before.french_down, russians_down - before.russians_down};
}

void Standing::list(Record& record) const {
  record.add("won", won);
  record.add("french_down", french_down);
  record.add("russians_down", russians_down);
}

Standing standing_of(const Campaign& game) {
  Standing standing = {.won = is_won(game)};
  for (const Unit& unit : game.units) {
    (unit.french() ? standing.french_down : standing.russians_down) += unit.down();
  }
  return standing;
}

bool is_decided(const Campaign& game) {
  return strength_of(game, true).steady_units == 0 || strength_of(game, false).steady_units == 0;
}

void end_fight(const Scene& scene) {
  Campaign& game = scene.game;
  const auto& tables = scene.tables<FightTables>();
  const bool won = is_won(game);
  if (scene.telling()) {
    scene.dice.ruling("after-a-fight");
    report_end_of_fight(scene);
    scene.routine("{} Killed or wounded: {} French, {}.", won ? "The French hold the field." : "The fight ends.",
                  strength_of(game, true).down, counted(strength_of(game, false).down, "Russian"));
  }
  game.ledger.add_foes(game.units.all);
  std::erase_if(game.units.all, [](const Unit& unit) { return !unit.french(); });
  int change = 0;
  bool well_fought = game.fight->blows;
  for (Unit& unit : game.units) {
    if (unit.action) {
      well_fought = well_fought && !spoils_a_good_fight(tables, unit);
      change += reckon(scene, tables, unit);
      unit.action.reset();
      unit.body.end_action();
    }
  }
  if (well_fought && !won) {
    scene.routine("The French do not hold the field, so the fight earns no morale.");
  } else if (well_fought) {
    scene.routine("No unit broke or lost heavily ({:+}).", tables.well_fought);
    scene.story("It was well fought.");
    change += tables.well_fought;
  }
  game.fight.reset();
  game.sightings.clear();
  scene.change_morale(change);
  tidy(scene);
  if (won) {
    offer_search(game);
  }
}

}  // namespace volley::retreat
