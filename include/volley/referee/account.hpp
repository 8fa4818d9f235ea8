#pragma once

#include <span>
#include <string>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/dice/working.hpp"
#include "volley/game/narrative.hpp"

namespace volley {

/// The story of one resolved command, as reports print it and saved games keep it.
struct Account {
  std::string verb;
  std::string heading;
  /// How words were taken, which changed nothing, and what was forced.
  std::vector<std::string> remarks;
  Working working;
  Narrative narrative;
  /// See `Action::brief`.
  bool brief = false;
  /// Its narrative tells it whole, so a battle report needs no heading for it. Not so a roll that names no unit.
  bool tells_itself = false;
  /// How many steps at the end of the working are a `solo` side's. They are left to the log, like a brief one's.
  std::size_t answer_steps = 0;
  /// It was saved in format 1, which did not keep every secret apart.
  bool of_format_1 = false;

  /// Those that are not left to the log and JSON.
  [[nodiscard]] std::span<const Step> steps_shown() const {
    return std::span(working.steps).first(brief ? 0 : working.steps.size() - answer_steps);
  }

  void archive(Archive& a);
};

}  // namespace volley
