// Sightings, the log and the report go by full names, so no two may be alike, and each must be fit to type.
#pragma once

#include <string>
#include <vector>

#include "volley/game/game.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// Whether a folded name is a word of some verb.
using WordCheck = FunctionRef<bool(const std::string&)>;

/// Lengthens each name that would not do alone: a unit's by its short name, and a group's by its side's name or by
/// `group_word`. `is_a_word` is for the words that verbs take in a game. Returns the new names.
std::vector<std::string> tell_names_apart(Game& game, std::string_view group_word, WordCheck is_a_word);

/// Notes each name that is used twice or cannot be typed, where the roster has it. With `short_will_do`, a full name
/// may be a word of the rules.
void note_bad_names(const Directory& names, const Reader& roster, WordCheck is_a_word, bool short_will_do);

}  // namespace volley
