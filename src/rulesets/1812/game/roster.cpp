// Reading the two armies, and changing them in mid-game.

#include "volley/game/roster.hpp"

#include <array>

#include "rulesets/1812/game/state.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/state.hpp"

namespace volley::war1812 {
namespace {

void add_stands(Battle& battle, GroupId army, const Reader& row) {
  const UnitId id = battle.units.add({{{read_name(row["name"])}, army}});
  Stand& stand = battle.units[id];
  stand.type = row.choice_or("type", Troops::regulars);
  stand.weapon = usual_weapon(stand.type);
  stand.figures = battle.book().get<StandTables>().figures[stand.type];
  read_unit_fields(row, battle, id);
  if ((stand.type == Troops::artillery) != (stand.weapon == Armament::gun || stand.weapon == Armament::rocket)) {
    row["weapon"].note(R"(the type "artillery" has a "gun" or a "rocket", and no other type does.)");
  }
  if (stand.famous && stand.type != Troops::command) {
    row["famous"].note(R"(only a general is famous. Give it the type "command".)");
  }
  if (stand.place == Place::hidden && (!battle.attacker_given || battle.attacker == stand.side())) {
    row["place"].note(
        row.is_outlined()
            ? R"(only the defender hides. Name the other army in a column "attacker".)"
            : R"(only the defender hides. Put attacker = "the other army's name" at the top of the file.)");
  }
  battle.muster_copies(row, "-", "stands");
}

void add_army(Battle& battle, GroupId army, const Reader& written) {
  read_each(at_least_one(written["stands"], "stand"), [&](const Reader& row) { add_stands(battle, army, row); });
  for (const UnitId id : battle.units_of(army)) {
    if (Stand& stand = battle.units[id]; stand.type == Troops::artillery) {
      stand.gun = {.holder = stand.side(), .crew = id};
    }
  }
}

bool has_initial(const Battle& battle, SideId army, char letter) {
  const std::string name = without_accents(fold(battle.side_name(army)));
  return std::string_view(name).substr(name.starts_with("the-") ? 4 : 0).starts_with(letter);
}

/// The roster's letters, or else `a` and `b`: in that order, unless each army would get the other's initial.
void give_short_names(Battle& battle, const std::vector<Reader>& armies) {
  const bool crossed = has_initial(battle, first_side, 'b') && has_initial(battle, second_side, 'a') &&
                       !armies[0].find("short") && !armies[1].find("short");
  const std::array letters = {read_name_or(armies[0], "short", crossed ? "b" : "a"),
                              read_name_or(armies[1], "short", crossed ? "a" : "b")};
  for (const SideId army : battle.sides.ids()) {
    int number = 0;
    for (const UnitId id : battle.units_of(army)) {
      battle.units[id].short_name = letters[index_of(army)] + std::to_string(++number);
    }
  }
}

SideId read_side(const Battle& battle, const Reader& written) {
  for (const SideId side : battle.sides.ids()) {
    if (fold(battle.side_name(side)) == fold(trim(written.text()))) {
      return side;
    }
  }
  written.note(formatted(R"(this must be an army's name: "{}" or "{}".)", battle.side_name(first_side),
                         battle.side_name(second_side)));
  return first_side;
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  const std::vector<Reader> armies = roster["army"].list();
  if (armies.size() != side_words.size()) {
    roster["army"].reject(roster.is_outlined() ? formatted("a battle has two armies, not {}.", armies.size())
                                               : "a battle has two armies. Give each its own [[army]].");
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
    const Reader& written = armies[index_of(army)];
    written.attempt([&] { add_army(*this, army, written); });
  }
  give_short_names(*this, armies);
}

void Battle::add_unit(UnitId like, const std::string& name, const std::string& short_name) {
  const Stand& pattern = units[like];
  Stand fresh = {{{name, short_name}, pattern.group},
                 pattern.type,
                 pattern.weapon,
                 pattern.figures,
                 pattern.famous,
                 pattern.shaman};
  // Were it put on the table, it would show the players what the unseen one is.
  if (pattern.unseen()) {
    fresh.place = pattern.place;
    fresh.cover = pattern.cover;
  }
  if (pattern.gun) {
    fresh.gun = {.holder = pattern.side(), .crew = UnitId{units.size()}};
  }
  units.add(std::move(fresh));
}

void Battle::remove_unit(UnitId id) {
  const SideId army = side_of(id);
  const std::string name = units[id].name;
  const bool was_broken = morale(army).broken();
  release(id);
  leave_gun(id, army);
  lose_touch(id);
  renumber_without(*this, id);
  units.all.erase(units.all.begin() + index_of(id));
  find_crews();
  if (strength(army).stands == 0) {
    forbid(R"(Taking out {} would leave {} with no stand. To give up, type "concede".)", name, side_name(army));
  }
  if (morale(army).broken() && !was_broken) {
    forbid(R"(Taking out {} would leave {} so small that its losses break it. To give up, type "concede".)", name,
           side_name(army));
  }
}

}  // namespace volley::war1812
