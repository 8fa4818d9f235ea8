// A saved Retreat as the tests look at it.
#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "support/volley.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley::test {

/// Without the line breaks of the screen.
inline std::string flat(std::string_view printed) { return join(split(printed, '\n'), " "); }

class Table : public SavedGame {
 public:
  explicit Table(std::string_view roster = {}, std::string_view house = {}, std::string_view options = "--seed 1")
      : SavedGame(options, roster, house) {}

  /// Each must succeed.
  const Table& type(std::initializer_list<std::string_view> lines) const {
    for (const std::string_view line : lines) {
      play(line);
    }
    return *this;
  }

  [[nodiscard]] int exit(std::string_view line) const { return run(line).exit; }
  [[nodiscard]] bool says(std::string_view line, std::string_view text) const {
    return flat(run(line).out).find(text) != std::string::npos;
  }
  /// Whether the line is refused for this cause, by the rules unless another exit is given.
  [[nodiscard]] bool refuses(std::string_view line, std::string_view cause, int code = 3) const {
    const Printed printed = run(line);
    return printed.exit == code && printed.err.find(cause) != std::string::npos;
  }
  std::string result(std::string_view line, std::string_view name) const {
    return bare(play(line).at("result").at(name));
  }

  /// Values of the state, such as "morale stores.rounds g1.fit", with spaces between. A unit goes by its short name.
  [[nodiscard]] std::string show(std::string_view paths) const {
    const Tree all = state();
    std::string shown;
    for (const std::string_view path : split(paths, ' ')) {
      const Tree* place = &all;
      for (const std::string_view key : split(path, '.')) {
        if (place == &all && all.find(key) == nullptr) {
          place = unit(all, key);
        } else if (place != nullptr) {
          place = place->find(key);
        }
      }
      shown += (shown.empty() ? "" : " ") + (place == nullptr ? "-" : bare(*place));
    }
    return shown;
  }

 private:
  static const Tree* unit(const Tree& state, std::string_view name) {
    for (const Tree* side : {state.find("units"), state.at("fight").find("enemy")}) {
      for (std::size_t place = 0; side != nullptr && place < side->items.size(); ++place) {
        if (side->items[place].at("short").text == name || side->items[place].at("name").text == name) {
          return &side->items[place];
        }
      }
    }
    return nullptr;
  }
};

/// Fields of a result with no game, with spaces between.
inline std::string fields_of(std::string_view line, std::string_view names) {
  const Tree printed = json(line);
  std::string shown;
  for (const std::string_view name : split(names, ' ')) {
    shown += (shown.empty() ? "" : " ") + bare(printed.at("result").at(name));
  }
  return shown;
}

}  // namespace volley::test
