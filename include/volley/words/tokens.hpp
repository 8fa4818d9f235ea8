#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/text.hpp"
#include "volley/words/vocabulary.hpp"

namespace volley {

struct Token {
  std::string typed;
  std::string folded;
};

/// Splits at spaces, and at commas that are not between digits. The value of a `Text` word stays whole.
std::vector<Token> tokens_of(std::span<const std::string> typed, const Vocabulary& vocabulary);

/// Reads `8`, `7.5`, `7,5`, `8in` or `8"`, folded. Refuses `1,000`, which could be two different numbers.
std::optional<Inches> inches_in(std::string_view word);

/// A unit's name as it is compared: its words folded, with one dash between them.
std::string fold_name(const std::string& name);

/// "vs", "vs." or "versus", folded.
bool is_versus(std::string_view word);

}  // namespace volley
