// Reading the two armies.

#include "volley/game/roster.hpp"

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {
namespace {

constexpr Armament usual_weapon(Troops type) {
  switch (type) {
    case Troops::artillery:
      return Armament::gun;
    case Troops::dragoons:
    case Troops::horse:
      return Armament::carbine;
    case Troops::command:
      return Armament::none;
    default:
      return Armament::musket;
  }
}

void add_stands(Battle& battle, GroupId army, const Reader& row) {
  const UnitId id = battle.units.add({{{read_name(row["name"])}, army}});
  Stand& stand = battle.units[id];
  stand.type = row.choice_or("type", Troops::regulars);
  stand.weapon = usual_weapon(stand.type);
  stand.figures = battle.book().get<StandTables>().figures[stand.type];
  read_unit_fields(row, battle, id);
  if ((stand.type == Troops::artillery) != (stand.weapon == Armament::gun || stand.weapon == Armament::rocket)) {
    row["weapon"].reject(R"(type = "artillery" has a "gun" or a "rocket", and no other type does.)");
  }
  if (stand.famous && stand.type != Troops::command) {
    row["famous"].reject(R"(only a general is famous. Add type = "command".)");
  }
  if (stand.place == Place::hidden && (!battle.attacker_given || battle.attacker == stand.side())) {
    row["place"].reject(R"(only the defender hides. Put attacker = "the other army's name" at the top of the file.)");
  }
  battle.muster_copies(row, "-", "stands");
}

void add_army(Battle& battle, GroupId army, const Reader& written) {
  const std::string letter = read_name_or(written, "short", battle.groups[army].side == first_side ? "a" : "b");
  for (const Reader& row : at_least_one(written["stands"], "stand")) {
    add_stands(battle, army, row);
  }
  int number = 0;
  for (const UnitId id : battle.units_of(army)) {
    Stand& stand = battle.units[id];
    stand.short_name = letter + std::to_string(++number);
    if (stand.type == Troops::artillery) {
      stand.gun = {.holder = stand.side(), .crew = id};
    }
  }
}

SideId read_side(const Battle& battle, const Reader& written) {
  for (const SideId side : battle.sides.ids()) {
    if (fold(battle.side_name(side)) == fold(trim(written.text()))) {
      return side;
    }
  }
  written.reject(formatted(R"(this must be an army's name: "{}" or "{}".)", battle.side_name(first_side),
                           battle.side_name(second_side)));
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  const std::vector<Reader> armies = roster["army"].list();
  if (armies.size() != side_words.size()) {
    roster["army"].reject("a battle has two armies. Give each its own [[army]].");
  }
  for (const Reader& army : armies) {
    sides.add({{read_name(army["name"])}});
  }
  name_groups();
  if (const std::optional<Reader> given = roster.find("weather")) {
    weather = given->choice<Weather>();
    weather_given = true;
  }
  if (const std::optional<Reader> given = roster.find("attacker")) {
    attacker = read_side(*this, *given);
    attacker_given = true;
  }
  for (const GroupId army : groups.ids()) {
    add_army(*this, army, armies[index_of(army)]);
  }
}

}  // namespace volley::war1812
