#pragma once

#include <string>
#include <vector>

#include "rulesets/own/reading/glossary.hpp"

namespace volley::own {

/// Something that a step came to, which the verdict may tell.
struct StepResult {
  std::string step;
  /// The step's own name, a symbol or "loser".
  std::string name;
  Cell cell = 0;
  Whose by{};
  bool is_by_both = false;
};

/// Adds the step's instructions to the verb, and its names to the glossary.
std::vector<StepResult> read_step(Glossary& glossary, const std::string& name, const Reader& table);

}  // namespace volley::own
