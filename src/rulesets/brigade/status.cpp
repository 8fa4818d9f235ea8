// Showing a game, and letting the umpire overrule it.

#include <algorithm>

#include "rulesets/brigade/account.hpp"
#include "volley/core/refusal.hpp"
#include "volley/words/tokens.hpp"

namespace volley::brigade {
namespace {

/// More units than this are listed in two columns, if their names allow.
constexpr std::size_t one_column = 12;
constexpr auto standing_orders = named("none", "advance", "enter-combat", "retreat");

bool left_guns(const Battle& battle, int unit) {
  return battle.units[unit].formation == Formation::artillery && battle.stage_of(unit) == Stage::routed;
}

std::string shown_state(const Battle& battle, int index) {
  const Unit& unit = battle.units[index];
  if (unit.level != Level::steady) {
    return std::string(name_of(unit.level));
  }
  return left_guns(battle, index) ? "guns left" : std::string(name_of(unit.formation));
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
  const bool allies = battle.sides.size() < battle.brigades.size();
  const auto with_side = [&](Document::Row row, const std::string& side) {
    if (allies) {
      row.push_back(side);
    }
    return row;
  };
  page.table(with_side({"Brigade", "Stage", "Failures", "Saving throw"}, "Side"));
  for (int index = 0; index < std::ssize(battle.brigades); ++index) {
    const Brigade& brigade = battle.brigades[index];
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
  const int count = static_cast<int>(battle.units.size());
  const int columns = long_names || battle.units.size() <= one_column ? 1 : 2;
  const int rows = (count + columns - 1) / columns;
  page.table(long_names     ? Document::Row{"Unit", "Name", "State", "Order"}
             : columns == 1 ? Document::Row{"Unit", "State", "Order"}
                            : Document::Row{"Unit", "State", "Order", "Unit", "State", "Order"});
  for (int row = 0; row < rows; ++row) {
    Document::Row cells;
    for (int index = row; index < count; index += rows) {
      const Unit& unit = battle.units[index];
      cells.push_back(unit.handle());
      if (long_names) {
        cells.push_back(unit.name);
      }
      cells.push_back(shown_state(battle, index));
      cells.push_back(shown_order(battle, unit));
    }
    cells.resize(page.blocks.back().rows[0].size());
    page.row(cells);
  }
}

Tree turn_state(const Unit::Turn& turn) {
  Tree state;
  Archive::put(state, "ordered", turn.ordered);
  Archive::put(state, "moved", turn.moved);
  Archive::put(state, "fired", turn.fired);
  Archive::put(state, "fought", turn.fought);
  Archive::put(state, "contact", turn.contact);
  Archive::put(state, "may_form", turn.may_form);
  Archive::put(state, "thrown", turn.thrown);
  return state;
}

Tree unit_state(const Battle& battle, int index) {
  const Unit& unit = battle.units[index];
  Tree state;
  Archive::put(state, "name", unit.name);
  Archive::put(state, "short", unit.handle());
  Archive::put(state, "formation", unit.stands_as());
  Archive::put(state, "formed_as", unit.formation);
  Archive::put(state, "level", unit.level);
  Archive::put(state, "order", unit.order);
  Archive::put(state, "firing", unit.firing);
  Archive::put(state, "melee", unit.enemy ? std::optional(battle.units[*unit.enemy].name) : std::nullopt);
  Archive::put(state, "guns_left", left_guns(battle, index));
  Archive::put(state, "distance", battle.known_distance(index).value_or(battle.distance(index)));
  Archive::put(state, "turn", turn_state(unit.turn));
  return state;
}

Inches distance_typed(std::string_view typed) {
  const std::optional<Inches> inches = inches_in(fold(typed));
  if (!inches) {
    refuse("distance must be in inches, such as 8 or 7.5, not \"{}\".", typed);
  }
  return *inches;
}

/// The enemy that a unit is to be in melee with, by name, or nothing for "none".
std::optional<int> enemy_named(const Battle& battle, int unit, std::string_view typed) {
  const std::string name = fold(typed);
  for (int other = 0; other < std::ssize(battle.units); ++other) {
    if (battle.side_of(other) != battle.side_of(unit) &&
        (fold(battle.units[other].name) == name || fold(battle.units[other].handle()) == name)) {
      return other;
    }
  }
  if (name != "none") {
    refuse("melee must be an enemy unit or none, not \"{}\".", typed);
  }
  return std::nullopt;
}

}  // namespace

Narrative Battle::begin(Dice& dice) {
  Narrative told;
  if (!dice.recording()) {
    return told;
  }
  for (int index = 0; index < std::ssize(brigades); ++index) {
    std::vector<std::string> handles;
    for (const int unit : members(index)) {
      handles.push_back(units[unit].handle());
    }
    told.fact("{}: {}, {}.", leading(brigades[index].name), listed(in_runs(handles)), name_of(brigades[index].stage));
  }
  const Order first = brigades[0].stage == Stage::routed ? Order::retreat : Order::advance;
  return told.hint(R"(Each turn: orders, moves, fire and melee, then "next". Start with: orders {} {})",
                   brigades[0].name, name_of(first));
}

Overview Battle::overview() const {
  Overview now = {.turn = turn,
                  .brief = formatted("turn {}", turn),
                  .ending = over() ? tell_ending(*this) : "",
                  .along = {"turn", static_cast<double>(turn)}};
  for (const Brigade& brigade : brigades) {
    now.lines.push_back({brigade.name + " failures", static_cast<double>(brigade.all_failures)});
    if (brigades.size() <= 2) {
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

Tree Battle::state(const View& /*view*/) const {
  std::vector<Tree> listed_brigades;
  for (int index = 0; index < std::ssize(brigades); ++index) {
    const Brigade& brigade = brigades[index];
    std::vector<Tree> own;
    for (const int unit : members(index)) {
      own.push_back(unit_state(*this, unit));
    }
    Tree& entry = listed_brigades.emplace_back();
    Archive::put(entry, "name", brigade.name);
    Archive::put(entry, "side", sides[brigade.side]);
    Archive::put(entry, "stage", brigade.stage);
    Archive::put(entry, "failures", brigade.failures);
    Archive::put(entry, "all_failures", brigade.all_failures);
    Archive::put(entry, "next_throw", next_save(index));
    Archive::put(entry, "units", std::move(own));
  }
  const std::optional<int> side = winner();
  Tree all;
  Archive::put(all, "turn", turn);
  Archive::put(all, "over", over());
  Archive::put(all, "winner", side ? std::optional(sides[*side]) : std::nullopt);
  Archive::put(all, "brigades", std::move(listed_brigades));
  return all;
}

void Battle::unit_settings(int index, Settings& settings) {
  Unit& unit = units[index];
  const auto place_of = [](NameList list, std::string_view name) -> std::size_t {
    return std::ranges::find(list, name) - list.begin();
  };
  settings.choice("formation", static_cast<std::size_t>(unit.formation), names_of<Formation>,
                  [&unit](std::size_t chosen) {
                    unit.turn.fights_as.reset();
                    // A mob is a morale level, and the unit keeps its formation for when it rallies.
                    if (const auto formation = static_cast<Formation>(chosen); formation == Formation::mob) {
                      unit.level = Level::mob;
                    } else {
                      unit.formation = formation;
                    }
                  });
  settings.choice("level", static_cast<std::size_t>(unit.level), names_of<Level>, [&unit](std::size_t chosen) {
    unit.level = static_cast<Level>(chosen);
    unit.turn.fights_as.reset();
  });
  settings.choice("order", place_of(standing_orders, unit.order ? name_of(*unit.order) : "none"), standing_orders,
                  [&unit](std::size_t chosen) { unit.order = from_name<Order>(standing_orders[chosen]); });
  settings.flag("firing", unit.firing);
  settings.text("melee", unit.enemy ? units[*unit.enemy].name : "none", [this, index](std::string_view typed) {
    const std::optional<int> enemy = enemy_named(*this, index, typed);
    for (Unit& other : units) {
      other.enemy = other.enemy == index ? std::nullopt : other.enemy;
    }
    units[index].enemy = enemy;
  });
  settings.text("distance", formatted("{}", known_distance(index).value_or(distance(index))),
                [this, index](std::string_view typed) { place(index, distance_typed(typed)); });
  settings.flag("ordered", unit.turn.ordered);
  settings.flag("moved", unit.turn.moved);
  settings.flag("fired", unit.turn.fired);
  settings.flag("fought", unit.turn.fought);
  settings.flag("contact", unit.turn.contact);
  settings.flag("may-form", unit.turn.may_form);
}

void Battle::settings(std::optional<int> id, std::int64_t /*now*/, Settings& settings) {
  if (!id) {
    settings.number("turn", turn, 1, limits::repeats);
    settings.text("distance", formatted("{}", gap()), [this](std::string_view typed) {
      if (fold(typed) == "none") {
        forget_distances();
      } else {
        place_all(distance_typed(typed));
      }
    });
    settings.flag("play-on", play_on);
    return;
  }
  const std::optional<int> brigade = brigade_named(*id);
  if (!brigade) {
    unit_settings(*id, settings);
    return;
  }
  Brigade& own = brigades[*brigade];
  settings.choice("stage", static_cast<std::size_t>(own.stage), names_of<Stage>, [&own](std::size_t chosen) {
    own.stage = static_cast<Stage>(chosen);
    own.fights_as.reset();
  });
  settings.number("failures", own.failures, 0, limits::table_number);
  settings.number("all-failures", own.all_failures, 0, limits::repeats);
  // A unit's value, set on its brigade, is set on all its units.
  std::vector<Settings> each;
  for (const int unit : members(*brigade)) {
    unit_settings(unit, each.emplace_back());
  }
  const auto shared = std::make_shared<const std::vector<Settings>>(std::move(each));
  for (std::size_t place = 0; place < shared->front().all().size(); ++place) {
    const Settings::Setting& first = shared->front().all()[place];
    const bool alike =
        std::ranges::all_of(*shared, [&](const Settings& one) { return one.all()[place].shown == first.shown; });
    settings.text(first.name, alike ? first.shown : "mixed", [shared, place](std::string_view typed) {
      for (const Settings& one : *shared) {
        one.all()[place].assign(typed);
      }
    });
  }
}

}  // namespace volley::brigade
