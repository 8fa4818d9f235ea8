#include "rulesets/skirmish/game/due.hpp"

namespace volley::skirmish {
namespace {

std::vector<Due> melees_to_fight(const Skirmish& game) {
  std::vector<Due> all;
  for (const Pair contact : game.contacts) {
    if (const std::optional<Pair> fight = fight_due(game, contact)) {
      const Man& attacker = game.units[fight->attacker];
      const Man& defender = game.units[fight->defender];
      all.push_back({formatted("melee {} {}", attacker.typed(), defender.typed()), true, "In contact, to fight",
                     attacker.name + " with " + defender.name});
    }
  }
  return all;
}

/// What each man could do that needs no range and no enemy.
void add_moves_and_actions(const Skirmish& game, std::vector<Due>& all) {
  const bool moving = !against_phase(game, Phase::movement);
  const bool acting = !against_phase(game, Phase::actions);
  for (const UnitId id : game.units.ids()) {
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
  return {what_is_awaited(fights).why,
          formatted("Before the turn ends, type \"{}\"{}.", fights[0].command, fights.size() > 1 ? " and so on" : "")};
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
    all.insert(all.begin(), {"witness nobody", true});
  }
  const bool waits = !all.empty();
  if (!initiative && phase <= Phase::movement) {
    all.push_back({"initiative"});
  }
  add_moves_and_actions(*this, all);
  for (const GroupId squad : groups.ids()) {
    if (!men_left(squad).empty()) {
      all.push_back({"withdraw " + groups[squad].typed()});
    }
  }
  if (!waits) {
    all.push_back({"next"});
  }
  return all;
}

}  // namespace volley::skirmish
