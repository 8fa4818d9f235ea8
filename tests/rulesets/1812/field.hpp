#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley::test::war1812 {

inline bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// In fair weather, with the Americans attacking.
class Field : public SavedGame {
 public:
  Field() : SavedGame("-r 1812 --seed 1") { play("setup --dice 1,1,9,2"); }

  /// The Americans go first in each of these.
  void moves(int actions = 9) const { play(formatted("next turn --dice 9,2,{}", actions)); }
  void shooting() const {
    moves();
    play("next fire --dice 9,2");
  }
  void melee() const {
    moves();
    play("next melee");
  }

  [[nodiscard]] std::string result(std::string_view line, std::string_view name = "outcome") const {
    return bare(play(line).at("result").at(name));
  }
  [[nodiscard]] bool says(std::string_view line, std::string_view text) const {
    return play(line).at("summary").text.find(text) != std::string::npos;
  }
  [[nodiscard]] bool forbids(std::string_view line) const { return run(line).exit == 3; }
  [[nodiscard]] bool forbids(std::string_view line, std::string_view cause) const {
    const Printed printed = run(line);
    return printed.exit == 3 && holds(printed.err, cause);
  }
  [[nodiscard]] std::string value(std::string_view key) const { return bare(state().at(key)); }
  [[nodiscard]] Tree stand(std::string_view name) const {
    const Tree all = state().at("stands");
    return *std::ranges::find(all.items, name, [](const Tree& each) { return each.at("short").text; });
  }
  [[nodiscard]] std::string of(std::string_view name, std::string_view key) const { return bare(stand(name).at(key)); }
  [[nodiscard]] std::string british(std::string_view key) const { return bare(state().at("armies").items[1].at(key)); }

  /// "melee a1 b1!, next", with `!` after a compulsory command.
  [[nodiscard]] std::string due(std::string_view view = "status") const {
    const Tree all = play(view).at("state").at("due");
    std::vector<std::string> commands;
    commands.reserve(all.items.size());
    for (const Tree& each : all.items) {
      commands.push_back(each.at("command").text + (bare(each.at("compulsory")) == "true" ? "!" : ""));
    }
    return join(commands);
  }

  /// Equal odds show that the stands supplied just these words.
  void check_like(const std::string& tracked, const std::string& stateless) const {
    INFO(tracked);
    CHECK(to_json(play(tracked + " --odds").at("odds")) ==
          to_json(json("-r 1812 " + stateless + " --odds").at("odds")));
  }
};

}  // namespace volley::test::war1812
