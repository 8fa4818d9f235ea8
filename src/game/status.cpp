#include "volley/game/status.hpp"

#include <algorithm>
#include <set>

#include "game/gap_field.hpp"
#include "game/unit_table.hpp"
#include "volley/game/field_text.hpp"
#include "volley/game/set.hpp"
#include "volley/game/story.hpp"

namespace volley {
namespace {

std::string ending_of(const Game& game, const Closing& closing) {
  if (!closing.conceded) {
    return "The players end the game, with no winner.";
  }
  const Directory names = game.directory();
  const std::string& loser = names.sides[*closing.conceded];
  if (game.is_solo()) {
    return "The game is given up, and lost.";
  }
  return formatted("The game is conceded by {}, and won by {}.", capitalised(loser),
                   capitalised(names.sides[opponent_of(*closing.conceded)]));
}

/// The ranges that the players have measured, which both sides know. The newest come first.
void tell_ranges(const Game& game, const Directory& names, const std::set<std::string>& only, Document& page) {
  constexpr std::size_t most_ranges = 8;
  const std::vector<Sightings::Sighting>& all = game.sightings.all();
  std::vector<std::string> ranges;
  for (auto each = all.rbegin(); each != all.rend() && (!only.empty() || ranges.size() <= most_ranges); ++each) {
    if (!each->range || (!only.empty() && !only.contains(each->firer) && !only.contains(each->target))) {
      continue;
    }
    const Name* firer = names.find(each->firer);
    const Name* target = names.find(each->target);
    const bool in_play = firer != nullptr && target != nullptr && !firer->gone && !target->gone;
    // A game that keeps positions shows them itself.
    if (in_play && !(target->unit && game.distance(*firer->unit, *target->unit))) {
      ranges.push_back(
          formatted("{} to {} {}", firer->handle(), target->handle(), range_text(*each->range, game.ruler())));
    }
  }
  if (only.empty() && ranges.size() > most_ranges) {
    ranges.back() = "...";
  }
  if (!ranges.empty()) {
    // Straight after the units, so as not to part what is awaited from what to type.
    const auto last_table = std::ranges::find(page.blocks.rbegin(), page.blocks.rend(), Document::Block::Kind::table,
                                              &Document::Block::kind);
    page.blocks.insert(last_table.base(),
                       {.text = formatted("Ranges: {}{}", join(ranges), ranges.back() == "..." ? "" : ".")});
  }
}

/// A row that has a unit's short name need not repeat it in its name.
void shorten_names(const Directory& names, Document& page) {
  for (Document::Block& table : page.blocks) {
    for (std::size_t place = 0; place < table.units.size(); ++place) {
      const Name& unit = names[table.units[place].unit];
      Document::Row& row = table.rows[place + 1];
      if (std::ranges::count(row, unit.short_name) > 0) {
        std::ranges::replace(row, unit.full, unit.plain());
      }
      std::ranges::replace(row, unit.short_name + ' ' + unit.full, unit.short_name + ' ' + unit.plain());
    }
  }
}

Document page_of(const Game& game, const View& view, const Directory& names, const std::set<std::string>& only = {}) {
  Document page = game.status(view);
  shorten_names(names, page);
  if (game.closing) {
    page = std::move(page).without_hints();
    page.paragraph(ending_of(game, *game.closing));
  } else if (game.overview().outcome == GameOutcome::playing) {
    tell_ranges(game, names, only, page);
    if (game.handover) {
      page.title += formatted(". The referee plays {}", game.handover->text(names));
    }
  }
  return page;
}

/// By the key for `set`, where a value can be set, and as `set` takes it.
void add_values(const Fields& fields, const Directory& names, std::vector<Assignment>& values) {
  const bool players = fields.view().players;
  for (const Field& field : fields.all()) {
    if (players ? field.secret || !field.listed : !field.listed && !field.settable) {
      continue;
    }
    if (field.shape == Field::Shape::value && field.type != Field::Type::other && field.key != "name") {
      const std::string key = field.settable || field.listed_key.empty() ? typed_key(field) : fold(field.listed_key);
      const auto known = std::ranges::find(values, key, &Assignment::key);
      if (known == values.end()) {
        values.push_back({key, shown_value(field, names)});
      } else if (field.settable) {
        known->value = shown_value(field, names);
      }
    } else if (field.shape != Field::Shape::value && field.shape != Field::Shape::list && field.size() > 0) {
      Fields inner(fields.view());
      field.declare(0, inner);
      add_values(inner, names, values);
    }
  }
}

void tell_values(const Game& game, const View& view, const Directory& names, const Name& name, Document& page) {
  const std::unique_ptr<Game> copy = game.copy();
  Fields fields(view);
  if (name.unit) {
    copy->unit_fields(*name.unit, fields);
    declare_gap(copy->distance_line, *name.unit, fields);
  } else {
    copy->group_fields(*name.group, fields);
  }
  std::vector<Assignment> values;
  add_values(fields, names, values);
  if (fields.is_in_view() && !values.empty()) {
    page.paragraph(name.full + ':');
    for (const Assignment& value : values) {
      page.blocks.back().text += ' ' + value.text();
    }
  }
}

}  // namespace

Overview overview_of(const Game& game) {
  Overview overview = game.overview();
  if (!game.closing) {
    return overview;
  }
  const std::optional<SideId> loser = game.closing->conceded;
  overview.brief = "game over";
  overview.ending = ending_of(game, *game.closing);
  overview.outcome = game.is_solo() ? GameOutcome::lost : outcome_of(true, loser.has_value());
  overview.winner.reset();
  if (overview.outcome == GameOutcome::won) {
    overview.winner = game.directory().sides[opponent_of(*loser)];
  }
  return overview;
}

Returns returns_of(const Game& game, const View& view) {
  Returns returns = game.returns(view);
  std::vector<Returns::Line>& lines = returns.lines;
  for (const RemovedUnit& unit : game.removed) {
    if (unit.secret && !view.sees(unit.line.side)) {
      continue;
    }
    Returns::Line line = unit.line;
    line.kind += formatted("{}taken out in turn {}", line.kind.empty() ? "" : ", ", unit.turn);
    auto last = std::find_if(lines.rbegin(), lines.rend(), [&](const Returns::Line& each) {
      return each.side == line.side && each.group == line.group;
    });
    if (last == lines.rend()) {
      last = std::ranges::find(lines.rbegin(), lines.rend(), line.side, &Returns::Line::side);
    }
    lines.insert(last == lines.rend() ? lines.end() : last.base(), std::move(line));
  }
  return returns;
}

Directory names_in_view(const Game& game, const View& view) {
  Directory names = game.directory();
  const std::unique_ptr<Game> copy = view.players ? game.copy() : nullptr;
  for (const UnitId id : IdRange<UnitId>(view.players ? names.units().size() : 0)) {
    Fields fields(view);
    copy->unit_fields(id, fields);
    if (!fields.is_in_view()) {
      names.hide(id);
    }
  }
  return names;
}

Document status_in_brief(const Game& game, const View& view) {
  const Directory names = names_in_view(game, view);
  Document page = page_of(game, view, names);
  fit_to_screen(page, names);
  return page;
}

Document status_in_full(const Game& game, const View& view) {
  const Directory names = names_in_view(game, view);
  Document page = page_of(game, view, names);
  keep_units(page, names, [](UnitId /*unit*/) { return true; });
  return page;
}

Document status_of(const Game& game, const View& view, const Directory& names, std::span<const Name* const> named) {
  std::set<UnitId> units;
  std::set<std::string> whose;
  for (const Name* name : named) {
    whose.insert(name->full);
    for (const Name& unit : names.units()) {
      if (name->unit ? unit.unit == name->unit : unit.group == name->group) {
        units.insert(*unit.unit);
        whose.insert(unit.full);
      }
    }
  }
  Document page = page_of(game, view, names, whose).without_hints();
  keep_units(page, names, [&](UnitId unit) { return units.contains(unit); });
  if (named.size() == 1) {
    tell_values(game, view, names, *named[0], page);
  }
  return page;
}

std::vector<Assignment> values_of(const Fields& fields, const Directory& names) {
  std::vector<Assignment> values;
  add_values(fields, names, values);
  return values;
}

std::string listed_briefly(const std::vector<std::string>& names, std::size_t most) {
  std::vector<std::string> runs = in_runs(names);
  if (runs.size() <= most) {
    return listed(runs);
  }
  std::size_t shown = most - 1;
  while (in_runs({names.begin(), names.begin() + static_cast<std::ptrdiff_t>(shown) + 1}).size() < most) {
    ++shown;
  }
  runs = in_runs({names.begin(), names.begin() + static_cast<std::ptrdiff_t>(shown)});
  runs.push_back(formatted("{} more", names.size() - shown));
  return listed(runs);
}

}  // namespace volley
