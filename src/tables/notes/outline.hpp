// A file of tables in another form, in the shape of a TOML house file:
//
//   [tables."notes/road.md#1"]
//   note = "road"                  # the stem of the file's name
//   place = "notes/road.md:3"
//   titles = ["The road", "road"]  # what it may be called
//   anchors = ["The road", "^road"]
//   dice = "1d100"
//   columns = ["Going", "Pace"]
//   remarks = []
//   lines = ["01-60\tMud\tSlow", "61-00\tDust\tBrisk"]
//
// One that was passed over has `note`, `place`, `title` and `passed-over`, which says why. Saved games hold this, so
// every key must keep its meaning.
#pragma once

#include <string>

#include "volley/tables/files.hpp"

namespace volley::notes {

/// Whether a house file is in TOML. One that is, or was plainly meant to be, may have any name.
bool is_toml(const Source& source);

/// Refuses a file with no table that can be rolled on.
Outline outline_of(const Source& source);

std::string as_toml(const Outline& top);

}  // namespace volley::notes
