#include "rulesets/retreat/fight.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/actions.hpp"
#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/events.hpp"
#include "rulesets/retreat/hits.hpp"
#include "rulesets/retreat/tactics.hpp"

namespace volley::retreat {
namespace {

int chips_for(const FightTables& tables, const Fight& fight, const Unit& unit) {
  if (!unit.present() || (!unit.french() && fight.unready > 0)) {
    return 0;
  }
  return unit.officer() ? tables.officer_chips : unit.rides() ? tables.rider_chips : tables.foot_chips;
}

void raise(Campaign& game, const FightTables& tables, const Enemy& enemy, Troops troops) {
  const int men = enemy.men[troops];
  const FightTables::Kind& kind = tables.troops[troops];
  Unit pattern = {.troops = troops, .kit = kind.kit, .action = Activity{.position = enemy.distance}};
  const int on_foot = ride(troops) ? men * enemy.encounter.on_foot / 100 : 0;
  const int with_muskets = troops == Troops::peasants ? men * enemy.encounter.muskets / 100 : 0;
  add_units(game, pattern, {.mounted = ride(troops)}, men - on_foot - with_muskets, kind.size, enemy_stems[troops]);
  add_units(game, pattern, {}, on_foot, kind.size, enemy_stems[troops]);
  pattern.kit.weapon = Firearm::musket;
  add_units(game, pattern, {}, with_muskets, kind.size, enemy_stems[troops]);
}

/// "cossacks-1 to cossacks-4 (c1 to c4)".
void name_enemy(const Scene& scene, std::size_t first) {
  const std::vector<Unit>& units = scene.game.units;
  std::vector<std::string> parts;
  for (std::size_t last = first; first < units.size(); first = ++last) {
    const Unit& one = units[first];
    const auto alike = [&](const Unit& other) {
      return other.troops == one.troops && other.kit == one.kit && other.rides() == one.rides();
    };
    while (last + 1 < units.size() && alike(units[last + 1])) {
      ++last;
    }
    const std::string_view how = ride(one.troops) && !one.rides()                          ? ", on foot"
                                 : one.troops == Troops::peasants && one.kit.uses_rounds() ? ", muskets"
                                                                                           : "";
    parts.push_back(last == first
                        ? formatted("{} ({}{})", one.name, one.short_name, how)
                        : formatted("{0} {1} {2} ({3} {1} {4}{5})", one.name, last == first + 1 ? "and" : "to",
                                    units[last].name, one.short_name, units[last].short_name, how));
  }
  scene.decisive("A fight, against {}.", listed(parts));
}

void turn_out(const Scene& scene, const FightTables& tables) {
  const bool fights = scene.dice.roll("they turn out", tables.turn_out) % 2 != 0;
  scene.dice.reads("{}", fights ? "odd: they fight" : "even: they run");
  scene.dice.ruling("battery");
  if (fights) {
    scene.decisive("The Russians turn out to fight.");
  } else {
    scene.decisive("The Russians turn out, and run.");
    all_russians(scene.game, Heart::fled);
  }
}

void begin_turn(const Scene& scene, const FightTables& tables, Unit& unit) {
  Activity& action = *unit.action;
  action.chips = chips_for(tables, *scene.game.fight, unit);
  action.moves = 0;
  action.fired = action.closing = action.played = action.fought = false;
  Body& body = unit.body;
  body.men.rest();
  for (int& turns : body.dying) {
    --turns;
  }
  if (const auto died = std::erase_if(body.dying, [](int turns) { return turns <= 0; }); died > 0) {
    scene.fact("Dead of their wounds: {} of {}.", died, unit.name);
  }
  body.bolting = unit.present() && body.men.mounted() > 0 ? body.bolting : 0;
  if (body.bolting > 0) {
    --body.bolting;
    const int inches = scene.dice.roll("bolting", scene.book.get<HitTables>().bolt_inches);
    shift(scene.game, unit, -inches);
    action.chips = 0;
    scene.dice.ruling("bolting");
    scene.fact("{} is carried {}\" away by a bolting horse.", unit.name, inches);
  }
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
  game.men[Fate::missing] += std::exchange(unit.body.men, {}).size();
  scene.dice.ruling("groups");
  int change = is_group(tables, unit) ? tables.unit_lost : 0;
  if (unit.role == Role::commander && !std::exchange(game.commander_lost, true)) {
    change += tables.commander_lost;
  }
  const bool gun = unit.kit.is_gun();
  change += gun ? cost_of_gun(scene) : 0;
  const std::string_view with_gun = gun ? ", crew and piece" : "";
  if (change == 0) {
    scene.fact("{} is lost{}.", unit.name, with_gun);
  } else {
    scene.decisive("{} is lost{} ({:+}).", unit.name, with_gun, change);
  }
  if (gun) {
    leave_gun(game, unit);
  }
  return change;
}

}  // namespace

FightTables FightTables::read(const Reader& file) {
  const Reader fight = file["fight"];
  const Reader after = fight["after"];
  const auto chips = [&](std::string_view who) { return fight["chips"][who].number(1, 10); };
  return {.foot_chips = chips("foot"),
          .rider_chips = chips("riders"),
          .officer_chips = chips("officers"),
          .close = fight["close"].number(0, 100),
          .to_one = fight["to-one"].number(1, 5),
          .gun_reload = fight["gun-reload"].number(1, 100),
          .gun_crew = fight["gun-crew"].number(1, Ranks::most),
          .turn_out = fight["turn-out"].dice(),
          .unit_lost = after["unit-lost"].number(),
          .least_group = after["least-group"].number(1, Ranks::most),
          .gun_lost = after["gun-lost"].number(),
          .commander_lost = after["commander-lost"].number(),
          .well_fought = after["well-fought"].number(),
          .light_losses = after["light-losses"].number(0),
          .troops = file["troops"].each<Troops>(
              [](const Reader& kind) { return Kind{kind["size"].number(1, Ranks::most), Kit::read(kind)}; })};
}

void FightTables::print(Document& page, Detail detail) const {
  page.heading("Fights");
  page.paragraph(formatted(
      "Chips: foot {}, riders {}, officers {}. A gun reloads in {}, +1 a man under {}. Test morale when hit, at {}\" "
      "and after melee; with no chips, panic. Afterwards: {:+} a foot unit of {}+ lost, {:+} the gun, {:+} the "
      "commander; {:+} for a win if no unit routed or lost over {}.",
      foot_chips, rider_chips, officer_chips, gun_reload, gun_crew, close, unit_lost, least_group, gun_lost,
      commander_lost, well_fought, light_losses));
  if (detail == Detail::full) {
    page.paragraph(formatted("Up to {} men set upon one. A battery turns out on a {}.", to_one, turn_out.text()));
    page.table({"Troops", "Unit", "Weapon", "Blade"});
    for (const Troops kind : all_of<Troops>) {
      page.row({std::string(name_of(kind)), std::to_string(troops[kind].size),
                std::string(name_of(troops[kind].kit.weapon)), std::string(name_of(troops[kind].kit.blade))});
    }
  }
}

void open_fight(const Scene& scene, const Enemy& enemy) {
  Campaign& game = scene.game;
  const auto& tables = scene.book.get<FightTables>();
  const std::size_t first_russian = game.units.size();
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
                  .run_at = how.run_at};
  }
  for (std::size_t place = fresh ? 0 : first_russian; place < game.units.size(); ++place) {
    Unit& unit = game.units[place];
    if (unit.french() && !unit.body.men.empty()) {
      unit.action.emplace();
    }
    if (unit.action) {
      unit.action->chips = chips_for(tables, *game.fight, unit);
    }
  }
  if (fresh) {
    deploy(scene);
  }
  if (scene.telling()) {
    scene.dice.ruling("russian-arms");
    name_enemy(scene, first_russian);
    if (fresh && game.fight->may_surrender) {
      scene.fact("They need {} to turn out.", counted(game.fight->unready, "turn"));
      scene.hint("\"melee\" reaches them.");
    }
  }
}

