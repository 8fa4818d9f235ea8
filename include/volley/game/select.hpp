#pragma once

#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/words/arguments.hpp"

namespace volley {

// From the names typed to the units meant. `what` completes "Name ...": "the unit that fires".

using UnitTest = FunctionRef<Objection(UnitId)>;

/// Every unit named, with each group's in its place and none twice. There may be none.
std::vector<UnitId> units_named(const Arguments& args, Words& words);
/// For a verb that takes a group as a whole: the names typed, less any unit whose group is among them.
std::vector<const Name*> names_apart(Words& words);
/// Refuses unless the names come to exactly one unit.
UnitId unit_named(const Arguments& args, Words& words, std::string_view what);

/// The units that are to act, from the names before `vs`. There is at least one.
///
/// A unit that is named outright takes part, and its `objection` is raised. A group, side or run stands for those of
/// its members that have none, or with `--force` for all, and the rest are remarked on. It never stands for a member
/// for which the act would be `needless`, unless that leaves nobody.
std::vector<UnitId> select(Arguments& args, std::string_view what, UnitTest objection, UnitTest needless = {});

}  // namespace volley
