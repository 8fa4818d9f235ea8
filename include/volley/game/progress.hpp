#pragma once

#include <string>
#include <vector>

#include "volley/core/archive.hpp"

namespace volley {

struct Measure {
  std::string name;
  double value = 0;
  /// The part of the chart that it is drawn in, with others of its scale: "Men", "Morale".
  std::string panel{};

  void archive(Archive& a) { a("name", name)("value", value)("panel", panel); }
};

/// How far a game has got. It holds no secret.
struct Progress {
  int turn = 0;
  /// The chart of the game plots each of `lines` against `along`.
  Measure along{};
  std::vector<Measure> lines{};

  void archive(Archive& a) { a("turn", turn)("along", along)("lines", lines); }
};

}  // namespace volley
