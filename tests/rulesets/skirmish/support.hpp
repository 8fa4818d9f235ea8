#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley::test::skirmish {

/// r1 to r6 against b1 to b3, with every trait given so that no test depends on a throw for them.
inline constexpr std::string_view two_squads = R"(
[[squads]]
name = "red"
officer = { name = "Captain", sword = true, bugle = true, trait = "none" }
nco = { name = "Sergeant", trait = "none" }
men = [
  { name = "Plain", trait = "none" },
  { name = "Marksman", trait = "crack-shot", weapon = "rifle" },
  { name = "Big", trait = "ox" },
  { name = "Wild", trait = "killer", bayonet = true },
]

[[squads]]
name = "blue"
men = [{ name = "Émile", trait = "none" }, { name = "Иван Петров", trait = "fox" }, { name = "Third", trait = "none" }]
)";

class Table : public SavedGame {
 public:
  explicit Table(std::string_view house = {}) : SavedGame("-r skirmish --seed 1", two_squads, house) {}

  void all(std::initializer_list<std::string_view> lines) const {
    for (const std::string_view line : lines) {
      play(line);
    }
  }

  [[nodiscard]] std::string result(std::string_view line, std::string_view name) const {
    return bare(play(line).at("result").at(name));
  }

  /// What the referee types for a line, or in answer to it: "fire b1 r1 8; reload b2".
  [[nodiscard]] std::string answer(std::string_view line) const {
    const std::string summary = play(line).at("summary").text;
    std::vector<std::string_view> commands;
    for (const std::string_view each : split(summary, '\n')) {
      if (each.starts_with("> ")) {
        commands.push_back(each.substr(2, each.find(':') - 2));
      }
    }
    return join(commands, "; ");
  }

  /// One value of a man, by his short name.
  [[nodiscard]] std::string of(std::string_view man, std::string_view key) const {
    const Tree men = state().at("men");
    const auto found = std::ranges::find_if(men.items, [&](const Tree& each) { return each.at("short").text == man; });
    REQUIRE(found != men.items.end());
    return bare(found->at(key));
  }

  void refuses(std::string_view line, std::string_view cause, int exit = 3) const {
    const Tree before = state();
    const Printed printed = run(line);
    INFO(std::string(line), ": ", printed.err);
    CHECK(printed.exit == exit);
    CHECK(printed.err.find(cause) != std::string::npos);
    CHECK(state() == before);
  }
};

}  // namespace volley::test::skirmish
