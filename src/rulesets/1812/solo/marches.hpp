#pragma once

#include "rulesets/1812/solo/post.hpp"

namespace volley::war1812 {

/// What one stand wants an action for.
struct March {
  Errand kind = Errand::walk;
  UnitId id{};
  /// Backwards if negative.
  Inches inches = 0;
  /// Of a charge.
  UnitId foe{};
};

/// Spends the acting army's actions, as far as they go, by `Tactics::precedence`. Stands that touch and go the same
/// way share one, and of equal precedence the larger groups go first.
void make_marches(Post& post, std::span<March> marches);

}  // namespace volley::war1812
