#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "volley/dice/term.hpp"

namespace volley {

/// Reads the signs, words and numbers of dice notation, in either letter case.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  [[nodiscard]] std::size_t place() const { return place_; }
  void seek(std::size_t place) { place_ = place; }
  [[nodiscard]] bool at_end() const { return place_ == text_.size(); }
  [[nodiscard]] bool at_digit() const { return !at_end() && text_[place_] >= '0' && text_[place_] <= '9'; }

  /// Passes over `word`, given in lower case, if it comes next.
  bool take(std::string_view word) {
    if (word.size() > text_.size() - place_) {
      return false;
    }
    for (std::size_t index = 0; index < word.size(); ++index) {
      const char typed = text_[place_ + index];
      if ((typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed) != word[index]) {
        return false;
      }
    }
    place_ += word.size();
    return true;
  }

  bool sees(std::string_view word) {
    const std::size_t start = place_;
    const bool seen = take(word);
    place_ = start;
    return seen;
  }

  bool take_minus() { return take("-") || take("−") || take("–"); }

  void skip_spaces() {
    while (take(" ") || take("\t") || take("\u00a0")) {
    }
  }

  /// The digits that come next, of which there must be some.
  std::int64_t number();
  std::optional<Relation> relation();
  /// Passes over the comma of a list, if one comes next. Refuses one that marks thousands, as in `1,000`.
  bool take_comma();
  /// `4+`, `3-` or `>=4`.
  std::optional<FaceTest> test();

  /// Refuses the notation for what stands at this place.
  [[noreturn]] void stumble(std::string_view cause) const;
  /// Refuses the notation as a whole.
  [[noreturn]] void reject(std::string_view cause) const;

 private:
  std::string_view text_;
  std::size_t place_ = 0;
};

std::string_view spelling(Relation relation);
/// "4+", "3-", ">4".
std::string spelling(const FaceTest& test);
/// "4D6kh3".
std::string spelling(const Pool& pool);
/// "D6dl1", for a pool whose count is rolled.
std::string spelling_after_count(const Pool& pool);

/// A spelling as a player would type it, for advice.
std::string as_typed(std::string spelled);

/// Reads the rest of a pool, from just after its `d`.
Pool read_pool(Cursor& cursor, std::int64_t count);
/// Reads what follows a `then`: a test, or other dice and a test. It throws those that scored in `before`.
Pool read_then(Cursor& cursor, const Pool& before);
/// "4+", or "D8 each 4+" if these are not just the dice of `before` again.
std::string spelling_of_then(const Pool& pool, const Pool& before);

}  // namespace volley
