// test    = sum [ ["total"] ( NUMBER ("+" | "-") | RELATION sum ) ]
// sum     = product { ("+" | "-") product }
// product = signed { ("x" | "/") signed }
// signed  = { "+" | "-" } ( NUMBER | pool | "(" test ")" )

#include <algorithm>

#include "dice/bounds.hpp"
#include "dice/cursor.hpp"
#include "volley/core/format.hpp"
#include "volley/dice/expression.hpp"

namespace volley {

/// Writes the terms and the standard spelling as it reads. Only brackets recurse.
class Expression::Parser {
 public:
  Parser(std::string_view notation, Doubts doubts, Expression& result)
      : cursor_(notation), doubts_(doubts), result_(result), text_(result.text_) {}

  void read() {
    text_.clear();
    result_.terms_.reserve(4);
    const Bounds bounds = test();
    if (!cursor_.at_end()) {
      unexpected();
    }
    result_.lowest_ = bounds.lowest;
    result_.highest_ = bounds.highest;
  }

 private:
  using Kind = Term::Kind;

  /// Where a part of the expression begins.
  struct Start {
    std::size_t term;
    std::size_t letter;
  };

  [[nodiscard]] Start here() const { return {result_.terms_.size(), text_.size()}; }
  [[nodiscard]] std::span<const Term> since(Start start) const { return result_.terms().subspan(start.term); }
  [[nodiscard]] bool at_close() { return cursor_.at_end() || cursor_.sees(")"); }

  Bounds test() {
    const Start start = here();
    const Bounds left = sum();
    if (at_close()) {
      return left;
    }
    const Start end = here();
    const bool said_total = cursor_.take("total");
    cursor_.skip_spaces();
    const std::size_t place = cursor_.place();
    const bool by_sign = !cursor_.at_digit();
    const std::optional<FaceTest> short_form = cursor_.test();
    cursor_.skip_spaces();
    if (short_form && at_close()) {
      if (!said_total) {
        check_one_meaning(start, end, left, *short_form, by_sign);
      }
      text_.append(" total ").append(spelling(*short_form));
      return join({.kind = Kind::compare, .relation = short_form->relation}, left, number(short_form->number));
    }
    cursor_.seek(place);
    const std::optional<Relation> relation = cursor_.relation();
    if (!relation) {
      if (said_total || short_form) {
        cursor_.stumble("a test is a number and a sign that end the roll or its brackets, as in 2d6 total 7+.");
      }
      return left;
    }
    text_.append(" total ").append(spelling(*relation));
    const Bounds right = sum();
    if (!said_total && right.lowest == right.highest) {
      check_one_meaning(start, end, left, {*relation, right.lowest}, by_sign);
    }
    return join({.kind = Kind::compare, .relation = *relation}, left, right);
  }

  /// For a test with no "total". `by_sign` is for `>=5`, as against `5+`.
  void check_one_meaning(Start start, Start end, Bounds bounds, const FaceTest& need, bool by_sign) const {
    const std::span<const Term> terms = since(start).first(end.term - start.term);
    const std::string typed = as_typed(text_.substr(start.letter, end.letter - start.letter));
    const Pool& last = terms.back().pool;
    if (doubts_ == Doubts::refuse && by_sign && last.explodes && !last.each && need.number <= last.die.highest()) {
      cursor_.reject(formatted(
          "elsewhere this means to explode on those faces, and here only the highest face explodes. To test the sum, "
          "write {} total {}.",
          typed, spelling(need)));
    }
    const std::vector<Pool> pools = summed_pools(terms);
    int dice = 0;
    int highest = 0;
    for (const Pool& pool : pools) {
      dice += pool.kept;
      highest = std::max(highest, pool.highest_die());
    }
    if (dice < 2) {
      return;
    }
    // `4d6 5+` is a count of hits to one player, and a test of the sum to another.
    if (need.number <= highest) {
      cursor_.reject(
          formatted("this could mean two things. To count dice, write {}. To test the sum, write {} total {}.",
                    as_count(pools, {need.relation, unmodified(need.number, terms)}), typed, spelling(need)));
    }
    if (doubts_ == Doubts::refuse && need.number <= bounds.lowest && need.met_by(bounds.lowest)) {
      cursor_.reject(formatted(
          "as a test of the sum this cannot fail. To count dice, write {}. To test the sum, write {} total {}.",
          as_count(pools, {need.relation, unmodified(need.number, terms)}), typed, spelling(need)));
    }
  }

