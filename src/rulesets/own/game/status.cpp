// Showing a game.

#include <algorithm>

#include "rulesets/own/game/battle.hpp"
#include "rulesets/own/game/ending.hpp"
#include "rulesets/own/game/objections.hpp"

namespace volley::own {
namespace {

/// Any more would not fit a screen as columns, or a chart as panels.
constexpr std::size_t most_track_columns = 4;
constexpr std::size_t most_tracks_charted = 2;

/// "drilled", "hedge", "overlaps=1": each value that is not as in `usual`, but for the traits that are `shown` already.
std::vector<std::string> differences(const Definition& game, const Troops& troops, const Troops& usual,
                                     std::span<const TraitId> shown = {}) {
  std::vector<std::string> words;
  for (TraitId id = out_trait + 1; id < troops.size(); ++id) {
    const Trait& trait = game.traits[id];
    if (troops[id] == usual[id] || std::ranges::count(shown, id) > 0) {
      continue;
    }
    if (trait.sort == Sort::flag) {
      words.push_back((troops[id] != 0 ? "" : "not ") + trait.name);
    } else {
      words.push_back((trait.sort == Sort::number ? trait.name + ' ' : "") + game.shown(id, troops[id]));
    }
  }
  return words;
}

Notice notice_of(const Battle& game, UnitId id) {
  const Unit& unit = game.units[id];
  if (!game.debts.empty() && std::ranges::count(game.debts[0].among, id) > 0) {
    return Notice::due;
  }
  if (unit.is_out) {
    return Notice::quiet;
  }
  if (!unit.done.empty()) {
    return Notice::engaged;
  }
  return unit.now == game.as_mustered(unit) ? Notice::quiet : Notice::marked;
}

Document::Row row_of(const Battle& game, UnitId id, std::span<const TraitId> tracks) {
  const Definition& rules = game.rules();
  const Unit& unit = game.units[id];
  Document::Row row = {game.group_of(id).name, unit.short_name, unit.name, rules.types()[unit.now[type_trait]]};
  for (const TraitId track : tracks) {
    row.push_back(std::to_string(unit.now[track]));
  }
  std::vector<std::string> notes = differences(rules, unit.now, rules.fresh(unit.now[type_trait]), tracks);
  if (!unit.done.empty()) {
    notes.push_back("done: " + join(unit.done, " "));
  }
  row.push_back(unit.is_out ? "out" : join(notes));
  return row;
}

std::string losses_told(const Battle& game) {
  std::vector<std::string> sides;
  for (const SideId side : game.sides.ids()) {
    const Losses losses = losses_of(game, side);
    sides.push_back(formatted("{} {}{}", game.sides[side], losses.lost,
                              losses.limit ? formatted(" (breaks at {})", *losses.limit) : ""));
  }
  const std::optional<TraitId> worth = game.rules().sequence.worth;
  return formatted("{}: {}.", worth ? "Out, by " + spaced(game.rules().traits[*worth].name) : "Units out", join(sides));
}

std::vector<Measure> measures_of(const Battle& game) {
  const std::array in_play = {game.in_play(first_side), game.in_play(second_side)};
  std::vector<Measure> lines;
  for (const SideId side : game.sides.ids()) {
    lines.push_back({game.sides[side] + " units", static_cast<double>(in_play[index_of(side)].size()), "Units"});
  }
  for (const TraitId track : game.rules().tracks(most_tracks_charted)) {
    const std::string name = spaced(game.rules().traits[track].name);
    for (const SideId side : game.sides.ids()) {
      Measure& line = lines.emplace_back(Measure{formatted("{} {}", game.sides[side], name), 0, capitalised(name)});
      for (const UnitId id : in_play[index_of(side)]) {
        line.value += game.units[id].now[track];
      }
    }
  }
  return lines;
}

}  // namespace

Overview Battle::overview() const {
  const Ending ending = ending_of(*this);
  const int shown_turn = std::min(turn, rules().sequence.turns.value_or(turn));
  const std::string_view awaited = debts.empty() ? "" : ", choose";
  return {.turn = shown_turn,
          .brief = ending ? "game over" : formatted("{}{}", moment(), awaited),
          .outcome = outcome_of(static_cast<bool>(ending), ending.winner.has_value()),
          .winner = ending.winner ? std::optional(sides[*ending.winner]) : std::nullopt,
          .ending = ending.text,
          .along = {"turn", static_cast<double>(shown_turn)},
          .lines = measures_of(*this)};
}

Document Battle::status(const View& /*view*/) const {
  Document page = {.title = formatted("{}, {}", rules().title, moment())};
  const std::vector<TraitId> tracks = rules().tracks(most_track_columns);
  Document::Row columns = {"Group", "", "Unit", "Type"};
  for (const TraitId track : tracks) {
    columns.push_back(capitalised(spaced(rules().traits[track].name)));
  }
  columns.emplace_back("Now");
  page.table(std::move(columns));
  page.blocks.back().grouped = true;
  for (const UnitId id : units_by_group()) {
    page.unit_row(id, notice_of(*this, id), row_of(*this, id, tracks));
  }
  page.paragraph(losses_told(*this));
  if (const Ending ending = ending_of(*this)) {
    page.paragraph(ending.text);
  } else if (!closing) {
    if (!debts.empty()) {
      page.paragraph(choice_awaited(*this));
    }
    page.hint(what_may_be_typed(*this));
  }
  return page;
}

Returns Battle::returns(const View& /*view*/) const {
  const GameTables& tables = book().get<GameTables>();
  Returns made = {.one = tables.strength_one, .many = tables.strength_many};
  const std::vector<TraitId> counted_in = tables.strength ? std::vector{*tables.strength} : std::vector<TraitId>();
  for (const UnitId id : units_by_group()) {
    const Unit& unit = units[id];
    const Troops mustered = as_mustered(unit);
    std::vector<std::string> kind = differences(rules(), mustered, rules().fresh(mustered[type_trait]), counted_in);
    kind.insert(kind.begin(), spaced(rules().types()[mustered[type_trait]]));
    const int strength = tables.strength ? mustered[*tables.strength] : 1;
    const int left = tables.strength ? std::min(unit.now[*tables.strength], strength) : 1;
    std::vector<std::string> fate;
    for (const TraitId track : rules().tracks(most::traits)) {
      if (const int now = unit.now[track]; now != mustered[track]) {
        const Trait& trait = rules().traits[track];
        fate.push_back(so_many(now, trait.name) + (trait.counts_down ? " left" : ""));
      }
    }
    made.lines.push_back({.side = sides[side_of(id)],
                          .group = group_of(id).name == sides[side_of(id)] ? "" : group_of(id).name,
                          .name = unit.name,
                          .short_name = unit.short_name,
                          .kind = join(kind),
                          .strength = strength,
                          .lost = unit.is_out ? strength : strength - left,
                          .fate = unit.is_out ? "out" : join(fate)});
  }
  return made;
}

}  // namespace volley::own
