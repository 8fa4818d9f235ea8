#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "support/volley.hpp"
#include "volley/core/text.hpp"

namespace volley::test::peninsula {

inline constexpr std::string_view roster = R"(
tables = [
  { name = "Leon", guerrillas = 5, gendarmes = 1 },
  { name = "Madrid", french = true, guerrillas = 1, gendarmes = 3 },
  { name = "La Mancha", guerrillas = 2 },
  { name = "Cádiz", harbour = true },
  { name = "Lisbon", country = "portugal", harbour = true },
  { name = "Oporto", country = "portugal", harbour = true, french = true },
]
[commands]
british = ["Wellesley"]
spanish = ["Cuesta", "La Romana"]
guerrilla-leader = "Sanchez"
french = ["Soult", "Ney"]
)";

/// A saved game on the roster above, with its clock paused.
class SavedCampaign : public SavedGame {
 public:
  explicit SavedCampaign(std::string_view house = {}) : SavedGame("-r peninsula --seed 1", roster, house) {}

  void enter(std::initializer_list<std::string_view> lines) const {
    for (const std::string_view line : lines) {
      play(line);
    }
  }

  [[nodiscard]] std::string summary(std::string_view line) const { return play(line).at("summary").text; }
  [[nodiscard]] bool says(std::string_view line, std::string_view text) const {
    return summary(line).find(text) != std::string::npos;
  }

  /// A leaf of the state, or the length of a list: "tables.0.guerrillas", "waits".
  [[nodiscard]] std::string at(std::string_view path) const {
    const Tree whole = state();
    const Tree* place = &whole;
    for (const std::string_view key : split(path, '.')) {
      place = place->kind == Tree::Kind::list ? &place->items.at(*whole_number(key)) : &place->at(key);
    }
    if (place->kind == Tree::Kind::list) {
      return std::to_string(place->items.size());
    }
    return place->kind == Tree::Kind::object ? to_json(*place) : bare(*place);
  }

  /// The commands of the state's `due`, joined by commas.
  [[nodiscard]] std::string due(std::string_view status = "status") const {
    const Tree printed = play(status);
    std::vector<std::string> commands;
    for (const Tree& each : printed.at("state").at("due").items) {
      commands.push_back(each.at("command").text);
    }
    return join(commands);
  }

  [[nodiscard]] double points(std::string_view side) const {
    const Tree leaf = state().at("points").at(side);
    return leaf.kind == Tree::Kind::decimal ? leaf.decimal : static_cast<double>(leaf.number);
  }

  void check_refused(const std::string& line, int exit, std::string_view cause) const {
    const std::string before = to_json(state());
    const Printed printed = run(line);
    CAPTURE(line);
    CAPTURE(printed.err);
    CHECK_EQ(printed.exit, exit);
    CHECK_NE(printed.err.find(cause), std::string::npos);
    CHECK_EQ(to_json(state()), before);
  }
};

}  // namespace volley::test::peninsula
