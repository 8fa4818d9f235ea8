#pragma once

#include "rulesets/1812/solo/post.hpp"

namespace volley::war1812 {

/// What one stand wants an action for.
struct March {
  /// In the order in which they get the actions.
  enum class Kind { crew, unlimber, charge, quick_charge, arrive, walk, limber };

  Kind kind = Kind::walk;
  UnitId id{};
  /// Backwards if negative.
  Inches inches = 0;
  /// Of a charge.
  UnitId foe{};
};

/// Spends the acting army's actions, as far as they go. Stands that touch and go the same way share one, and of the
/// same kind the larger groups go first.
void make_marches(Post& post, std::span<March> marches);

}  // namespace volley::war1812
