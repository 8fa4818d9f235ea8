// Showing a game.

#include "volley/game/status.hpp"

#include <algorithm>
#include <set>

#include "rulesets/powder/game/state.hpp"

namespace volley::powder {
namespace {

std::string kind_of(const Regiment& regiment) {
  const Unit& unit = regiment.unit;
  if (unit.arm == Arm::artillery) {
    return formatted("{}{}", regiment.fast ? "horse " : "", name_of(regiment.weapon));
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
  tell(regiment.unit.formation == Formation::limbered, "limbered");
  tell(regiment.unit.shaken(), "shaken");
  tell(regiment.unit.disordered, "disordered");
  std::vector<std::string> foes;
  for (const UnitId foe : battle.foes_of(id)) {
    foes.push_back(battle.units[foe].short_name);
  }
  tell(!foes.empty(), (regiment.footing.charging ? "charging " : "vs ") + listed_briefly(foes, 2));
  tell(regiment.footing.flanked, "flanked");
  tell(battle.won_last(id), "won");
  tell(regiment.bout.fate == Break::retires, "to retire");
  tell(regiment.bout.fate == Break::destroyed, "breaking");
  tell(regiment.doings.ordered && !battle.locked(id), counted(regiment.doings.segments, "segment"));
  tell(regiment.doings.volleys > 0, "fired");
  tell(regiment.doings.charges == Charges::second_due, "may charge");
  return join(parts);
}

Notice notice_of(const Battle& battle, UnitId id, const std::set<std::string>& under_fire) {
  const Regiment& regiment = battle.units[id];
  if (regiment.destroyed) {
    return Notice::quiet;
  }
  if (!battle.foes_due(id).empty()) {
    return Notice::due;
  }
  if (battle.locked(id) || regiment.bout.fought || regiment.doings.volleys > 0 || under_fire.contains(regiment.name)) {
    return Notice::engaged;
  }
  return regiment.unit.hits > 0 || regiment.unit.disordered || regiment.doings.ordered ? Notice::marked : Notice::quiet;
}

void list_units(const Battle& battle, Document& page) {
  std::set<std::string> under_fire;
  for (const Regiment& regiment : battle.units) {
    if (const std::string* target = regiment.doings.volleys > 0 ? battle.sightings.target_of(regiment.name) : nullptr) {
      under_fire.insert(*target);
    }
  }
  // A unit that was added in mid-game is listed with its division.
  std::vector<UnitId> all = battle.units_where([](UnitId /*id*/) { return true; });
  std::ranges::stable_sort(all, {}, [&](UnitId id) { return battle.units[id].group; });
  page.table({"Division", "", "Unit", "As", "Hits", "State"});
  page.blocks.back().grouped = true;
  for (const UnitId id : all) {
    const Regiment& regiment = battle.units[id];
    const Division& division = battle.group_of(id);
    page.unit_row(
        id, notice_of(battle, id, under_fire),
        {formatted("{} {}", division.name, division.rating), regiment.short_name, regiment.name, kind_of(regiment),
         formatted("{}/{}", regiment.unit.hits, regiment.unit.stamina), state_of(battle, id)});
  }
}

/// Of the side whose turn it is, those with a unit on the table.
std::set<GroupId> active_divisions(const Battle& battle) {
  std::set<GroupId> active;
  for (const Regiment& regiment : battle.units) {
    if (!regiment.destroyed && battle.groups[regiment.group].side == battle.side) {
      active.insert(regiment.group);
    }
  }
  return active;
}

Phase earliest_phase(const Battle& battle) {
  Phase earliest = battle.phase;
  for (const GroupId id : active_divisions(battle)) {
    earliest = std::min(earliest, battle.groups[id].phase);
  }
  return earliest;
}

/// "fire", or "orders to melee" while the divisions differ.
std::string phases_in_play(const Battle& battle) {
  const Phase earliest = earliest_phase(battle);
  return earliest == battle.phase ? std::string(name_of(earliest))
                                  : formatted("{} to {}", name_of(earliest), name_of(battle.phase));
}

std::string awaited(const Battle& battle) {
  const Phase earliest = earliest_phase(battle);
  std::vector<std::string> failed;
  EnumMap<Phase, std::vector<std::string>> ahead;
  for (const GroupId id : active_divisions(battle)) {
    const Division& division = battle.groups[id];
    if (division.phase > earliest) {
      ahead[division.phase].push_back(division.name);
    } else if (division.failed && earliest == Phase::orders) {
      failed.push_back(division.name);
    }
  }
  const NameList phases = NameList(names_of<Phase>).subspan(static_cast<std::size_t>(earliest));
  std::string text = formatted("Awaited from {}: {}.", battle.sides[battle.side].name, join(phases));
  const auto tell = [&](std::string_view lead, const std::vector<std::string>& names) {
    constexpr std::size_t most_named = 3;
    text += names.empty() ? "" : formatted(" {} {}.", lead, listed_briefly(names, most_named));
  };
  tell("No more orders for", failed);
  tell("Gone on to fire:", ahead[Phase::fire]);
  tell("Gone on to melee:", ahead[Phase::melee]);
  tell("To fight:", battle.melees_due());
  return text;
}

std::vector<Measure> measures_of(const Battle& battle) {
  std::vector<Measure> units;
  std::vector<Measure> stamina;
  std::vector<Measure> points;
  for (const SideId side : battle.sides.ids()) {
    const std::string& name = battle.side_name(side);
    units.push_back({name + " units", 0, "Units"});
    // The hits that its units can still take before they are shaken stand for a side's morale.
    stamina.push_back({name + " stamina", 0, "Stamina left"});
    points.push_back({name + " points", battle.points(side).value(), "Victory points"});
  }
  for (const UnitId id : battle.units.ids()) {
    if (const Regiment& regiment = battle.units[id]; !regiment.destroyed) {
      const auto side = index_of(battle.side_of(id));
      units[side].value += 1;
      stamina[side].value += std::max(regiment.unit.stamina - regiment.unit.hits, 0);
    }
  }
  std::vector<Measure> all = std::move(points);
  all.insert(all.end(), units.begin(), units.end());
  all.insert(all.end(), stamina.begin(), stamina.end());
  return all;
}

}  // namespace

Overview Battle::overview() const {
  const int shown = std::min(turn, last_turn);
  const std::optional<SideId> winner = over() ? leader() : std::nullopt;
  return {.turn = shown,
          .brief = over() ? "game over" : formatted("turn {}, {}, {}", shown, sides[side].name, phases_in_play(*this)),
          .outcome = outcome_of(over(), winner.has_value()),
          .winner = winner ? std::optional(sides[*winner].name) : std::nullopt,
          .ending = over() ? ending() : "",
          .along = {"turn", static_cast<double>(shown)},
          .lines = measures_of(*this)};
}

Document Battle::status(const View& /*view*/) const {
  Document page = {.title = formatted("Turn {} of {}{}. Points: {}", std::min(turn, last_turn), last_turn,
                                      free_turn ? ", a free turn" : "", score())};
  list_units(*this, page);
  if (closing) {
    return page;
  }
  page.paragraph(over() ? ending() : awaited(*this));
  if (!over()) {
    page.hint("Then type \"next\".");
  }
  return page;
}

}  // namespace volley::powder
