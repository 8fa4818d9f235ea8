#pragma once

#include <string>

#include "rulesets/brigade/rules/stages.hpp"

namespace volley::brigade {

/// Something that has a number in some stages and a dash in others.
struct Act {
  enum class Kind { order, rally, fire, melee, save };

  Kind kind = Kind::rally;
  Formation formation = Formation::line;
  Order order = Order::advance;

  [[nodiscard]] Score score(const Tables& tables, Stage stage) const;
  /// Says why the act is forbidden in a stage that has a dash for it, and when it is not.
  [[nodiscard]] std::string dash(const Tables& tables, Stage stage) const;
  /// This stage or, for an umpire who overrules its dash, the nearest that has a number. Forbids if none has.
  [[nodiscard]] Stage nearest(const Tables& tables, Stage stage) const;
};

}  // namespace volley::brigade
