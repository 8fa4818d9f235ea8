#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <stdexcept>
#include <string>

#include "support/volley.hpp"
#include "volley/core/format.hpp"

namespace volley::test {

/// A saved brigade game, with short ways to look into it.
class TableTop : public SavedGame {
 public:
  explicit TableTop(std::string_view roster = {}, std::string_view house = {}, int seed = 1)
      : SavedGame(formatted("-r brigade --seed {}", seed), roster, house) {}

  /// Each line must succeed.
  void enter(std::initializer_list<std::string_view> lines) const {
    for (const std::string_view line : lines) {
      const Printed printed = run(line);
      REQUIRE_MESSAGE(printed.exit == 0, line, ": ", printed.err);
    }
  }

  /// A value of a brigade or a unit, from `status --json`.
  [[nodiscard]] std::string of(std::string_view name, std::string_view key) const {
    const Tree now = state();
    for (const Tree& brigade : now.at("brigades").items) {
      if (brigade.at("name").text == name) {
        return bare(brigade.at(key));
      }
      for (const Tree& unit : brigade.at("units").items) {
        if (unit.at("short").text == name) {
          return bare(unit.at(key));
        }
      }
    }
    throw std::out_of_range(std::string(name));
  }

  /// Whether the rules forbid a line, for a reason that holds these words.
  [[nodiscard]] bool forbids(std::string_view line, std::string_view reason) const {
    const Printed printed = run(line);
    return printed.exit == 3 && printed.err.find(reason) != std::string::npos;
  }

  [[nodiscard]] std::string summary(std::string_view line) const { return play(line).at("summary").text; }
};

/// The ready force, with both brigades fresh and in line.
struct Deployed : TableTop {
  explicit Deployed(std::string_view house = {}) : TableTop({}, house) { enter({"deploy blue red"}); }
};

}  // namespace volley::test
