#pragma once

#include <string>
#include <vector>

#include "volley/game/fields.hpp"
#include "volley/words/directory.hpp"

namespace volley {

// A field's value as people read and type it.

/// A saved value with a name in place of each id.
Tree with_names(Tree value, Field::Type type, const Directory& names);

/// Its key for `set`: "was-shaken".
std::string typed_key(const Field& field);
/// "3", "yes", "Ligne 1", "none".
std::string shown_value(const Field& field, const Directory& names);
/// How the field would be shown if it took this value. Refuses one that makes no sense.
std::string shown_as_typed(const Field& field, std::string_view typed, const Directory& names);
/// What it may be, if that is one of a few words.
std::vector<std::string_view> typed_choices(const Field& field);
/// Refuses a value that makes no sense.
void assign_typed(const Field& field, std::string_view typed, const Directory& names);

}  // namespace volley
