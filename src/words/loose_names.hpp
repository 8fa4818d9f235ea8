// The ways to name troops, after a whole name, are tried in this order: the same without accents; `all`; a side; a
// counted group ("Ligne" for Ligne 1 to 3); a run ("a1-a4"); and last, a part of a name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/words/naming.hpp"

namespace volley {

/// It folds every name of the game, and so is made only when a word is not otherwise known.
class LooseNames {
 public:
  /// One way to take some words, and what to call it if there are others.
  struct Meaning {
    std::string label;
    Mention troops;
  };
  using Meanings = std::vector<Meaning>;

  explicit LooseNames(const Directory& names);
  [[nodiscard]] Meanings whole(const std::string& word) const;
  /// `spaced` is the same words with spaces between them, where `word` has dashes.
  [[nodiscard]] Meanings any(const std::string& word, const std::string& spaced) const;

 private:
  struct Known {
    const Name* name;
    /// See `Name::plain`.
    std::string full;
    std::string short_name;
  };

  [[nodiscard]] Meanings each_that(FunctionRef<bool(const Known&)> fits) const;
  /// Whole groups where there are groups, since some verbs take only those.
  [[nodiscard]] Mention troops_of(std::optional<SideId> side) const;
  [[nodiscard]] std::optional<Mention> everyone(const std::string& word) const;
  [[nodiscard]] std::optional<Mention> side(const std::string& word) const;
  [[nodiscard]] std::optional<Mention> counted_group(const std::string& word) const;
  /// Refuses a unit whose plain name another has too.
  void check_told_apart(const Known& unit) const;
  [[nodiscard]] const Known* unit_called(std::string word) const;
  /// "a1-a4", "a1-4", "b1 to b10", "Ligne 1 to Ligne 3".
  [[nodiscard]] std::optional<Mention> run(const std::string& spaced) const;
  /// Names that count up are taken by their numbers, and any others by their places in the roster.
  [[nodiscard]] std::optional<Mention> run(const std::string& first, const std::string& last) const;
  [[nodiscard]] Meanings parts(const std::string& word) const;

  const Directory* names_;
  std::vector<Known> known_;
  /// False where what is named is not troops, such as a campaign's tables.
  bool has_sides_ = false;
};

[[noreturn]] void refuse_several(std::string_view typed, std::vector<std::string> choices);

}  // namespace volley
