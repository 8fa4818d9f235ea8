// A verb of the file, as it is run. Each step has become one or more instructions, which write their results in cells:
// a step that both sides make is there twice, and a look-up finds its column, its row and then its entry.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "rulesets/own/rules/phrases.hpp"
#include "volley/core/names.hpp"
#include "volley/dice/expression.hpp"
#include "volley/dice/roll_table.hpp"

namespace volley::own {

enum class Rounding { up, down, nearest };
constexpr auto names(Rounding /*unused*/) { return named("up", "down", "nearest"); }

struct Figure {
  struct Scale {
    Operand by;
    bool divides = false;
  };

  Amount amount;
  std::vector<Scale> scales{};
  std::vector<Modifier> modifiers{};
  std::optional<Rounding> rounding{};
  std::optional<Amount> least{};
  std::optional<Amount> most{};
  /// It is worked out for each of the side's units, and those are added.
  bool adds_up = false;
  /// It only adjusts the throw before it, and says nothing if that stands.
  bool follows_throw = false;
  std::string written{};
};

struct Throw {
  enum class Way { sum, each_needs, total_needs, symbols };

  struct Reroll {
    enum class Of { faces, symbols, misses, hits };

    Condition when;
    Of of = Of::faces;
    std::vector<Span> faces{};
    /// A face with any of these is thrown again.
    std::vector<Cell> symbols{};
    std::string written{};
  };

  /// For each face of a symbol die, the cells that it adds 1 to.
  using Faces = std::vector<std::vector<Cell>>;

  Way way = Way::sum;
  std::optional<Amount> count{};
  /// One, or one for each option of `chosen_by`.
  std::vector<Expression> dice{};
  std::optional<Operand> chosen_by{};
  Amount score{};
  /// Without its score and modifiers.
  Need need{};
  std::vector<Modifier> modifiers{};
  std::vector<Reroll> rerolls{};
  /// One for each of `dice`, if those have symbols.
  std::vector<Faces> symbols{};
  bool takes_umpire = false;
  /// The label of the enemy's like throw that comes next, so that a player is asked for both at once.
  std::string followed_by{};
  std::string written{};
};

/// Compares the two sides' totals. Its own cell says who lost.
struct Contest {
  std::array<Cell, 2> totals{};
  Cell winner = 0;
  Cell tie = 0;
  Cell margin = 0;
  Cell multiple = 0;
  Cell doubled = 0;
};

/// Finds a row or a column. Its cell's options are the headings.
struct Axis {
  enum class By { number, word, ratio };

  struct Band {
    Span span;
    int heading = 0;
    /// "Under 6" has 5.5, though "0-5" has not.
    bool is_under = false;
  };

  By by = By::number;
  Amount key{};
  /// The right of a ratio.
  Amount against{};
  /// For numbers, tried in order.
  std::vector<Band> bands{};
  /// For words, the heading of each option.
  std::vector<int> headings{};
  /// For ratios, in rising order.
  std::vector<Fraction> ratios{};
  std::vector<Modifier> shifts{};
  bool is_column = false;
  /// To fall short of the first heading is forbidden.
  bool forbids_under = false;
  /// The look-up's own line says all that there is to say.
  bool is_quiet = false;
  std::string written{};
};

/// What a look-up may give: a number, or an option of its cell.
struct Reading {
  Amount value{};
  bool forbids = false;
  std::string written{};
};

struct Table {
  Cell row = 0;
  std::optional<Cell> column{};
  Amount key{};
  std::vector<std::vector<Reading>> readings{};
};

struct FirstFit {
  struct Line {
    Condition when;
    Reading reading;
  };

  /// The last always fits.
  std::vector<Line> lines;
};

struct Effect {
  enum class Way { add, lose, set };

