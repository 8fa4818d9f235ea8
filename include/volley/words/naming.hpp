// From what a player calls troops to the units and groups meant.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/words/directory.hpp"
#include "volley/words/tokens.hpp"

namespace volley {

/// The troops that one name, or a few words, stand for.
struct Mention {
  std::vector<const Name*> names;
  /// False for the members of a side, a run, a counted group or `all`. They take part only if they can.
  bool outright = true;
  /// The words are the plain name of each of these, and do not say which is meant.
  bool undecided = false;
};

/// One word of a command, or the several that make one name.
struct Phrase {
  Token token;
  std::optional<Mention> troops{};
  /// "at" or "against" stood before it.
  bool is_target = false;
};

class NameIndex {
 public:
  explicit NameIndex(const Directory& names);

  /// Groups the tokens of a command, finds the troops among them, and leaves out small words such as "the". A word of
  /// the vocabulary is never taken for part of a name. Refuses a part that fits several names.
  [[nodiscard]] std::vector<Phrase> phrases(std::vector<Token> tokens, const Vocabulary& vocabulary) const;

  /// By its whole name or short name, folded.
  [[nodiscard]] const Name* find(const std::string& folded) const;
  [[nodiscard]] const std::map<std::string, const Name*>& all() const { return whole_; }

 private:
  class Reading;

  const Directory* names_;
  std::map<std::string, const Name*> whole_;
  /// By their plain names, the units whose full names are more than that.
  std::map<std::string, std::vector<const Name*>> shared_;
};

/// For words that fit each of these units, which only their short names tell apart.
[[noreturn]] void refuse_undecided(std::string_view typed, std::span<const Name* const> units);

/// The place of the name that is typed whole, or else of the only one that it is part of, with or without accents.
/// Refuses a part that fits several.
std::optional<std::size_t> name_meant(std::string_view typed, std::span<const std::string> names);

/// Whether any of the words is the whole of one of these names.
bool names_a_unit(std::span<const std::string> typed, const Directory& names);
/// Whether the words name troops in any way.
bool names_troops(std::span<const std::string> typed, const Vocabulary& vocabulary, const Directory& names);
/// Whether they name troops only by words that the vocabulary has too.
bool names_only_by_words(std::span<const std::string> typed, const Vocabulary& vocabulary, const Directory& names);

/// A name's closing number, and what stands before that: "ligne-" and 2.
struct Numbered {
  std::string_view stem;
  std::optional<std::int64_t> number;

  explicit Numbered(std::string_view name);
};

}  // namespace volley
