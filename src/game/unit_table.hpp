// Laying out the tables of a status that have a row for each unit.
#pragma once

#include "volley/core/document.hpp"
#include "volley/core/function_ref.hpp"
#include "volley/words/directory.hpp"

namespace volley {

/// Sets the rows side by side, and if that is not enough, keeps those that most want notice and sums up the rest.
void fit_to_screen(Document& page, const Directory& names);

/// Keeps the rows of these units, however many they are.
void keep_units(Document& page, const Directory& names, FunctionRef<bool(UnitId)> wanted);

}  // namespace volley
