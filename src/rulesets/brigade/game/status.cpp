// Showing a game.

#include <algorithm>

#include "rulesets/brigade/game/telling.hpp"
#include "volley/core/refusal.hpp"
#include "volley/words/tokens.hpp"

namespace volley::brigade {
namespace {

/// More units than this are listed in two columns, if their names allow.
constexpr int one_column = 12;
std::string shown_state(const Battle& battle, UnitId index) {
  const Unit& unit = battle.units[index];
  if (unit.level != Level::steady) {
    return std::string(name_of(unit.level));
  }
  return battle.left_guns(index) ? "guns left" : std::string(name_of(unit.formation));
}

std::string shown_order(const Battle& battle, const Unit& unit) {
  std::string text(unit.order ? name_of(*unit.order) : "none");
  if (unit.enemy) {
    text = "melee " + battle.units[*unit.enemy].handle();
  } else if (unit.firing) {
    text = unit.order ? "firing, " + text : "firing";
  }
  return unit.turn.ordered ? text + " *" : text;
}

void list_brigades(const Battle& battle, Document& page) {
  const bool allies = battle.sides.size() < battle.groups.size();
  const auto with_side = [&](Document::Row row, const std::string& side) {
    if (allies) {
      row.push_back(side);
    }
    return row;
  };
  page.table(with_side({"Brigade", "Stage", "Failures", "Saving throw"}, "Side"));
  for (const GroupId index : battle.groups.ids()) {
    const Brigade& brigade = battle.groups[index];
    const std::optional<int> due = battle.next_save(index);
    page.row(
        with_side({brigade.short_name.empty() ? brigade.name : formatted("{} ({})", brigade.name, brigade.short_name),
                   std::string(name_of(brigade.stage)), std::to_string(brigade.failures),
                   due ? formatted("{}+ at failure {}", *battle.tables->stages[brigade.stage].save, *due) : "-"},
                  battle.sides[brigade.side]));
  }
}

void list_units(const Battle& battle, Document& page) {
  const bool long_names = std::ranges::any_of(battle.units, [](const Unit& unit) { return !unit.short_name.empty(); });
  const int count = battle.units.size();
  const int columns = long_names || battle.units.size() <= one_column ? 1 : 2;
  const int rows = (count + columns - 1) / columns;
  Document::Row heads = {"Unit", "State", "Order"};
  if (long_names) {
    heads.insert(heads.begin() + 1, "Name");
  } else if (columns == 2) {
    heads.insert(heads.end(), {"Unit", "State", "Order"});
  }
  page.table(heads);
  for (int row = 0; row < rows; ++row) {
    Document::Row cells;
    for (int index = row; index < count; index += rows) {
      const Unit& unit = battle.units[UnitId{index}];
      cells.push_back(unit.handle());
      if (long_names) {
        cells.push_back(unit.name);
      }
      cells.push_back(shown_state(battle, UnitId{index}));
      cells.push_back(shown_order(battle, unit));
    }
    cells.resize(page.blocks.back().rows[0].size());
    page.row(cells);
  }
}

}  // namespace

Narrative Battle::begin(Dice& dice) {
  Narrative told;
  if (!dice.recording()) {
    return told;
  }
  for (const GroupId index : groups.ids()) {
    std::vector<std::string> handles;
    for (const UnitId unit : units_of(index)) {
      handles.push_back(units[unit].handle());
    }
    told.fact("{}: {}, {}.", leading(groups[index].name), listed(in_runs(handles)), name_of(groups[index].stage));
  }
  const Order first = groups[GroupId{0}].stage == Stage::routed ? Order::retreat : Order::advance;
  return told.hint(R"(Each turn: orders, moves, fire and melee, then "next". Start with: orders {} {})",
                   groups[GroupId{0}].name, name_of(first));
}

Overview Battle::overview() const {
  const std::optional<SideId> side = winner();
  Overview now = {.turn = turn,
                  .brief = formatted("turn {}", turn),
                  .outcome = outcome_of(decided(), side.has_value()),
                  .winner = side ? std::optional(sides[*side]) : std::nullopt,
                  .ending = over() ? tell_ending(*this) : "",
                  .along = {"turn", static_cast<double>(turn)}};
  for (const Brigade& brigade : groups) {
    now.lines.push_back({brigade.name + " failures", static_cast<double>(brigade.all_failures)});
    if (groups.size() <= 2) {
      now.brief += formatted(", {} {} {}", brigade.handle(), name_of(brigade.stage), brigade.failures);
    }
  }
  return now;
}

Document Battle::status(const View& /*view*/) const {
  Document page = {.title = formatted("Brigade game, turn {}", turn)};
  list_brigades(*this, page);
  list_units(*this, page);
  if (const std::string distances = tell_distances(*this); !distances.empty()) {
    page.paragraph(distances);
  }
  const bool marked = std::ranges::any_of(units, [](const Unit& unit) { return unit.turn.ordered; });
  const std::string due = over() ? "" : tell_due(*this);
  const bool idle = !over() && due.empty();
  std::vector<std::string> sentences = {marked ? "(* has had its order.)" : "", tell_ending(*this),
                                        idle ? std::string(nothing_due) : due};
  std::erase(sentences, "");
  page.paragraph(join(sentences, " "));
  if (idle) {
    page.hint(std::string(nothing_due_hint));
  }
  return page;
}

}  // namespace volley::brigade
