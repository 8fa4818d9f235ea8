// What the umpire may change with `set`.

#include "rulesets/powder/battle.hpp"
#include "rulesets/powder/orders.hpp"
#include "volley/core/refusal.hpp"
#include "volley/words/tokens.hpp"

namespace volley::powder {
namespace {

constexpr auto no_or_yes = named("no", "yes");

void change_nation(const UnitTables& tables, Regiment& regiment, Nation nation) {
  Unit& unit = regiment.unit;
  const UnitTables::Values& usual = tables.values[unit.arm];
  // An older game does not say whose stamina was given, but one that no nation has must have been.
  if (!regiment.own_stamina && (unit.stamina == usual.stamina || unit.stamina == usual.russian_stamina)) {
    unit.stamina = tables.fresh(unit.arm, nation).stamina;
  }
  unit.nation = nation;
}

/// A side's nation is that of most of its units. The rest are allies, and keep their own.
void side_nation_setting(Battle& battle, int side, Settings& settings) {
  EnumMap<Nation, int> units{};
  for (int id = 0; id < battle.size(); ++id) {
    units[battle.regiments[id].unit.nation] += battle.side_of(id) == side ? 1 : 0;
  }
  const auto most = static_cast<std::size_t>(std::ranges::max_element(units.values) - units.values.begin());
  settings.choice(battle.armies[side].key() + "-nation", most, names_of<Nation>, [&battle, side, most](std::size_t to) {
    for (int id = 0; id < battle.size(); ++id) {
      if (battle.side_of(id) == side && battle.regiments[id].unit.nation == all_of<Nation>[most]) {
        change_nation(battle.book().get<UnitTables>(), battle.regiments[id], all_of<Nation>[to]);
      }
    }
  });
}

void game_settings(Battle& battle, Settings& settings) {
  settings.number("turn", battle.turn, 1, most_turns);
  settings.number("last-turn", battle.last_turn, 1, most_turns);
  settings.text("side", battle.armies[battle.side].name,
                [&battle](std::string_view name) { battle.side = battle.side_named(name); });
  settings.choice("phase", battle.phase);
  settings.flag("called", battle.called);
  for (Army& army : battle.armies) {
    settings.number(army.key() + "-objectives", army.objectives, -most_objectives, most_objectives);
  }
  side_nation_setting(battle, 0, settings);
  side_nation_setting(battle, 1, settings);
}

void value_settings(const UnitTables& tables, Regiment& regiment, Settings& settings) {
  Unit& unit = regiment.unit;
  settings.number("hits", unit.hits, 0, limits::figures, [&unit](int hits) {
    if (hits > unit.stamina) {
      refuse("A unit keeps no hits past its stamina, which is {}. For a break test, use morale with excess=N.",
             unit.stamina);
    }
    unit.hits = hits;
  });
  settings.choice("shaken", unit.shaken() ? 1 : 0, no_or_yes, [&unit](std::size_t shaken) {
    unit.hits = shaken == 1 ? unit.stamina : std::min(unit.hits, unit.stamina - 1);
  });
  settings.flag("disordered", unit.disordered);
  settings.choice("formation", static_cast<std::size_t>(unit.formation), names_of<Formation>,
                  [&unit](std::size_t index) {
                    if (!can_form(unit.arm, all_of<Formation>[index])) {
                      refuse("For {}, formation must be {}.", name_of(unit.arm), formations_of(unit.arm));
                    }
                    unit.formation = all_of<Formation>[index];
                  });
  settings.flag("destroyed", regiment.destroyed);
  settings.flag("was-shaken", regiment.was_shaken);
  settings.choice("nation", static_cast<std::size_t>(unit.nation), names_of<Nation>,
                  [&tables, &regiment](std::size_t index) { change_nation(tables, regiment, all_of<Nation>[index]); });
  settings.choice("grade", regiment.grade);
  settings.number("shots", unit.shots.value_or(0), 0, limits::figures,
                  [&unit](int shots) { unit.shots = shots > 0 ? std::optional(shots) : std::nullopt; });
  settings.number("attacks", unit.attacks, 0, limits::figures);
  settings.number("save", unit.save, 1, worst_save);
  settings.number("stamina", unit.stamina, 1, limits::figures, [&regiment](int stamina) {
    regiment.unit.stamina = stamina;
    regiment.own_stamina = true;
  });
}

void turn_settings(Doings& doings, Settings& settings) {
  settings.flag("ordered", doings.ordered);
  settings.number("segments", doings.segments, 0, most_segments, [&doings](int segments) {
    doings.segments = segments;
    doings.itemised = false;
    doings.ordered = doings.ordered || segments > 0;
  });
  settings.number("spent", doings.spent, 0, most_segments);
  settings.number("volleys", doings.volleys, 0, limits::figures);
  settings.choice("charges", doings.charges);
  settings.flag("shelled", doings.shelled);
}

void lock_with(Battle& battle, int id, std::string_view typed) {
  const std::string name = fold_name(std::string(typed));
  if (name == "none") {
    battle.disengage(id);
    return;
  }
  const auto found = std::ranges::find_if(battle.regiments, [&](const Regiment& each) {
    return fold_name(each.name) == name || fold_name(each.short_name) == name;
  });
  const auto foe = static_cast<int>(found - battle.regiments.begin());
  if (foe == battle.size() || battle.side_of(foe) == battle.side_of(id) || found->destroyed) {
    refuse("foe must be an enemy unit that is still on the table, or none, not \"{}\".", typed);
  }
  if (battle.melee_of(id, foe) == nullptr) {
    battle.melees.push_back({id, foe});
  }
}

std::vector<Melee*> melees_of(Battle& battle, int id) {
  std::vector<Melee*> found;
  for (const int foe : battle.foes_of(id)) {
    found.push_back(battle.melee_of(id, foe));
  }
  if (found.empty()) {
    refuse("{} is in no melee. Give it one first, with foe=NAME.", battle.regiments[id].name);
  }
  return found;
}

void melee_settings(Battle& battle, int id, Settings& settings) {
  settings.text("foe", battle.locked(id) ? battle.names_of_units(battle.foes_of(id)) : "none",
                [&battle, id](std::string_view typed) { lock_with(battle, id, typed); });
  const bool fought =
      std::ranges::any_of(battle.melees, [&](const Melee& each) { return each.holds(id) && each.fought; });
  settings.choice("fought", fought ? 1 : 0, no_or_yes, [&battle, id](std::size_t done) {
    for (Melee* melee : melees_of(battle, id)) {
      melee->fought = done == 1;
      if (done == 0) {
        // A further round comes after those already fought.
        for (const int each : {melee->attacker, melee->defender}) {
          Bout& bout = battle.regiments[each].bout;
          bout = {.fate = bout.fate};
        }
      }
    }
  });
  settings.choice("won-last", battle.won_last(id) ? 1 : 0, no_or_yes, [&battle, id](std::size_t won) {
    for (Melee* melee : melees_of(battle, id)) {
      melee->winner = won == 1 ? id : melee->winner == id ? std::nullopt : melee->winner;
    }
  });
  Regiment& regiment = battle.regiments[id];
  settings.flag("charging", regiment.footing.charging);
  settings.choice("flanked", regiment.footing.flanked ? 1 : 0, no_or_yes, [&regiment](std::size_t flanked) {
    regiment.footing.flanked = flanked == 1;
    regiment.footing.flankers.clear();
    regiment.bout.flanked = false;
  });
  settings.choice("fate", regiment.bout.fate);
}

}  // namespace

void Battle::settings(std::optional<int> named, std::int64_t /*now*/, Settings& settings) {
  if (!named) {
    game_settings(*this, settings);
  } else if (*named >= size()) {
    Division& division = divisions[*named - size()];
    settings.number("rating", division.rating, 1, best_rating);
    settings.flag("failed", division.failed);
    settings.flag("followed", division.followed);
  } else {
    value_settings(book().get<UnitTables>(), regiments[*named], settings);
    turn_settings(regiments[*named].doings, settings);
    melee_settings(*this, *named, settings);
  }
}

void Battle::after_set() {
  for (int id = 0; id < size(); ++id) {
    suffer(id, 0, std::nullopt);
    if (gives_way(regiments[id].bout.fate)) {
      settle(id);
    }
    Doings& doings = regiments[id].doings;
    doings.segments = doings.ordered ? doings.segments : 0;
    doings.spent = std::min(doings.spent, doings.segments);
  }
}

}  // namespace volley::powder
