#include "rulesets/1812/rules/stands.hpp"

#include <algorithm>

namespace volley::war1812 {
namespace {

Dice::Totals floored(const StandTables& tables, Dice::Totals thrown) {
  return {std::max(thrown.first, tables.least_total), std::max(thrown.second, tables.least_total)};
}

Opposed compare(const StandTables& tables, Dice::Totals totals) {
  const auto [low, high] = std::minmax(totals.first, totals.second);
  return {lower(totals), high > low && high / tables.destroys_at >= low};
}

std::string times(int multiple) { return multiple == 2 ? "twice" : formatted("{} times", multiple); }

}  // namespace

StandTables StandTables::read(const Reader& file) {
  const Reader stands = file["stands"];
  const auto figures = [](const Reader& count) { return count.number(1, limits::figures); };
  return {.die = stands["die"].dice(),
          .least_total = stands["least-total"].number(1),
          .destroys_at = stands["destroys-at"].number(1),
          .dismounted = figures(stands["dismounted"]),
          .figures = stands["figures"].each<Troops>(figures)};
}

void StandTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Stands");
  std::vector<std::string> counts;
  counts.reserve(count_of<Troops>);
  for (const Troops troops : all_of<Troops>) {
    counts.push_back(formatted("{} {}", name_of(troops), figures[troops]));
  }
  page.paragraph(formatted("Figures: {} ({} on foot).", join(counts), dismounted));
  page.paragraph(formatted(
      "Each side throws {} and adds its figures; no total goes under {}. The loser recoils a base depth, or is "
      "destroyed if the winner has {} its total. One that is flanked or blocked cannot recoil: it is destroyed, makes "
      "a last stand or surrenders.",
      die.text(), least_total, times(destroys_at)));
}

Opposed throw_opposed(const StandTables& tables, const Thrower& first, const Thrower& second, Dice& dice) {
  const auto judge = [&](Dice::Totals thrown) {
    const Opposed result = compare(tables, floored(tables, thrown));
    return (2 * static_cast<int>(result.loser)) + (result.doubled ? 1 : 0);
  };
  const Dice::Totals thrown =
      dice.contest({first.label, tables.die, first.modifiers}, {second.label, tables.die, second.modifiers}, judge);
  const Dice::Totals totals = floored(tables, thrown);
  const Opposed result = compare(tables, totals);
  if (dice.recording()) {
    const bool raised = std::min(thrown.first, thrown.second) < tables.least_total;
    if (raised) {
      dice.ruling("least-total");
    }
    dice.note("{} against {}{}: {}.", totals.first, totals.second,
              raised ? formatted(" (no total goes under {})", tables.least_total) : "",
              result.loser == Loser::none
                  ? "a tie"
                  : formatted("{} beaten, by {} {}", (result.loser == Loser::attacker ? first : second).label,
                              result.doubled ? "at least" : "less than", times(tables.destroys_at)));
  }
  return result;
}

}  // namespace volley::war1812