  /// The handfuls whose faces are added up. Those within a test are that test's own.
  static std::vector<Pool> summed_pools(std::span<const Term> terms) {
    std::vector<Pool> pools;
    // For each operand that waits, how many of the pools come before it.
    std::vector<std::size_t> starts;
    for (const Term& term : terms) {
      if (term.kind == Kind::pool || term.kind == Kind::number) {
        starts.push_back(pools.size());
      } else if (term.kind != Kind::negate) {
        starts.pop_back();
      }
      if (term.kind == Kind::pool && !term.pool.each) {
        pools.push_back(term.pool);
      } else if (term.kind == Kind::compare) {
        pools.resize(starts.back());
      }
    }
    return pools;
  }

  static std::string as_count(const std::vector<Pool>& pools, const FaceTest& each) {
    std::string text;
    for (const Pool& pool : pools) {
      text += formatted("{}{} each {}", text.empty() ? "" : " + ", spelling(pool), spelling(each));
    }
    return as_typed(text);
  }

  /// In `6d6 each 4+ +1` the 1 is meant for each die by one player, and as one more hit by another.
  void check_not_for_each_die(Pool counted, const Term& last, bool adds) const {
    if (doubts_ == Doubts::pass || last.kind != Kind::number || last.number > limits::faces ||
        std::abs(counted.each->number) > limits::faces) {
      return;
    }
    const std::string whole = as_typed(spelling(counted));
    const bool wants_low = counted.each->relation == Relation::at_most || counted.each->relation == Relation::under;
    counted.each->number += adds == wants_low ? last.number : -last.number;
    cursor_.reject(formatted(
        "this could mean two things. For {0}{1} on each die, write {2}. To change the count, write ({3}){0}{1}.",
        adds ? '+' : '-', last.number, as_typed(spelling(counted)), whole));
  }

  /// In `3d6+1 5+` the 1 might be meant for each die, which would then need a 4.
  static std::int64_t unmodified(std::int64_t needed, std::span<const Term> terms) {
    if (terms.size() != 3 || terms[1].kind != Kind::number || terms[1].number > limits::faces ||
        std::abs(needed) > limits::faces) {
      return needed;
    }
    if (terms[2].kind == Kind::add) {
      return needed - terms[1].number;
    }
    return terms[2].kind == Kind::subtract ? needed + terms[1].number : needed;
  }

  Bounds sum() {
    Bounds bounds = product();
    while (true) {
      const bool adds = cursor_.take("+");
      if (!adds && !cursor_.take_minus()) {
        return bounds;
      }
      const Pool before = result_.terms_.back().pool;
      const bool after_each = before.each && !text_.ends_with(')');
      text_.append(after_each ? " " : "").append(adds ? "+" : "-").append(after_each ? " " : "");
      const Bounds right = product();
      if (after_each) {
        check_not_for_each_die(before, result_.terms_.back(), adds);
      }
      bounds = join({.kind = adds ? Kind::add : Kind::subtract}, bounds, right);
    }
  }

  Bounds product() {
    Bounds bounds = signed_operand();
    while (true) {
      cursor_.skip_spaces();
      const bool multiplies = cursor_.take("x") || cursor_.take("*") || cursor_.take("×");
      if (!multiplies && !cursor_.take("/") && !cursor_.take("÷")) {
        return bounds;
      }
      text_ += multiplies ? 'x' : '/';
      const Start start = here();
      const Bounds right = signed_operand();
      if (!multiplies && right.covers(0) && may_be_zero(since(start), effort_)) {
        cursor_.reject(formatted("the divisor {} can be zero. Divide by something that cannot.",
                                 as_typed(text_.substr(start.letter))));
      }
      bounds = join({.kind = multiplies ? Kind::multiply : Kind::divide}, bounds, right);
    }
  }

