#include "rulesets/skirmish/game/due.hpp"

#include <algorithm>
#include <map>

namespace volley::skirmish {
namespace {

std::vector<Due> melees_to_fight(const Skirmish& game) {
  std::vector<Due> all;
  for (const Pair contact : game.contacts) {
    if (const std::optional<Pair> fight = fight_due(game, contact)) {
      const Man& attacker = game.units[fight->attacker];
      const Man& defender = game.units[fight->defender];
      all.push_back({.command = formatted("melee {} {}", attacker.typed(), defender.typed()),
                     .compulsory = true,
                     .awaited = "In contact, to fight",
                     .who = attacker.name + " with " + defender.name,
                     .usual = game.fallen.empty()});
    }
  }
  return all;
}

/// Each man who could shoot at his last target again, at a range that still holds.
void add_shots(const Skirmish& game, std::vector<Due>& all) {
  const Directory names = game.directory();
  std::map<std::string_view, const Name*> by_name;
  for (const Name* name : names.all()) {
    by_name.emplace(name->full, name);
  }
  for (const UnitId id : game.units.ids()) {
    const Man& man = game.units[id];
    const bool may_shoot = !game.is_referees(game.side_of(id)) && cannot_shoot(game, id).empty();
    const std::string* last = may_shoot ? game.sightings.target_of(man.name) : nullptr;
    const std::optional<Inches> range = last != nullptr ? game.sightings.range(man.name, *last) : std::nullopt;
    if (!range || !by_name.contains(*last) ||
        !game.book().get<FireTables>().weapons[man.weapon()].needs.reaches(*range)) {
      continue;
    }
    const Name& target = *by_name.at(*last);
    const auto is_there = [&](UnitId other) { return game.on_table(other) && game.are_enemies(id, other); };
    if (std::ranges::any_of(names.units_of(target), is_there)) {
      all.push_back({formatted("fire {} {}", man.typed(), typed_name(target.handle()))});
    }
  }
}

/// What each man could do that needs no range and no enemy.
void add_moves_and_actions(const Skirmish& game, std::vector<Due>& all) {
  const bool moving = !against_phase(game, Phase::movement);
  const bool acting = !against_phase(game, Phase::actions);
  for (const UnitId id : game.units.ids()) {
    if (game.is_referees(game.side_of(id))) {
      continue;
    }
    if (moving && cannot_move(game, id, false).empty()) {
      all.push_back({"move " + game.units[id].typed()});
    }
    for (const Drill action : all_of<Drill>) {
      if (acting && cannot_act(game, id, action).empty()) {
        all.push_back({formatted("{} {}", name_of(action), game.units[id].typed())});
      }
    }
  }
}

}  // namespace

std::optional<Pair> fight_due(const Skirmish& game, Pair contact) {
  const Pair fight = cannot_attack(game, contact.attacker).empty() ? contact : contact.reversed();
  const bool due = cannot_attack(game, fight.attacker).empty() && game.on_table(fight.defender) &&
                   game.are_enemies(fight.attacker, fight.defender) && !has_pair(game.fought, fight);
  return due ? std::optional(fight) : std::nullopt;
}

Objection fights_awaited(const Skirmish& game) {
  const std::vector<Due> fights = melees_to_fight(game);
  if (fights.empty()) {
    return {};
  }
  return {what_is_awaited(fights).why, formatted("Before the turn ends, type \"{}\"{}.", fights[0].command,
                                                 fights.size() > 1 ? " and so on, or \"melee all\"" : "")};
}

std::vector<Due> Skirmish::due(const View& /*view*/) const {
  if (over()) {
    return {};
  }
  std::vector<Due> all;
  if (!against_phase(*this, Phase::melee)) {
    all = melees_to_fight(*this);
  }
  if (witnesses_awaited(*this)) {
    all.insert(all.begin(), {.command = "witness nobody", .compulsory = true, .answers = true});
  }
  const bool waits = !all.empty();
  if (!against_phase(*this, Phase::shooting)) {
    add_shots(*this, all);
  }
  if (!initiative && phase <= Phase::movement) {
    all.push_back({"initiative"});
  }
  add_moves_and_actions(*this, all);
  for (const GroupId squad : groups.ids()) {
    if (!men_left(squad).empty() && !is_referees(groups[squad].side)) {
      all.push_back({"withdraw " + groups[squad].typed()});
    }
  }
  if (!waits) {
    all.push_back({.command = "next", .usual = true});
  }
  return all;
}

}  // namespace volley::skirmish
