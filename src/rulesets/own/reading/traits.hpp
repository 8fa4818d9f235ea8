#pragma once

#include "rulesets/own/rules/definition.hpp"
#include "volley/tables/reader.hpp"

namespace volley::own {

/// Reads `types`, `tracks`, `words` and `dice`. False if names may be missing for a mistake.
bool read_traits(const Reader& file, Definition& game);

/// Adds a word whose usual value is the same for every type. Rejects it if its name or an option is taken.
TraitId add_word(Definition& game, Trait word, int usual, const Reader& place);

}  // namespace volley::own
