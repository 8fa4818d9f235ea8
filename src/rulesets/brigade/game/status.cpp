// Showing a game.

#include "volley/game/status.hpp"

#include <algorithm>
#include <array>

#include "rulesets/brigade/game/telling.hpp"
#include "volley/core/refusal.hpp"
#include "volley/words/tokens.hpp"

namespace volley::brigade {
namespace {

/// With more brigades than this, their table would push the units off the screen.
constexpr int most_tabled = 6;
/// Of the names in one list.
constexpr std::size_t most_listed = 4;

std::string shown_state(const Battle& battle, UnitId index) {
  const Unit& unit = battle.units[index];
  if (unit.level != Level::steady) {
    return std::string(name_of(unit.level));
  }
  return battle.left_guns(index) ? "guns left" : std::string(name_of(unit.formation));
}

std::string shown_order(const Battle& battle, UnitId id) {
  const Unit& unit = battle.units[id];
  std::string text(unit.order ? name_of(*unit.order) : "none");
  if (unit.enemy) {
    text = "melee " + battle.units[*unit.enemy].handle();
  } else if (unit.firing) {
    const std::optional<UnitId> target = battle.last_target(id);
    const std::string firing = target ? "fire at " + battle.units[*target].handle() : "firing";
    text = unit.order ? formatted("{}, {}", firing, text) : firing;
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

void sum_up_brigades(const Battle& battle, Document& page) {
  EnumMap<Stage, std::vector<std::string>> names;
  for (const Brigade& brigade : battle.groups) {
    names[brigade.stage].push_back(brigade.name);
  }
  std::vector<std::string> sentences;
  for (const Stage stage : all_of<Stage>) {
    if (!names[stage].empty()) {
      sentences.push_back(formatted("{}: {}.", capitalised(name_of(stage)), listed_briefly(names[stage], most_listed)));
    }
  }
  page.paragraph(join(sentences, " "));
}

/// "Friant, fresh 3/10": its failures, and the count that brings a saving throw.
std::string shown_brigade(const Battle& battle, GroupId id) {
  const Brigade& brigade = battle.groups[id];
  const std::optional<int> due = battle.next_save(id);
  return formatted("{}, {} {}{}", brigade.name, name_of(brigade.stage), brigade.failures,
                   due ? formatted("/{}", *due) : "");
}

Notice notice_of(const Battle& battle, UnitId id) {
  const Unit& unit = battle.units[id];
  if (battle.must_run(id) || battle.must_fight(id)) {
    return Notice::due;
  }
  if (unit.enemy || unit.firing) {
    return Notice::engaged;
  }
  const bool stirs = unit.level != Level::steady || unit.order || unit.turn.ordered || unit.turn.acted();
  return stirs ? Notice::marked : Notice::quiet;
}

IdList<UnitId, Notice> notices_of(const Battle& battle) {
  IdList<UnitId, Notice> notices;
  for (const UnitId id : battle.units.ids()) {
    notices.add(notice_of(battle, id));
  }
  for (const UnitId id : battle.units.ids()) {
    if (const std::optional<UnitId> target = battle.units[id].firing ? battle.last_target(id) : std::nullopt) {
      notices[*target] = std::max(notices[*target], Notice::engaged);
    }
  }
  return notices;
}

void list_units(const Battle& battle, bool with_brigades, Document& page) {
  const bool long_names = std::ranges::any_of(battle.units, [](const Unit& unit) { return !unit.short_name.empty(); });
  const bool distances =
      std::ranges::any_of(battle.units.ids(), [&](UnitId id) { return battle.known_distance(id).has_value(); });
  const auto shown = [&](const Document::Row& cells) {
    const std::array wanted = {with_brigades, true, long_names, true, distances, true};
    Document::Row row;
    for (std::size_t column = 0; column < wanted.size(); ++column) {
      if (wanted[column]) {
        row.push_back(cells[column]);
      }
    }
    return row;
  };
  page.table(shown({"Brigade, failures", "Unit", "Name", "State", "Away", "Order"}));
  page.blocks.back().grouped = with_brigades;
  const IdList<UnitId, Notice> notices = notices_of(battle);
  for (const GroupId brigade : battle.groups.ids()) {
    for (const UnitId id : battle.units_of(brigade)) {
      const Unit& unit = battle.units[id];
      const std::optional<Inches> away = battle.known_distance(id);
      page.unit_row(id, notices[id],
                    shown({shown_brigade(battle, brigade), unit.handle(), unit.name, shown_state(battle, id),
                           away ? formatted("{}\"", *away) : "", shown_order(battle, id)}));
    }
  }
}

void add_chart_lines(const Battle& battle, std::vector<Measure>& lines) {
  IdList<SideId, Measure> steady;
  IdList<SideId, Measure> morale;
  for (const std::string& side : battle.sides) {
    steady.add({side + " steady", 0, "Steady units"});
    morale.add({side + " morale", 0, "Morale"});
  }
  for (const UnitId id : battle.units.ids()) {
    steady[battle.side_of(id)].value += battle.units[id].level == Level::steady ? 1 : 0;
  }
  for (const Brigade& brigade : battle.groups) {
    morale[brigade.side].value += brigade.morale();
  }
  lines.insert(lines.end(), steady.begin(), steady.end());
  lines.insert(lines.end(), morale.begin(), morale.end());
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
    told.routine("{}: {}, {}.", leading(groups[index].name), listed(in_runs(handles)), name_of(groups[index].stage));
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
  add_chart_lines(*this, now.lines);
  return now;
}

Document Battle::status(const View& /*view*/) const {
  Document page = {.title = formatted("Brigade game, turn {}", turn)};
  const bool many = groups.size() > most_tabled;
  if (many) {
    sum_up_brigades(*this, page);
  } else {
    list_brigades(*this, page);
  }
  list_units(*this, many, page);
  const bool marked = std::ranges::any_of(units, [](const Unit& unit) { return unit.turn.ordered; });
  const bool stopped = over() || closing;
  const std::string due = stopped ? "" : tell_due(*this, most_listed);
  const bool idle = !stopped && due.empty();
  std::vector<std::string> sentences = {marked ? "(* has had its order.)" : "", tell_ending(*this),
                                        idle ? std::string(nothing_due) : due};
  std::erase(sentences, "");
  if (!sentences.empty()) {
    page.paragraph(join(sentences, " "));
  }
  if (idle) {
    page.hint(std::string(nothing_due_hint));
  }
  return page;
}

}  // namespace volley::brigade
