// roll    = test [ "for" TEXT ]
// test    = sum [ ["total"] ( NUMBER ("+" | "-") | RELATION sum ) ]
// sum     = product { ("+" | "-") product }
// product = signed { ("x" | "/") signed }
// signed  = { "+" | "-" } ( NUMBER | group | [ NUMBER | group ] pool { "then" stage } )
// group   = "(" test ")" | ("max" | "min") "(" test "," test { "," test } ")"

#include <algorithm>
#include <utility>

#include "dice/bounds.hpp"
#include "dice/cursor.hpp"
#include "dice/doubts.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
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
    result_.classify();
  }

  void add_label(std::string_view label) {
    check_label(cursor_, text_, label);
    text_ += " for ";
    result_.label_start_ = text_.size();
    result_.label_size_ = label.size();
    text_ += label;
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
  [[nodiscard]] bool at_close() { return cursor_.at_end() || cursor_.sees(")") || cursor_.sees(","); }

  Bounds test() {
    const Start start = here();
    const Bounds left = sum();
    if (at_close()) {
      return left;
    }
    const Start end = here();
    const auto check = [&](const FaceTest& need, bool by_sign) {
      const std::string_view tested = std::string_view(text_).substr(start.letter, end.letter - start.letter);
      check_one_meaning(cursor_, {since(start).first(end.term - start.term), tested, left, need, by_sign}, doubts_);
    };
    const bool said_total = cursor_.take("total");
    cursor_.skip_spaces();
    const std::size_t place = cursor_.place();
    const bool by_sign = !cursor_.at_digit();
    const std::optional<FaceTest> short_form = cursor_.test();
    cursor_.skip_spaces();
    if (short_form && at_close()) {
      if (!said_total) {
        check(*short_form, by_sign);
      }
      text_.append(" total ").append(spelling(*short_form));
      return join({.kind = Kind::compare, .relation = short_form->relation}, left, number(short_form->number));
    }
    check_no_then();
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
      check({*relation, right.lowest}, by_sign);
    }
    return join({.kind = Kind::compare, .relation = *relation}, left, right);
  }

  Bounds sum() {
    Bounds bounds = product();
    while (true) {
      const bool adds = cursor_.take("+");
      if (!adds && !cursor_.take_minus()) {
        return bounds;
      }
      const std::optional<FaceTest> each = text_.ends_with(')') ? std::nullopt : result_.terms_.back().pool.each;
      const std::size_t count_start = last_dice_;
      const std::size_t count_size = text_.size() - count_start;
      text_.append(each ? " " : "").append(adds ? "+" : "-").append(each ? " " : "");
      const Bounds right = product();
      if (each && doubts_ == Doubts::refuse) {
        const std::string_view count = std::string_view(text_).substr(count_start, count_size);
        check_not_for_each_die(cursor_, count, *each, result_.terms_.back(), adds);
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
    const Start start = here();
    const bool counted = cursor_.at_digit();
    const std::int64_t count = counted ? cursor_.number() : 1;
    if (cursor_.take("d")) {
      return stages(start, pool(read_pool(cursor_, count)));
    }
    if (counted) {
      text_ += std::to_string(count);
      return number(count);
    }
    const Bounds bounds = group();
    return cursor_.take("d") ? stages(start, rolled_pool(start, bounds)) : bounds;
  }

  Bounds group() {
    if (cursor_.take("max")) {
      return choice(Kind::max, "max");
    }
    if (cursor_.take("min")) {
      return choice(Kind::min, "min");
    }
    if (!cursor_.take("(")) {
      cursor_.stumble("dice or a number must come here, as in 2d6+1.");
    }
    open_bracket();
    const Bounds bounds = test();
    close_bracket();
    return bounds;
  }

  Bounds choice(Kind kind, std::string_view name) {
    cursor_.skip_spaces();
    if (!cursor_.take("(")) {
      cursor_.stumble(formatted("{0} needs brackets, as in '{0}(d8,d6)'.", name));
    }
    text_ += name;
    open_bracket();
    Bounds bounds = test();
    if (cursor_.sees(")")) {
      cursor_.stumble(
          formatted("{0} chooses among two or more, as in '{0}(d8,d6)'. For one die of a handful, write {1}.", name,
                    kind == Kind::max ? "2d6kh" : "2d6kl"));
    }
    while (cursor_.take_comma()) {
      text_ += ',';
      const Bounds other = test();
      bounds = join({.kind = kind}, bounds, other);
    }
    close_bracket();
    return bounds;
  }

  void open_bracket() {
    if (++depth_ > limits::depth) {
      cursor_.reject("that is past the limit of 32 levels of brackets.");
    }
    text_ += '(';
  }

  void close_bracket() {
    if (!cursor_.take(")")) {
      unexpected();
    }
    text_ += ')';
    --depth_;
  }

  Bounds number(std::int64_t value) {
    result_.terms_.push_back({.kind = Kind::number, .number = value});
    return {value, value};
  }

  Bounds pool(Pool pool) {
    text_ += spelling(pool);
    return bounds_of(add_dice(Kind::pool, std::move(pool)));
  }

  /// From just after the `d` that follows the count.
  Bounds rolled_pool(Start start, Bounds count) {
    if (count.lowest < 0) {
      cursor_.reject(formatted("the number of dice can be under zero. To throw none then, write max({},0) for it.",
                               as_typed(text_.substr(start.letter))));
    }
    for (Term& term : std::span(result_.terms_).subspan(start.term)) {
      term.in_a_count = true;
    }
    const Pool& pool = add_dice(Kind::rolled_pool, read_pool(cursor_, count.highest));
    text_ += spelling_after_count(pool);
    result_.in_stages_ = true;
    return bounds_of(pool, count);
  }

  /// Reads each `then` after the dice that begin at `start`.
  Bounds stages(Start start, Bounds bounds) {
    while (result_.terms_.back().pool.each && take_then()) {
      const Pool before = result_.terms_.back().pool;
      const Pool& pool = add_dice(Kind::then, read_then(cursor_, before));
      text_.append(" then ").append(spelling_of_then(pool, before));
      result_.in_stages_ = true;
      bounds = bounds_of(pool, bounds);
    }
    last_dice_ = start.letter;
    return bounds;
  }

  bool take_then() {
    const std::size_t place = cursor_.place();
    cursor_.take(",");
    cursor_.skip_spaces();
    if (cursor_.take("then")) {
      return true;
    }
    cursor_.seek(place);
    return false;
  }

  void check_no_then() {
    const std::size_t place = cursor_.place();
    if (take_then()) {
      cursor_.seek(place);
      cursor_.stumble(
          "\"then\" throws again the dice that scored, so it comes straight after a count, as in 12d6 each "
          "3+ then 4+.");
    }
  }

  const Pool& add_dice(Kind kind, Pool pool) {
    const int thrown = pool.count * pool.digits;
    result_.dice_ += thrown;
    most_dice_ += thrown * (1 + (pool.reroll ? 1 : 0) + (pool.explodes ? limits::explosions : 0));
    if (most_dice_ > limits::dice) {
      if (kind == Kind::then) {
        cursor_.reject("if every die scored, that would pass the limit of 100,000 dice in a roll.");
      }
      cursor_.reject(most_dice_ == result_.dice_
                         ? "that is past the limit of 100,000 dice in a roll."
                         : "with every reroll and explosion, that could pass the limit of 100,000 dice in a roll.");
    }
    result_.terms_.push_back({.kind = kind, .pool = std::move(pool)});
    return result_.terms_.back().pool;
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
    check_no_then();
    if (cursor_.sees(".") || cursor_.sees(",")) {
      cursor_.stumble("numbers are whole, with no points or commas. For one and a half times, write x3/2.");
    }
    if (cursor_.sees("each") || cursor_.sees("cs")) {
      cursor_.stumble("a count comes straight after its dice. For 4+ with +1 on each die, write 12d6 each 3+.");
    }
    if (cursor_.at_digit() || cursor_.sees("d") || cursor_.sees("(") || cursor_.sees("max") || cursor_.sees("min")) {
      cursor_.stumble(
          "a sign is missing, and a space ends a number. Write it like 2d6, 2d6+7, '(2d6)d6' or the test 2d6 7+.");
    }
    cursor_.stumble("this is not dice notation. Write it like 2d6+1, 4d6kh3, 12d6 each 4+ or 2d6 total 7+.");
  }

  Cursor cursor_;
  Doubts doubts_;
  Expression& result_;
  std::string& text_;
  int depth_ = 0;
  int most_dice_ = 0;
  /// Where in the text the last dice begin, with their count.
  std::size_t last_dice_ = 0;
  /// Values that may be listed to clear divisors, over the whole expression.
  std::int64_t effort_ = 20'000;
};

std::size_t label_start(std::string_view notation) {
  for (std::size_t place = 0; place < notation.size(); ++place) {
    if (notation[place] != 'f' && notation[place] != 'F') {
      continue;
    }
    Cursor word(notation.substr(place));
    if (word.take("for") && (word.at_end() || word.sees(" ") || word.sees("\t") || word.sees("\u00a0"))) {
      return place;
    }
  }
  return notation.size();
}

Expression::Expression(std::string_view notation, Doubts doubts) {
  const std::size_t start = label_start(notation);
  if (start == notation.size()) {
    Parser(notation, doubts, *this).read();
    return;
  }
  std::string_view dice = trim(notation.substr(0, start));
  dice.remove_suffix(dice.ends_with(',') ? 1 : 0);
  Parser parser(dice, doubts, *this);
  parser.read();
  Cursor label(notation.substr(start));
  label.take("for");
  label.skip_spaces();
  parser.add_label(trim(notation.substr(start + label.place())));
}

}  // namespace volley
