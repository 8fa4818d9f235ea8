#pragma once

#include <set>
#include <string>
#include <vector>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/steps.hpp"

namespace volley::own {

/// The texts under `[results]`.
struct ResultTexts {
  Entries all{};
  /// The keys of those that some look-up gives.
  std::set<std::string> used{};
};

/// Reads a verb's `fields`, and settles how its results are told.
void read_verdict(Glossary& glossary, const Reader& verb, const std::vector<StepResult>& results, ResultTexts& texts);

}  // namespace volley::own
