#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/dice/die.hpp"
#include "volley/dice/need.hpp"
#include "volley/dice/term.hpp"

namespace volley {

/// How a thrown die is shown in the working.
enum class Mark { plain, scores, dropped };

/// Where an expression gets its faces.
class FaceSource {
 public:
  virtual ~FaceSource() = default;
  /// Throws a handful at once. Returns the place of its first die among all that this source has thrown.
  virtual std::size_t throw_dice(const Die& die, std::span<int> faces) = 0;
  virtual void mark(std::size_t place, Mark mark) = 0;
  /// What a pool comes to, with its rerolls and the rest. `again` is for the dice of a `then`.
  virtual std::int64_t throw_pool(const Pool& pool, bool again);
};

/// What to do with notation that parses, but that players mean in two ways, such as `6d6 each 4+ +1`.
enum class Doubts {
  refuse,
  /// For the house files of a saved game, which must open as it was begun.
  pass
};

/// Where the word "for" begins a label, as in `2d6+1 for the scouts`. The size of the text if there is none.
std::size_t label_start(std::string_view notation);

/// Dice notation, parsed and checked: within the limits, with no divisor that can be zero and no sum that overflows.
class Expression {
 public:
  /// The number 0.
  Expression() = default;
  /// Refuses bad notation, naming the place and the cause.
  explicit Expression(std::string_view notation, Doubts doubts = Doubts::refuse);

  /// One die with a face for each of the symbols.
  static Expression of_symbols(std::vector<std::string> symbols);

  /// In a standard spelling, with any label: "2D6-1".
  [[nodiscard]] const std::string& text() const { return text_; }
  /// "the scouts", as typed after "for".
  [[nodiscard]] std::string_view label() const { return std::string_view(text_).substr(label_start_, label_size_); }
  [[nodiscard]] std::int64_t lowest() const { return lowest_; }
  [[nodiscard]] std::int64_t highest() const { return highest_; }
  /// Dice thrown, before any reroll or explosion. Where their number is rolled, the most that it can be.
  [[nodiscard]] int dice() const { return dice_; }
  /// Whether one throw decides how many dice another has.
  [[nodiscard]] bool in_stages() const { return in_stages_; }

  /// In postfix order. None for the default.
  [[nodiscard]] std::span<const Term> terms() const { return terms_; }

  /// Its one handful, if it has only one and just adds up those faces. Else null.
  [[nodiscard]] const Pool* plain_pool() const;

  /// For one such handful with at most a number after it, as 2D6 and D6+2 are: that number, or 0.
  [[nodiscard]] const std::optional<std::int64_t>& plain_addition() const { return plain_addition_; }

  /// Whether it counts the dice that score, and adds up no faces. A modifier then goes on each die.
  [[nodiscard]] bool counts_dice() const { return counts_dice_; }
  /// For such a count: the same with the modifiers on each die, where plus helps it to score. Those of a `then` get
  /// none.
  [[nodiscard]] Expression easier_by(const Modifiers& modifiers) const;
  [[nodiscard]] bool is_eased() const { return is_eased_; }

  /// Throws its handfuls from left to right: each whole, then its rerolls, then its explosions round by round.
  std::int64_t evaluate(FaceSource& source) const;

 private:
  class Parser;

  /// Works out what every throw asks of the terms.
  void classify();

  std::vector<Term> terms_;
  std::string text_ = "0";
  std::int64_t lowest_ = 0;
  std::int64_t highest_ = 0;
  int dice_ = 0;
  bool in_stages_ = false;
  bool is_eased_ = false;
  bool counts_dice_ = false;
  std::optional<std::int64_t> plain_addition_;
  std::size_t label_start_ = 0;
  std::size_t label_size_ = 0;
};

}  // namespace volley