  Bounds signed_operand() {
    bool negative = false;
    for (cursor_.skip_spaces(); !cursor_.at_digit(); cursor_.skip_spaces()) {
      if (cursor_.take_minus()) {
        negative = !negative;
      } else if (!cursor_.take("+")) {
        break;
      }
    }
    if (!negative) {
      return operand();
    }
    text_ += '-';
    const Bounds bounds = operand();
    result_.terms_.push_back({.kind = Kind::negate});
    return {-bounds.highest, -bounds.lowest};
  }

  Bounds operand() {
    if (cursor_.take("(")) {
      return brackets();
    }
    const bool counted = cursor_.at_digit();
    const std::int64_t count = counted ? cursor_.number() : 1;
    if (cursor_.take("d")) {
      return pool(read_pool(cursor_, count));
    }
    if (!counted) {
      cursor_.stumble("dice or a number must come here, as in 2d6+1.");
    }
    text_ += std::to_string(count);
    return number(count);
  }

  Bounds brackets() {
    if (++depth_ > limits::depth) {
      cursor_.reject("that is past the limit of 32 levels of brackets.");
    }
    text_ += '(';
    const Bounds bounds = test();
    if (!cursor_.take(")")) {
      unexpected();
    }
    text_ += ')';
    --depth_;
    return bounds;
  }

  Bounds number(std::int64_t value) {
    result_.terms_.push_back({.kind = Kind::number, .number = value});
    return {value, value};
  }

  Bounds pool(const Pool& pool) {
    const int thrown = pool.count * pool.digits;
    result_.dice_ += thrown;
    most_dice_ += thrown * (1 + (pool.reroll ? 1 : 0) + (pool.explodes ? limits::explosions : 0));
    if (most_dice_ > limits::dice) {
      cursor_.reject(most_dice_ == result_.dice_
                         ? "that is past the limit of 100,000 dice in a roll."
                         : "with every reroll and explosion, that could pass the limit of 100,000 dice in a roll.");
    }
    text_ += spelling(pool);
    result_.terms_.push_back({.kind = Kind::pool, .pool = pool});
    return bounds_of(pool);
  }

  Bounds join(const Term& sign, Bounds left, Bounds right) {
    const std::optional<Bounds> bounds = bounds_of(sign, left, right);
    if (!bounds) {
      cursor_.reject("the total could pass the limit of 9,223,372,036,854,775,807.");
    }
    result_.terms_.push_back(sign);
    return *bounds;
  }

  [[noreturn]] void unexpected() {
    if (cursor_.at_end()) {
      cursor_.stumble("a closing bracket is missing.");
    }
    if (cursor_.sees(")")) {
      cursor_.stumble("this bracket was never opened.");
    }
    if (cursor_.sees(".") || cursor_.sees(",")) {
      cursor_.stumble("numbers are whole, with no points or commas. For one and a half times, write x3/2.");
    }
    if (cursor_.sees("each") || cursor_.sees("cs")) {
      cursor_.stumble("a count comes straight after its dice. For 4+ with +1 on each die, write 12d6 each 3+.");
    }
    if (cursor_.at_digit() || cursor_.sees("d") || cursor_.sees("(")) {
      cursor_.stumble("a sign is missing, and a space ends a number. Write it like 2d6, 2d6+7 or the test 2d6 7+.");
    }
    cursor_.stumble("this is not dice notation. Write it like 2d6+1, 4d6kh3, 12d6 each 4+ or 2d6 total 7+.");
  }

  Cursor cursor_;
  Doubts doubts_;
  Expression& result_;
  std::string& text_;
  int depth_ = 0;
  int most_dice_ = 0;
  /// Values that may be listed to clear divisors, over the whole expression.
  std::int64_t effort_ = 20'000;
};

Expression::Expression(std::string_view notation, Doubts doubts) { Parser(notation, doubts, *this).read(); }

}  // namespace volley
