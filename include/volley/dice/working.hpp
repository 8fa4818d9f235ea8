#pragma once

#include <string>
#include <vector>

#include "volley/core/names.hpp"
#include "volley/dice/die.hpp"
#include "volley/dice/expression.hpp"

namespace volley {

/// One line of the working.
struct Step {
  enum class Kind { thrown, drawn, note, section };

  /// What the player gave for a throw, if not its faces.
  enum class Given { faces, total, result };
  friend constexpr auto names(Given /*unused*/) { return named("faces", "total", "result"); }

  struct Face {
    Die die;
    int value = 0;
    Mark mark = Mark::plain;
  };

  Kind kind = Kind::note;
  /// What the throw or draw is for; the whole text of a note or section.
  std::string label;
  /// "4 D6 need 6+ (5+, -1 a man short)".
  std::string how;
  std::vector<Face> faces;
  /// What it means, "2 hits"; for a draw, what was drawn.
  std::string reading;
  Given given = Given::faces;

  [[nodiscard]] bool has_dice() const { return kind == Kind::thrown || kind == Kind::drawn; }
};

/// All that a player needs to check a result against the book.
struct Working {
  std::vector<Step> steps;
  std::vector<std::string> rulings;
  /// How many have been thrown into it, for the limit on them.
  std::size_t dice = 0;
};

}  // namespace volley
