#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dice/bounds.hpp"
#include "dice/cursor.hpp"
#include "volley/dice/expression.hpp"

// Notation that parses, but that players mean in two ways. Each refusal gives a spelling for both.

namespace volley {

/// A test that was typed with no "total".
struct BareTest {
  /// What is tested, and its standard spelling.
  std::span<const Term> terms;
  std::string_view text;
  Bounds bounds;
  FaceTest need;
  /// `>=5`, as against `5+`.
  bool by_sign = false;
};

void check_one_meaning(const Cursor& cursor, const BareTest& test, Doubts doubts);

/// In `6d6 each 4+ +1` the 1 is meant for each die by one player, and as one more hit by another. `count` is the
/// spelling of the count, which ends with `each`.
void check_not_for_each_die(const Cursor& cursor, std::string_view count, FaceTest each, const Term& added, bool adds);

/// In `6d6 for 4+` the label is meant as a test.
void check_label(const Cursor& cursor, std::string_view dice, std::string_view label);

}  // namespace volley
