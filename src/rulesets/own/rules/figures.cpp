#include "rulesets/own/rules/figures.hpp"

#include <cmath>

namespace volley::own {
namespace {

double rounded(double number, Rounding rounding) {
  switch (rounding) {
    case Rounding::up:
      return std::ceil(number);
    case Rounding::down:
      return std::floor(number);
    case Rounding::nearest:
      break;
  }
  return std::floor(number + 0.5);
}

/// One figure, with what was done to it in words, if those are wanted.
class Arithmetic {
 public:
  Arithmetic(const Figure& figure, const Scope& scope, bool in_words)
      : figure_(&figure), scope_(&scope), in_words_(in_words) {
    start();
    modify();
    round();
  }

  [[nodiscard]] int result() const { return result_; }
  [[nodiscard]] bool is_changed() const { return is_changed_; }
  [[nodiscard]] std::string text() const { return is_changed_ ? formatted("{} = {}", text_, result_) : text_; }

 private:
  template <class... Args>
  void say(fmt::format_string<const Args&...> text, const Args&... args) {
    is_changed_ = true;
    if (in_words_) {
      text_ += formatted(text, args...);
    }
  }

  void start() {
    number_.above = scope_->value(figure_->amount);
    is_changed_ = figure_->amount.parts.size() > 1;
    text_ = in_words_ ? scope_->shown(figure_->amount) : "";
    for (const Figure::Scale& scale : figure_->scales) {
      (scale.divides ? number_.below : number_.above) *= scope_->value(scale.by);
      say(" {} {}", scale.divides ? '/' : 'x', in_words_ ? scope_->shown(scale.by) : "");
    }
  }

  void modify() {
    for (const Modifier& modifier : figure_->modifiers) {
      if (!modifier.factor) {
        if (const double added = scope_->added_by(modifier); added != 0) {
          number_.above += added * number_.below;
          say(", {:+} {}", added, modifier.why);
        }
      } else if (scope_->holds(modifier.when)) {
        number_.above *= modifier.factor->above;
        number_.below *= modifier.factor->below;
        say(", {} for {}", modifier.written, modifier.why);
      }
    }
  }

  void round() {
    // Only a loser's value, after a tie, can be a divisor of 0.
    const double exact = number_.below == 0 ? 0 : number_.above / number_.below;
    double whole = rounded(exact, figure_->rounding.value_or(Rounding::down));
    if (whole != exact) {
      say(", rounded {}", whole > exact ? "up" : "down");
    }
    if (figure_->most && whole > scope_->value(*figure_->most)) {
      whole = scope_->value(*figure_->most);
      say(", at most {}", in_words_ ? scope_->shown(*figure_->most) : "");
    }
    if (figure_->least && whole < scope_->value(*figure_->least)) {
      whole = scope_->value(*figure_->least);
      say(", at least {}", in_words_ ? scope_->shown(*figure_->least) : "");
    }
    result_ = within_limit(whole);
  }

  const Figure* figure_;
  const Scope* scope_;
  bool in_words_;
  Fraction number_;
  int result_ = 0;
  bool is_changed_ = false;
  std::string text_;
};

}  // namespace

int work_out(const Instruction& step, const Figure& figure, const Situation& situation, const Scope& scope,
             Dice& dice) {
  const Side side = *scope.side_of(step.by);
  const std::vector<Troops>& members = situation.members[side];
  if (!figure.adds_up || members.empty()) {
    const Arithmetic sum(figure, scope, dice.recording());
    if (dice.recording() && (sum.is_changed() || !figure.follows_throw)) {
      dice.note("{}: {}.", capitalised(step.label), sum.text());
    }
    return sum.result();
  }
  int total = 0;
  for (std::size_t place = 0; place < members.size(); ++place) {
    const Scope own = scope.of_member(side, members[place]);
    const Arithmetic sum(figure, own, dice.recording());
    if (dice.recording()) {
      dice.note("{}: {}.", situation.member_names[side][place], sum.text());
    }
    total = within_limit(total + sum.result());
  }
  dice.note("{}: {} in all.", capitalised(step.label), total);
  return total;
}

}  // namespace volley::own