void next_turn(const Scene& scene) {
  Fight& fight = *scene.game.fight;
  const auto& tables = scene.book.get<FightTables>();
  ++fight.turn;
  fight.unready = std::max(0, fight.unready - 1);
  if (fight.unready == 0 && std::exchange(fight.may_surrender, false)) {
    turn_out(scene, tables);
  }
  for (Unit& unit : scene.game.units) {
    if (unit.action) {
      begin_turn(scene, tables, unit);
    }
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

void end_fight(const Scene& scene) {
  Campaign& game = scene.game;
  const auto& tables = scene.book.get<FightTables>();
  const bool won = is_won(game);
  if (scene.telling()) {
    scene.dice.ruling("after-a-fight");
    scene.decisive("{} Killed or wounded: {} French, {}.", won ? "The French hold the field." : "The fight ends.",
                   strength_of(game, true).down, counted(strength_of(game, false).down, "Russian"));
  }
  std::erase_if(game.units, [](const Unit& unit) { return !unit.french(); });
  int change = 0;
  bool well_fought = game.fight->blows;
  for (Unit& unit : game.units) {
    if (unit.action) {
      well_fought = well_fought && !spoils_a_good_fight(tables, unit);
      change += reckon(scene, tables, unit);
      unit.action.reset();
      unit.body = {.men = unit.body.men};
      unit.body.men.rest();
    }
  }
  if (well_fought && !won) {
    scene.fact("The French do not hold the field, so the fight earns no morale.");
  } else if (well_fought) {
    scene.fact("No unit broke or lost heavily ({:+}).", tables.well_fought);
    change += tables.well_fought;
  }
  game.fight.reset();
  scene.change_morale(change);
  tidy(scene);
  if (won) {
    offer_search(game);
  }
}

}  // namespace volley::retreat
