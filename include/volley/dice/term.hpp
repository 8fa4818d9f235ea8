#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "volley/core/limits.hpp"
#include "volley/dice/die.hpp"

namespace volley {

enum class Relation { at_least, at_most, over, under, equal };

[[nodiscard]] constexpr bool holds(Relation relation, std::int64_t left, std::int64_t right) {
  switch (relation) {
    case Relation::at_least:
      return left >= right;
    case Relation::at_most:
      return left <= right;
    case Relation::over:
      return left > right;
    case Relation::under:
      return left < right;
    case Relation::equal:
      break;
  }
  return left == right;
}

/// What one die must show.
struct FaceTest {
  Relation relation = Relation::equal;
  std::int64_t number = 0;

  [[nodiscard]] constexpr bool met_by(std::int64_t face) const { return holds(relation, face, number); }
};

/// Like dice thrown together. They are rerolled, then exploded, then kept, then added up or counted.
struct Pool {
  Die die;
  int count = 1;
  /// Over 1 for D66 and D666: each of `count` is then so many D6, read as the digits of a number.
  int digits = 1;
  std::optional<FaceTest> reroll{};
  /// A die on its highest face is thrown again and added to.
  bool explodes = false;
  int kept = 1;
  bool keeps_highest = true;
  /// It was typed as so many to drop, which is not the same as so many to keep when the count is rolled.
  bool drops = false;
  std::optional<FaceTest> each{};

  /// 1, 11, 111.
  [[nodiscard]] int ones() const {
    int number = 0;
    for (int digit = 0; digit < digits; ++digit) {
      number = (number * 10) + 1;
    }
    return number;
  }
  [[nodiscard]] int lowest_die() const {
    return explodes && die.lowest() == die.highest() ? highest_die() : die.lowest() * ones();
  }
  [[nodiscard]] int highest_die() const { return die.highest() * ones() * (explodes ? limits::explosions + 1 : 1); }
  /// Nothing but a sum of faces.
  [[nodiscard]] bool plain() const { return digits == 1 && !reroll && !explodes && kept == count && !each; }

  /// The same with another number of dice. If they are too few, it keeps or drops them all.
  [[nodiscard]] Pool with_count(int dice) const {
    Pool pool = *this;
    pool.count = dice;
    pool.kept = drops || kept == count ? std::max(dice - (count - kept), 0) : std::min(kept, dice);
    return pool;
  }
};

/// One step of an expression, in postfix order. An operator takes its operands from the terms before it.
struct Term {
  /// A `rolled_pool`, as in `(2d6)d6`, and a `then` take one operand: how many dice to throw. Their pool's own count is
  /// the most that this can be.
  enum class Kind { number, pool, rolled_pool, then, negate, add, subtract, multiply, divide, compare, max, min };

  Kind kind = Kind::number;
  Relation relation = Relation::equal;
  std::int64_t number = 0;
  Pool pool{};
  /// It is within the brackets that say how many dice to throw.
  bool in_a_count = false;

  [[nodiscard]] bool takes_count() const { return kind == Kind::rolled_pool || kind == Kind::then; }
  [[nodiscard]] bool throws_dice() const { return kind == Kind::pool || takes_count(); }

  /// For the operators that take two operands. Parsing has ruled out overflow and a zero divisor.
  [[nodiscard]] std::int64_t apply(std::int64_t left, std::int64_t right) const {
    switch (kind) {
      case Kind::add:
        return left + right;
      case Kind::subtract:
        return left - right;
      case Kind::multiply:
        return left * right;
      case Kind::divide:
        return (left / right) - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
      case Kind::max:
        return std::max(left, right);
      case Kind::min:
        return std::min(left, right);
      default:
        return holds(relation, left, right) ? 1 : 0;
    }
  }
};

}  // namespace volley
