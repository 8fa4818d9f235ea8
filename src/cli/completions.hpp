#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "volley/core/function_ref.hpp"

namespace volley {

/// What Tab may make of the word before the cursor.
struct Completions {
  struct Offer {
    /// The whole word. One that ends in `=` or `/` goes on.
    std::string word;
    std::string about;
  };

  /// The word so far.
  std::string typed;
  std::vector<Offer> offers{};
  /// It names a file, and nothing is offered: a shell has its own way with those.
  bool file = false;

  /// Adds a word, if it begins as the typed one does and is new.
  void offer(std::string word, std::string_view about = {});
};

/// Completes the last word of a line.
using Completer = FunctionRef<Completions(std::string_view line)>;

}  // namespace volley
