#pragma once

#include "rulesets/own/reading/step_draft.hpp"

namespace volley::own {

/// Whether a text names dice, and not a number: "2d6", "shots d6".
bool names_dice(StepDraft& step, const Reader& written);

/// Reads which dice are thrown, and how many. What is added to them by name becomes a modifier. For a die with symbols,
/// returns that die.
const SymbolDie* read_handful(StepDraft& step, const Reader& written, Throw& thrown);

}  // namespace volley::own