  TraitId trait = 0;
  Way way = Way::add;
  Amount amount{};
  /// More to add or lose.
  std::vector<Modifier> lines{};
  bool is_chosen = false;
};

/// These two act by their instruction's `when`.
struct Forbid {
  std::string says;
};
struct Stop {};

struct Instruction {
  using Deed = std::variant<Figure, Throw, Contest, Axis, Table, FirstFit, Effect, Forbid, Stop>;

  Deed does;
  /// The step's name, and the same with whose it is.
  std::string name{};
  std::string label{};
  Whose by{};
  bool is_by_both = false;
  Condition when{};
  Cell cell = 0;
  /// What its cell gets if `when` does not hold.
  std::optional<Amount> otherwise{};
  std::vector<Operand> reads{};
  /// It throws, changes a unit, or reads what does, so it cannot be tried beforehand.
  bool hangs_on_dice = false;

  /// Its modifiers or shifts.
  [[nodiscard]] std::span<const Modifier> modifiers() const {
    if (const auto* figure = std::get_if<Figure>(&does)) {
      return figure->modifiers;
    }
    if (const auto* thrown = std::get_if<Throw>(&does)) {
      return thrown->modifiers;
    }
    const auto* axis = std::get_if<Axis>(&does);
    return axis != nullptr ? axis->shifts : std::span<const Modifier>();
  }
};

struct Bounds {
  double low = 0;
  double high = 0;
};

struct CellInfo {
  std::string name;
  Sort sort = Sort::number;
  /// The first is "none", for a step that was not made.
  std::vector<std::string> options{};
  Bounds bounds{};
  /// The trait that it follows, if an effect can change that.
  std::optional<TraitId> trait{};
  /// The name of the result field that it is, if any.
  std::string field{};
  bool hangs_on_dice = false;
  /// Its table has a 0 or a dash, which would be wrong as a score to reach.
  bool has_nought = false;
  /// Such as hits less saves. Its bounds go under 0, though it may never.
  bool is_a_remainder = false;
  /// For a total that is not always thrown, when it is.
  Condition thrown_when{};
  /// The last instruction that reads or writes it. The odds drop it after that, so that more states merge.
  std::size_t last_use = 0;
};

/// The text of a result, with what is to be filled in.
struct Sentence {
  struct Piece {
    std::string text{};
    std::optional<Whose> who{};
    std::optional<Amount> amount{};
  };

  std::vector<Piece> pieces;
};

/// A cell that the verdict tells.
struct Telling {
  Cell cell = 0;
  std::string label;
  bool is_field = false;
  /// For each option. Some have no pieces.
  std::vector<Sentence> sentences{};
};

struct Procedure {
  std::string name;
  std::string about{};
  /// One or two: "firer", "target".
  std::vector<std::string> sides{};
  std::vector<Instruction> instructions{};
  std::vector<CellInfo> cells{};
  std::vector<Cell> fields{};
  std::vector<Telling> tellings{};
  /// It is all done again while this holds: always, or with `--finish`.
  std::optional<Condition> again{};
  std::optional<Condition> undecided{};
  /// What those two read.
  std::vector<Operand> read_at_end{};

  /// With none, any.
  std::vector<std::string> phases{};
  bool is_once_a_turn = false;
  bool is_for_either_side = false;
  bool is_on_friends = false;

  /// What follows from the instructions, for each side.
  struct Part {
    /// For each trait.
    std::vector<bool> reads{};
    std::vector<std::optional<Cell>> cells{};
    bool adds_up = false;
    bool can_be_put_out = false;
    /// The step that an umpire's modifier goes to. Empty if the side throws for none.
    std::string modified_step{};
  };
  std::array<Part, 2> parts{};
  bool takes_range = false;
  bool has_contest = false;
  /// How many instructions must be tried, to know whether it is forbidden.
  std::size_t checked_first = 0;

  [[nodiscard]] bool has_two_sides() const { return sides.size() == 2; }
  /// With nothing `undecided`, `--finish` goes on until a side is out.
  [[nodiscard]] bool finishes() const { return undecided || (parts[0].can_be_put_out && parts[1].can_be_put_out); }
};

}  // namespace volley::own
