// What is saved, listed, set and read from a roster.

#include <stdexcept>

#include "rulesets/brigade/game/state.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/words/tokens.hpp"

namespace volley::brigade {
namespace {

constexpr auto standing_orders = named("advance", "enter-combat", "retreat");

void turn_fields(Battle& battle, UnitId id, Fields& f) {
  Unit::Turn& turn = battle.units[id].turn;
  f("ordered", turn.ordered);
  f("moved", turn.moved).on_set([&battle, id](bool moved) {
    battle.units[id].turn.moved = moved;
    forget_ranges(battle, id);
  });
  f("fired", turn.fired);
  f("fought", turn.fought);
  f("contact", turn.contact);
  f("may_form", turn.may_form);
  f("thrown", turn.thrown).fixed();
  f("reckoned", turn.reckoned).internal();
  f("broke", turn.broke).internal();
  f("fights_as", turn.fights_as).internal();
  f("charged", turn.charged).internal();
}

void set_formation(Unit& unit, Formation formation) {
  unit.turn.fights_as.reset();
  // A mob is a morale level, and the unit keeps its formation for when it rallies.
  if (formation == Formation::mob) {
    unit.level = Level::mob;
  } else {
    unit.formation = formation;
  }
}

void set_enemy(Battle& battle, UnitId id, std::optional<UnitId> enemy) {
  if (enemy && !battle.are_enemies(id, *enemy)) {
    refuse("melee must be an enemy unit or none, not \"{}\".", battle.units[*enemy].name);
  }
  for (Unit& other : battle.units) {
    if (other.enemy == id) {
      other.enemy.reset();
    }
  }
  battle.units[id].enemy = enemy;
  forget_ranges(battle, id);
}

void set_gap(Battle& battle, std::optional<Inches> apart) {
  if (apart) {
    battle.place_all(*apart);
  } else {
    battle.forget_distances();
  }
}

}  // namespace

void Battle::unit_fields(UnitId id, Fields& f) {
  Unit& unit = units[id];
  unit.name_fields(f);
  f("brigade", unit.group).internal();
  const auto set_its_formation = [&unit](Formation formation) { set_formation(unit, formation); };
  f.derived("formation", [&] { return unit.stands_as(); }).on_set(set_its_formation);
  f("formation", unit.formation).listed_as("formed_as").from_roster().on_set(set_its_formation).fixed();
  f("level", unit.level).on_set([&](Level level) {
    unit.level = level;
    unit.turn.fights_as.reset();
  });
  f("order", unit.order).among(standing_orders);
  f("firing", unit.firing);
  f("enemy", unit.enemy).listed_as("melee").set_as("melee").on_set([this, id](std::optional<UnitId> enemy) {
    set_enemy(*this, id, enemy);
  });
  f.derived("guns_left", [this, id] { return left_guns(id); });
  f("depth", unit.depth).internal();
  f("measured", unit.measured).internal();
  f.derived("distance", [this, id] {
     return known_distance(id).value_or(distance(id));
   }).on_set([this, id](Inches inches) {
    place(id, inches);
    forget_ranges(*this, id);
  });
  f.derived("distance_known", [this, id] { return known_distance(id).has_value(); });
  f.object("turn", [this, id](Fields& inner) { turn_fields(*this, id, inner); });
}

void Battle::group_fields(GroupId id, Fields& f) {
  Brigade& brigade = groups[id];
  brigade.name_fields(f);
  f("side", brigade.side).fixed();
  f("stage", brigade.stage).from_roster().on_set([&](Stage stage) {
    brigade.stage = stage;
    brigade.fights_as.reset();
  });
  f("failures", brigade.failures).from_roster();
  f("all_failures", brigade.all_failures).range(0, limits::repeats);
  f("fights_as", brigade.fights_as).internal();
  f.derived("next_throw", [this, id] { return next_save(id); });
  f.derived_list(
      "units", [this, id] { return units_of(id); }, [this](UnitId unit, Fields& inner) { unit_fields(unit, inner); });
}

void Battle::fields(Fields& f) {
  f("turn", turn).range(1, limits::repeats);
  f.derived("distance", [this] { return known_distance(UnitId{0}) ? std::optional(gap()) : std::nullopt; })
      .unlisted()
      .on_set([this](std::optional<Inches> apart) { set_gap(*this, apart); });
  f("play_on", play_on).unlisted();
  f.derived("over", [this] { return over(); });
  f("sides", sides.all).internal();
  f.list("brigades", groups, [this](GroupId id, Fields& inner) { group_fields(id, inner); });
  f.list("units", units, [this](UnitId id, Fields& inner) { unit_fields(id, inner); }).internal();
}

void Battle::after_load() {
  if (units.empty()) {
    throw std::invalid_argument("it has no units");
  }
}

}  // namespace volley::brigade
