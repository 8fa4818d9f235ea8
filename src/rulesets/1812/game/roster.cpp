// Reading the two armies, and changing them in mid-game.

#include "volley/game/roster.hpp"

#include <algorithm>
#include <array>

#include "rulesets/1812/game/state.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/state.hpp"
#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"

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
  for (const Reader& row : at_least_one(written["stands"], "stand")) {
    add_stands(battle, army, row);
  }
  for (const UnitId id : battle.units_of(army)) {
    if (Stand& stand = battle.units[id]; stand.type == Troops::artillery) {
      stand.gun = {.holder = stand.side(), .crew = id};
    }
  }
}

/// Empty if it is no plain letter, or if a stand or army is already called by that letter and a number.
std::string free_initial(const Battle& battle, SideId army) {
  const std::string name = without_accents(fold(battle.side_name(army)));
  const std::string initial = name.substr(name.starts_with("the-") ? 4 : 0, 1);
  const Directory names = battle.directory();
  const auto is_taken = [&](const Name* each) { return Numbered(fold_name(each->full)).stem == initial; };
  return initial < "a" || initial > "z" || std::ranges::any_of(names.all(), is_taken) ? "" : initial;
}

/// The roster's letters, or else the armies' initials, or where those will not do `a` and `b`.
void give_short_names(Battle& battle, const std::vector<Reader>& armies) {
  const auto letters_or = [&](std::string_view first, std::string_view second) {
    return std::array{read_name_or(armies[0], "short", first), read_name_or(armies[1], "short", second)};
  };
  std::array letters = letters_or(free_initial(battle, first_side), free_initial(battle, second_side));
  if (letters[0].empty() || letters[1].empty() || Numbered(fold(letters[0])).stem == Numbered(fold(letters[1])).stem) {
    letters = letters_or("a", "b");
  }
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
  lose_touch(units[id]);
  renumber_without(*this, id);
  units.all.erase(units.all.begin() + index_of(id));
  if (strength(army).stands == 0) {
    forbid(R"(Taking out {} would leave {} with no stand. To give up, type "concede".)", name, side_name(army));
  }
  if (morale(army).broken() && !was_broken) {
    forbid(R"(Taking out {} would leave {} so small that its losses break it. To give up, type "concede".)", name,
           side_name(army));
  }
}

}  // namespace volley::war1812
