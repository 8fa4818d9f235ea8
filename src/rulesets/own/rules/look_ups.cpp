#include "rulesets/own/rules/look_ups.hpp"

#include <algorithm>
#include <cmath>

namespace volley::own {
namespace {

/// From 1. 0 is short of the first.
int heading_of(const Axis& axis, const Scope& scope) {
  const double key = scope.value(axis.key);
  if (axis.by == Axis::By::word) {
    return axis.headings[static_cast<std::size_t>(key)];
  }
  if (axis.by == Axis::By::ratio) {
    const double against = scope.value(axis.against);
    const auto is_reached = [&](Fraction ratio) { return key > 0 && key * ratio.below >= against * ratio.above; };
    return static_cast<int>(std::ranges::count_if(axis.ratios, is_reached));
  }
  // A range of 6.5 is past the band that ends at 6. Only an umpire's modifier can go off an end, and reads that end.
  const auto distance = [&](const Axis::Band& band) {
    const double number = std::ceil(key);
    if (band.is_under && key > band.span.to && key < band.span.to + 1.0) {
      return -1.0;
    }
    return std::max({band.span.from - number, number - band.span.to, 0.0});
  };
  return std::ranges::min_element(axis.bands, {}, distance)->heading;
}

/// "attack 12 to defence 5".
std::string key_shown(const Axis& axis, const Scope& scope) {
  const std::string key = scope.shown(axis.key);
  return axis.by == Axis::By::ratio ? formatted("{} to {}", key, scope.shown(axis.against)) : key;
}

std::string shifts_shown(const Axis& axis, const Modifiers& shifts) {
  const std::array<std::string_view, 2> ways = axis.is_column ? named("left", "right") : named("up", "down");
  std::string text;
  for (const Modifiers::Item& shift : shifts.items()) {
    text += formatted(", {} {} for {}", std::abs(shift.value), ways[shift.value > 0 ? 1 : 0], shift.why());
  }
  return text;
}

/// `how` is only called if its words are wanted.
Found read_off(const Instruction& step, const Reading& reading, const Situation& situation, const Scope& scope,
               Dice& dice, FunctionRef<std::string()> how) {
  if (reading.forbids) {
    return {.forbidden = formatted("The rules forbid this: {}.", how())};
  }
  if (dice.recording()) {
    const bool is_word = situation.verb->cells[step.cell].sort == Sort::choice;
    dice.note("{}: {} gives {}.", capitalised(step.label), how(),
              is_word ? reading.written : scope.shown(reading.value));
  }
  return {scope.whole(reading.value)};
}

}  // namespace

Found look_up(const Instruction& step, const Axis& axis, const Situation& situation, const Cells& cells, Dice& dice) {
  const Scope scope(situation, cells);
  const std::vector<std::string>& headings = situation.verb->cells[step.cell].options;
  const int reached = heading_of(axis, scope);
  if (reached == 0 && axis.by == Axis::By::word) {
    return {};
  }
  const Modifiers shifts = scope.sum(axis.shifts);
  const int shifted = std::max(reached, 1) + shifts.total();
  const auto how = [&] {
    const std::string found = reached == 0 ? "under " + headings[1] : headings[reached];
    return formatted("{} is {}{}", key_shown(axis, scope), found, shifts_shown(axis, shifts));
  };
  if (axis.forbids_under && (reached == 0 || shifted < 1)) {
    return {.forbidden = formatted("The rules forbid this under {}: {}.", headings[1], how())};
  }
  const int heading = std::clamp(shifted, 1, static_cast<int>(headings.size()) - 1);
  if (dice.recording() && !axis.is_quiet) {
    const std::string then = heading == reached && shifts.items().empty() ? "" : ", so " + headings[heading];
    dice.note("{}: {}{}.", axis.is_column ? "Column" : "Row", how(), then);
  }
  return {heading};
}

Found look_up(const Instruction& step, const Table& table, const Situation& situation, const Cells& cells, Dice& dice) {
  const Scope scope(situation, cells);
  const int row = cells[table.row];
  const int column = table.column ? cells[*table.column] : 1;
  if (row == 0 || column == 0) {
    return {};
  }
  const auto how = [&] {
    const std::vector<CellInfo>& all = situation.verb->cells;
    const std::string key = table.key.parts.empty() ? "row " + all[table.row].options[row] : scope.shown(table.key);
    return table.column ? formatted("{} in column {}", key, all[*table.column].options[column]) : key;
  };
  return read_off(step, table.readings[row - 1][column - 1], situation, scope, dice, how);
}

Found look_up(const Instruction& step, const FirstFit& fit, const Situation& situation, const Cells& cells,
              Dice& dice) {
  const Scope scope(situation, cells);
  const auto line = std::ranges::find_if(fit.lines, [&](const FirstFit::Line& each) { return scope.holds(each.when); });
  const auto how = [&] { return line->when.clauses.empty() ? "the last line" : scope.shown(line->when); };
  return read_off(step, line->reading, situation, scope, dice, how);
}

}  // namespace volley::own
