#pragma once

#include <vector>

#include "rulesets/own/reading/step_draft.hpp"

namespace volley::own {

/// One for each of a throw's dice. It is null where a column gives no die.
using SymbolDice = std::vector<const SymbolDie*>;

/// Whether a text names dice, and not a number: "2d6", "shots d6".
bool names_dice(StepDraft& step, const Reader& written);

/// Reads which dice are thrown, and how many. What is added to them by name becomes a modifier. Returns nothing
/// unless they have symbols.
SymbolDice read_handful(StepDraft& step, const Reader& written, Throw& thrown);

}  // namespace volley::own
