#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rulesets/own/reading/step_draft.hpp"

namespace volley::own {

/// What a look-up has written somewhere, and how to say what is wrong with it.
struct Scribble {
  std::string text;
  std::function<void(std::string_view)> blame;
};

/// What a row or a column is found by: a number, a word or a ratio.
Axis read_key(StepDraft& step, const Reader& key);

/// Checks that the headings cover all that the key can be, and adds the instruction that finds one. Returns its cell.
Cell add_axis(StepDraft& step, Axis axis, const std::vector<Scribble>& headings, const Reader& key);

}  // namespace volley::own
