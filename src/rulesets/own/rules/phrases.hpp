// The amounts, conditions and modifiers that steps are written in, with every name looked up.
// Each keeps a `text` for the working, which always says whose a value is, and how it was `written`, for the sheet.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/own/rules/troops.hpp"
#include "volley/dice/term.hpp"

namespace volley::own {

/// 0 is the side that acts, and 1 the one after `vs`.
using Side = std::size_t;

/// The place of one of the values that change while a verb is resolved.
using Cell = std::size_t;

struct Whose {
  enum class Who { own, other, loser, winner };

  Who who = Who::own;
  /// For a loser or winner, the cell that says who lost.
  Cell contest = 0;

  [[nodiscard]] bool is_known_early() const { return who == Who::own || who == Who::other; }
  [[nodiscard]] bool may_be(Side side) const { return !is_known_early() || (who == Who::own) == (side == 0); }
  [[nodiscard]] Whose enemy() const {
    constexpr std::array opposite = {Who::other, Who::own, Who::winner, Who::loser};
    return {opposite[static_cast<std::size_t>(who)], contest};
  }
  static Whose of(Side side) { return {side == 0 ? Who::own : Who::other}; }

  bool operator==(const Whose&) const = default;
};

/// One number or name.
struct Operand {
  enum class Kind { constant, range, trait, step };

  Kind kind = Kind::constant;
  int constant = 0;
  TraitId trait = 0;
  /// A step's cell for each side. They are the same unless both sides made it.
  std::array<Cell, 2> cells{};
  Whose whose{};
  std::string text{};
};

/// A sum: `hits - saves`.
struct Amount {
  struct Part {
    Operand operand;
    int sign = 1;
  };

  std::vector<Part> parts{};
  std::string text{};
  std::string written{};

  [[nodiscard]] bool is_constant() const {
    return parts.size() == 1 && parts[0].operand.kind == Operand::Kind::constant;
  }
};

struct Condition {
  /// A word is a comparison too, of its trait or step with that word's number.
  struct Clause {
    Amount left;
    Relation relation = Relation::equal;
    Amount right;
    bool is_negated = false;
    bool is_word = false;
    std::string text{};
  };

  /// With none, it always holds.
  std::vector<Clause> clauses{};
  std::string text{};
  std::string written{};
};

/// Kept in two parts, so that a third of 9 is exactly 3.
struct Fraction {
  double above = 1;
  double below = 1;
};

/// A line `condition = amount`.
struct Modifier {
  Condition when;
  Amount amount{};
  /// The amount counts once for each of these.
  std::optional<Operand> each{};
  /// If so, it multiplies, and has no amount.
  std::optional<Fraction> factor{};
  /// For the working: "target hedge".
  std::string why{};
  /// Its right side: "+1", "half".
  std::string written{};
};

}  // namespace volley::own
