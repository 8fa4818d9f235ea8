#include "rulesets/powder/rules/victory.hpp"

#include <cmath>

#include "volley/core/format.hpp"

namespace volley::powder {

VictoryTables VictoryTables::read(const Reader& file) {
  const auto points = [](const Reader& written) { return Points{std::llround(written.inches() * Points::one)}; };
  const Reader victory = file["victory"];
  return {.turns = victory["turns"].number(1, most_turns), .worth = victory.each<Grade>([&](const Reader& row) {
            return Worth{points(row["shaken"]), points(row["destroyed"])};
          })};
}

void VictoryTables::print(Document& page, Detail /*detail*/) const {
  std::vector<std::string> parts;
  parts.reserve(count_of<Grade>);
  for (const Grade grade : all_of<Grade>) {
    parts.push_back(
        formatted("{} {} and {}", name_of(grade), worth[grade].shaken.value(), worth[grade].destroyed.value()));
  }
  page.heading("Victory points");
  page.paragraph(formatted("For shaking and for destroying a unit, once each: {}.", join(parts)));
}

}  // namespace volley::powder
