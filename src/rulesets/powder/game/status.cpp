// Showing a game.

#include "rulesets/powder/game/state.hpp"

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

std::string state_of(const Battle& battle, UnitId id) {
  const Regiment& regiment = battle.units[id];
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
  for (const UnitId foe : battle.foes_of(id)) {
    tell(true, (regiment.footing.charging ? "charging " : "vs ") + battle.units[foe].short_name);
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
  for (const Division& division : battle.groups) {
    if (division.failed && battle.phase == Phase::orders) {
      failed.emplace_back(division.name);
    }
  }
  const std::vector<std::string> due = battle.melees_due();
  const NameList phases = NameList(names_of<Phase>).subspan(static_cast<std::size_t>(battle.phase));
  return formatted("Awaited from {}: {}.{}{}", battle.sides[battle.side].name, join(phases),
                   failed.empty() ? "" : formatted(" No more orders for {}.", listed(failed, "or")),
                   due.empty() ? "" : formatted(" To fight: {}.", join(due)));
}

}  // namespace

Overview Battle::overview() const {
  const int shown = std::min(turn, last_turn);
  const std::optional<SideId> winner = over() ? leader() : std::nullopt;
  return {.turn = shown,
          .brief = over() ? "game over" : formatted("turn {}, {}, {}", shown, sides[side].name, name_of(phase)),
          .outcome = outcome_of(over(), winner.has_value()),
          .winner = winner ? std::optional(sides[*winner].name) : std::nullopt,
          .ending = over() ? ending() : "",
          .along = {"turn", static_cast<double>(shown)},
          .lines = {{sides[first_side].name + " points", points(first_side).value()},
                    {sides[second_side].name + " points", points(second_side).value()}}};
}

Document Battle::status(const View& /*view*/) const {
  Document page = {.title = formatted("Turn {} of {}{}. Points: {}", std::min(turn, last_turn), last_turn,
                                      free_turn ? ", a free turn" : "", score())};
  page.table({"Division", "", "Unit", "As", "Hits", "State"});
  std::optional<GroupId> last;
  for (const UnitId id : units.ids()) {
    const Regiment& regiment = units[id];
    const Division& division = groups[regiment.group];
    const bool first = std::exchange(last, regiment.group) != regiment.group;
    page.row({first ? formatted("{} {}", division.name, division.rating) : "", regiment.short_name, regiment.name,
              kind_of(regiment), formatted("{}/{}", regiment.unit.hits, regiment.unit.stamina), state_of(*this, id)});
  }
  page.paragraph(over() ? ending() : awaited(*this));
  if (!over()) {
    page.hint("Then type \"next\".");
  }
  return page;
}

}  // namespace volley::powder
