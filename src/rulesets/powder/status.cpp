// Showing a game.

#include "rulesets/powder/battle.hpp"

namespace volley::powder {
namespace {

std::string kind_of(const Regiment& regiment) {
  const Unit& unit = regiment.unit;
  if (unit.arm == Arm::artillery) {
    return formatted("{}{}{}", regiment.fast ? "horse " : "", name_of(regiment.weapon),
                     unit.formation == Formation::limbered ? ", limbered" : "");
  }
  if (unit.arm == Arm::cavalry) {
    return formatted("{}cavalry{}", regiment.fast ? "light " : "",
                     unit.formation == Formation::column ? " column" : "");
  }
  return std::string(name_of(unit.formation));
}

std::string state_of(const Battle& battle, int id) {
  const Regiment& regiment = battle.regiments[id];
  if (regiment.destroyed) {
    return "destroyed";
  }
  std::vector<std::string> parts;
  const auto tell = [&](bool holds, std::string text) {
    if (holds) {
      parts.push_back(std::move(text));
    }
  };
  tell(regiment.unit.shaken(), "shaken");
  tell(regiment.unit.disordered, "disordered");
  for (const int foe : battle.foes_of(id)) {
    tell(true, (regiment.footing.charging ? "charging " : "vs ") + battle.regiments[foe].short_name);
  }
  tell(regiment.footing.flanked, "flanked");
  tell(battle.won_last(id), "won");
  tell(regiment.bout.fate == Break::retires, "to retire");
  tell(regiment.bout.fate == Break::destroyed, "breaking");
  tell(regiment.doings.ordered && !battle.locked(id), counted(regiment.doings.segments, "segment"));
  tell(regiment.doings.volleys > 0, "fired");
  tell(regiment.doings.charges == Charges::second_due, "may charge");
  return join(parts);
}

std::string awaited(const Battle& battle) {
  std::vector<std::string_view> failed;
  for (const Division& division : battle.divisions) {
    if (division.failed && battle.phase == Phase::orders) {
      failed.emplace_back(division.name);
    }
  }
  const std::vector<std::string> due = battle.melees_due();
  const NameList phases = NameList(names_of<Phase>).subspan(static_cast<std::size_t>(battle.phase));
  return formatted("Awaited from {}: {}.{}{}", battle.armies[battle.side].name, join(phases),
                   failed.empty() ? "" : formatted(" No more orders for {}.", listed(failed, "or")),
                   due.empty() ? "" : formatted(" To fight: {}.", join(due)));
}

Tree list() { return {.kind = Tree::Kind::list}; }

Tree unit_state(const Battle& battle, int id) {
  Regiment regiment = battle.regiments[id];
  Tree tree = Archive::save(regiment);
  constexpr auto unshown = named("division", "own_stamina", "itemised", "flankers", "bout");
  std::erase_if(tree.items, [&](const Tree& item) { return std::ranges::count(unshown, item.key) > 0; });
  Archive::put(tree, "division", battle.divisions[regiment.division].name);
  Archive::put(tree, "side", battle.armies[battle.side_of(id)].name);
  Archive::put(tree, "shaken", regiment.unit.shaken());
  Archive::put(tree, "fate", regiment.bout.fate);
  return tree;
}

}  // namespace

Overview Battle::overview() const {
  const int shown = std::min(turn, last_turn);
  return {.turn = shown,
          .brief = over() ? "game over" : formatted("turn {}, {}, {}", shown, armies[side].name, name_of(phase)),
          .ending = over() ? ending() : "",
          .along = {"turn", static_cast<double>(shown)},
          .lines = {{armies[0].name + " points", points(0).value()}, {armies[1].name + " points", points(1).value()}}};
}

Document Battle::status(const View& /*view*/) const {
  Document page = {.title = formatted("Turn {} of {}{}. Points: {}", std::min(turn, last_turn), last_turn,
                                      free_turn ? ", a free turn" : "", score())};
  page.table({"Division", "", "Unit", "As", "Hits", "State"});
  for (int id = 0; id < size(); ++id) {
    const Regiment& regiment = regiments[id];
    const Division& division = divisions[regiment.division];
    const bool first = id == 0 || regiments[id - 1].division != regiment.division;
    page.row({first ? formatted("{} {}", division.name, division.rating) : "", regiment.short_name, regiment.name,
              kind_of(regiment), formatted("{}/{}", regiment.unit.hits, regiment.unit.stamina), state_of(*this, id)});
  }
  page.paragraph(over() ? ending() : awaited(*this));
  if (!over()) {
    page.hint("Then type \"next\".");
  }
  return page;
}

Tree Battle::state(const View& /*view*/) const {
  const std::optional<int> winner = over() ? leader() : std::nullopt;
  Tree tree;
  Archive::put(tree, "turn", std::min(turn, last_turn));
  Archive::put(tree, "last_turn", last_turn);
  Archive::put(tree, "side", armies[side].name);
  Archive::put(tree, "phase", phase);
  Archive::put(tree, "free_turn", free_turn);
  Archive::put(tree, "outcome", std::string(winner ? "won" : over() ? "drawn" : "playing"));
  Archive::put(tree, "winner", winner ? std::optional(armies[*winner].name) : std::nullopt);

  Tree sides = list();
  for (const int each : {0, 1}) {
    Tree& army = sides.items.emplace_back();
    Archive::put(army, "name", armies[each].name);
    Archive::put(army, "points", points(each).value());
    Archive::put(army, "objectives", armies[each].objectives);
  }
  Tree commands = list();
  for (const Division& division : divisions) {
    Tree& command = commands.items.emplace_back();
    Archive::put(command, "name", division.name);
    Archive::put(command, "side", armies[division.side].name);
    Archive::put(command, "rating", division.rating);
    Archive::put(command, "failed", division.failed);
  }
  Tree units = list();
  for (int id = 0; id < size(); ++id) {
    units.items.push_back(unit_state(*this, id));
  }
  Tree fights = list();
  for (const Melee& melee : melees) {
    Tree& fight = fights.items.emplace_back();
    Archive::put(fight, "attacker", regiments[melee.attacker].name);
    Archive::put(fight, "defender", regiments[melee.defender].name);
    Archive::put(fight, "fought", melee.fought);
    Archive::put(fight, "winner", melee.winner ? std::optional(regiments[*melee.winner].name) : std::nullopt);
  }
  Archive::put(tree, "sides", std::move(sides));
  Archive::put(tree, "divisions", std::move(commands));
  Archive::put(tree, "units", std::move(units));
  Archive::put(tree, "melees", std::move(fights));
  return tree;
}

}  // namespace volley::powder
