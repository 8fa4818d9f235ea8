#pragma once

#include "rulesets/1812/solo/post.hpp"

namespace volley::war1812 {

/// The greatest range at which the stand could fire, in this weather. Gunners count a gun that they could go back to.
Inches reach_of(const Battle& battle, UnitId id);
/// It is the referee's, is not going into a fight, and has a shot left.
bool may_shoot(const Post& post, UnitId id);
bool can_hit(const Post& post, UnitId id, UnitId foe);
/// Small arms are supported by the next stands along the line.
void shoot(Post& post, UnitId id, UnitId foe);

}  // namespace volley::war1812
