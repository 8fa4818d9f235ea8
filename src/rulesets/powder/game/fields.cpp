// What is saved, listed, set and read from a roster.

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "rulesets/powder/game/state.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"

namespace volley::powder {
namespace {

/// "3", or for a gun "3/2/1" from point-blank out.
std::optional<std::string> fire_dice_of(const UnitTables& tables, const Unit& unit) {
  const int shots = unit.shots.value_or(tables.usual_shots(unit.arm, Band::short_range));
  if (unit.arm == Arm::artillery && !unit.shots) {
    return formatted("{}/{}/{}", tables.gun_shots[Band::point_blank], shots, tables.gun_shots[Band::long_range]);
  }
  return shots > 0 ? std::optional(std::to_string(shots)) : std::nullopt;
}

void change_nation(const UnitTables& tables, Regiment& regiment, Nation nation) {
  Unit& unit = regiment.unit;
  const UnitTables::Values& usual = tables.values[unit.arm];
  // An older game does not say whose stamina was given, but one that no nation has must have been.
  if (!regiment.own_stamina && (unit.stamina == usual.stamina || unit.stamina == usual.russian_stamina)) {
    unit.stamina = tables.fresh(unit.arm, nation).stamina;
  }
  unit.nation = nation;
}

void change_nation(Battle& battle, SideId side, Nation nation) {
  const Nation before = battle.nation_of(side);
  for (const UnitId id : battle.units_of(side)) {
    if (battle.units[id].unit.nation == before) {
      change_nation(battle.book().get<UnitTables>(), battle.units[id], nation);
    }
  }
}

/// For a value that the umpire would set only for a unit that has moved.
template <class T>
auto after_move(Battle& battle, UnitId id, T& value) {
  return [&battle, id, &value](T given) {
    value = given;
    forget_ranges(battle, id);
  };
}

void value_fields(Battle& battle, UnitId id, Fields& f) {
  const auto& tables = battle.book().get<UnitTables>();
  Regiment& regiment = battle.units[id];
  Unit& unit = regiment.unit;
  f("type", unit.arm).fixed();
  f("weapon", regiment.weapon).fixed();
  f("fast", regiment.fast).fixed();
  f("nation", unit.nation).from_roster().on_set([&](Nation nation) { change_nation(tables, regiment, nation); });
  f("grade", regiment.grade).from_roster();
  f("formation", unit.formation).from_roster().on_set([&, id](Formation formation) {
    if (!can_form(unit.arm, formation)) {
      refuse("For {}, formation must be {}.", name_of(unit.arm), formations_of(unit.arm));
    }
    unit.formation = formation;
    forget_ranges(battle, id);
  });
  f("shots", unit.shots)
      .range(0, limits::figures)
      .from_roster(tables.usual_shots(unit.arm, Band::short_range) > 0)
      .on_set([&](std::optional<int> shots) { unit.shots = shots > 0 ? shots : std::nullopt; });
  f.derived("fire_dice", [&] { return fire_dice_of(tables, unit); });
  f("attacks", unit.attacks).range(0, limits::figures).from_roster();
  f("save", unit.save).range(1, worst_save).from_roster();
  f("stamina", unit.stamina).range(1, limits::figures).from_roster().on_set([&](int stamina) {
    unit.stamina = stamina;
    regiment.own_stamina = true;
  });
  f("own_stamina", regiment.own_stamina).internal();
}

void harm_fields(Regiment& regiment, Fields& f) {
  Unit& unit = regiment.unit;
  f("hits", unit.hits).range(0, limits::figures).on_set([&](int hits) {
    if (hits > unit.stamina) {
      refuse("A unit keeps no hits past its stamina, which is {}. For a break test, use morale with excess=N.",
             unit.stamina);
    }
    unit.hits = hits;
  });
  f.derived("shaken", [&] { return unit.shaken(); }).on_set([&](bool shaken) {
    unit.hits = shaken ? unit.stamina : std::min(unit.hits, unit.stamina - 1);
  });
  f("disordered", unit.disordered);
  f("was_shaken", regiment.was_shaken);
  f("destroyed", regiment.destroyed);
}

void turn_fields(Battle& battle, UnitId id, Fields& f) {
  Doings& doings = battle.units[id].doings;
  f("ordered", doings.ordered).on_set(after_move(battle, id, doings.ordered));
  f("segments", doings.segments).range(0, most_segments).on_set([&, id](int segments) {
    forget_ranges(battle, id);
    doings.segments = segments;
    doings.itemised = false;
    doings.ordered = doings.ordered || segments > 0;
  });
  f("spent", doings.spent).range(0, most_segments).on_set(after_move(battle, id, doings.spent));
  f("itemised", doings.itemised).internal();
  f("volleys", doings.volleys).range(0, limits::figures);
  f("charges", doings.charges).on_set(after_move(battle, id, doings.charges));
  f("shelled", doings.shelled);
}

void footing_fields(Regiment& regiment, Fields& f) {
  Footing& footing = regiment.footing;
  Bout& bout = regiment.bout;
  f("charging", footing.charging);
  f("flanked", footing.flanked).on_set([&](bool flanked) {
    footing.flanked = flanked;
    footing.flankers.clear();
    bout.flanked = false;
  });
  f("flankers", footing.flankers).internal();
  f.derived("fate", [&] { return bout.fate; }).on_set([&](Break fate) { bout.fate = fate; });
  const auto bout_fields = [&](Fields& inner) {
    inner("fought", bout.fought);
    inner("hits", bout.hits);
    inner("flanked", bout.flanked);
    inner("won", bout.won);
    inner("fate", bout.fate);
    inner("retired", bout.retired);
  };
  f.object("bout", bout_fields).internal();
}

void lock_with(Battle& battle, UnitId id, const std::string& typed) {
  forget_ranges(battle, id);
  if (fold(typed) == "none") {
    battle.disengage(id);
    return;
  }
  const Directory names = battle.directory();
  const Name* foe = names.find(typed);
  if (foe == nullptr || !foe->unit || foe->gone || !battle.are_enemies(id, *foe->unit)) {
    refuse("foe must be an enemy unit that is still on the table, or none, not \"{}\".", typed);
  }
  if (battle.melee_of(id, *foe->unit) == nullptr) {
    battle.melees.push_back({id, *foe->unit});
    forget_ranges(battle, *foe->unit);
  }
}

std::vector<Melee*> melees_of(Battle& battle, UnitId id) {
  std::vector<Melee*> found;
  for (const UnitId foe : battle.foes_of(id)) {
    found.push_back(battle.melee_of(id, foe));
  }
  if (found.empty()) {
    refuse("{} is in no melee. Give it one first, with foe=NAME.", battle.units[id].name);
  }
  return found;
}

void set_fought(Battle& battle, UnitId id, bool fought) {
  for (Melee* melee : melees_of(battle, id)) {
    melee->fought = fought;
    if (!fought) {
      // A further round comes after those already fought.
      for (const UnitId each : {melee->attacker, melee->defender}) {
        Bout& bout = battle.units[each].bout;
        bout = {.fate = bout.fate};
      }
    }
  }
}

void set_won_last(Battle& battle, UnitId id, bool won) {
  for (Melee* melee : melees_of(battle, id)) {
    if (won) {
      melee->winner = id;
    } else if (melee->winner == id) {
      melee->winner.reset();
    }
  }
}

/// A unit's melees are listed by the game, but are set through the unit.
void contact_fields(Battle& battle, UnitId id, Fields& f) {
  f.derived("foe", [&battle, id] { return battle.locked(id) ? battle.names_of_units(battle.foes_of(id)) : "none"; })
      .unlisted()
      .on_set([&battle, id](const std::string& typed) { lock_with(battle, id, typed); });
  f.derived("fought", [&battle, id] { return battle.foes_due(id).size() < battle.foes_of(id).size(); })
      .unlisted()
      .on_set([&battle, id](bool fought) { set_fought(battle, id, fought); });
  f.derived("won_last", [&battle, id] { return battle.won_last(id); }).unlisted().on_set([&battle, id](bool won) {
    set_won_last(battle, id, won);
  });
}

void melee_fields(Melee& melee, Fields& f) {
  f("attacker", melee.attacker);
  f("defender", melee.defender);
  f("fought", melee.fought);
  f("winner", melee.winner);
  f("fired_on", melee.fired_on).unlisted();
}

}  // namespace

void Battle::unit_fields(UnitId id, Fields& f) {
  Regiment& regiment = units[id];
  regiment.name_fields(f);
  f("division", regiment.group).fixed();
  f.derived("side", [this, id] { return side_of(id); });
  value_fields(*this, id, f);
  harm_fields(regiment, f);
  turn_fields(*this, id, f);
  contact_fields(*this, id, f);
  footing_fields(regiment, f);
}

void Battle::group_fields(GroupId id, Fields& f) {
  Division& division = groups[id];
  division.name_fields(f);
  f("side", division.side).fixed();
  f("rating", division.rating).range(1, best_rating).from_roster();
  f("failed", division.failed);
  f("followed", division.followed);
  f("phase", division.phase).if_missing([this, &division] {
    division.phase = division.side == side ? phase : Phase::orders;
  });
}

void Battle::fields(Fields& f) {
  f("turn", turn).range(1, most_turns).unlisted();
  f.derived("turn", [this] { return std::min(turn, last_turn); });
  f("last_turn", last_turn).range(1, most_turns);
  f("side", side).on_set([this](SideId next) {
    if (std::exchange(side, next) != next) {
      start_phase(phase);
    }
  });
  f("phase", phase).on_set([this](Phase next) { start_phase(next); });
  f("free_turn", free_turn).fixed();
  f("called", called).unlisted();
  f.list("sides", sides, [this](SideId id, Fields& inner) {
    inner("name", sides[id].name);
    inner.derived("points", [this, id] { return points(id).value(); });
    inner("objectives", sides[id].objectives);
  });
  f.list("divisions", groups, [this](GroupId id, Fields& inner) { group_fields(id, inner); });
  f.list("units", units, [this](UnitId id, Fields& inner) { unit_fields(id, inner); });
  f.list("melees", melees, melee_fields);

  // A side is not named in a command, so its keys start with its name.
  for (const SideId id : sides.ids()) {
    f.derived(sides[id].key() + "-objectives", [this, id] { return sides[id].objectives; })
        .range(-most_objectives, most_objectives)
        .unlisted()
        .on_set([this, id](int objectives) { sides[id].objectives = objectives; });
    f.derived(sides[id].key() + "-nation", [this, id] { return nation_of(id); })
        .unlisted()
        .on_set([this, id](Nation nation) { change_nation(*this, id, nation); });
  }
}

void Battle::after_load() {
  if (sides.size() != 2) {
    throw std::invalid_argument("it does not have two sides");
  }
}

void Battle::after_set() {
  phase = Phase::orders;
  for (Division& division : groups) {
    division.phase = division.side == side ? division.phase : Phase::orders;
    phase = std::max(phase, division.phase);
  }
  for (const UnitId id : units.ids()) {
    suffer(id, 0, std::nullopt);
    if (gives_way(units[id].bout.fate)) {
      settle(id);
    }
    Doings& doings = units[id].doings;
    doings.segments = doings.ordered ? doings.segments : 0;
    doings.spent = std::min(doings.spent, doings.segments);
  }
}

}  // namespace volley::powder
