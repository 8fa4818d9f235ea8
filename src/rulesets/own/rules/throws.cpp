#include "rulesets/own/rules/throws.hpp"

#include <algorithm>

namespace volley::own {
namespace {

class Thrower {
 public:
  Thrower(const Instruction& step, const Throw& thrown, const Situation& situation, Cells& cells, Dice& dice)
      : step_(&step), throw_(&thrown), scope_(situation, cells), cells_(&cells), dice_(&dice) {
    count_ = thrown.count ? std::max(scope_.whole(*thrown.count), 0) : 1;
    const std::size_t chosen = thrown.chosen_by ? static_cast<std::size_t>(scope_.value(*thrown.chosen_by)) : 0;
    die_ = &thrown.dice[chosen];
    faces_ = thrown.symbols.empty() ? nullptr : &thrown.symbols[chosen];
    need_ = thrown.need;
    need_.modifiers = scope_.sum(thrown.modifiers);
    need_.modifiers.umpire(thrown.takes_umpire ? situation.umpire[*scope_.side_of(step.by)] : 0);
    if (!thrown.score.parts.empty()) {
      need_.score = scope_.whole(thrown.score);
      need_.score_is = thrown.score.is_constant() ? std::string_view() : thrown.score.text;
    }
    const auto applies = [&](const Throw::Reroll& reroll) { return scope_.holds(reroll.when); };
    const auto found = std::ranges::find_if(thrown.rerolls, applies);
    reroll_ = found == thrown.rerolls.end() ? nullptr : &*found;
  }

  std::int64_t make() {
    switch (throw_->way) {
      case Throw::Way::sum:
        (*cells_)[step_->cell] = within_limit(add_up());
        break;
      case Throw::Way::each_needs:
        (*cells_)[step_->cell] = count_hits();
        break;
      case Throw::Way::total_needs:
        (*cells_)[step_->cell] = static_cast<int>(test());
        break;
      case Throw::Way::symbols:
        count_symbols();
        break;
    }
    return std::int64_t{count_} * die_->dice();
  }

 private:
  /// All the dice as one expression.
  [[nodiscard]] Expression handful() const {
    if (count_ == 0 || die_->dice() == 0) {
      return Expression(std::to_string(count_ * die_->lowest()));
    }
    return Expression(std::to_string(count_) + die_->text());
  }

  int add_up() {
    if (!throw_->followed_by.empty()) {
      dice_->together({step_->label, throw_->followed_by}, 2, R"("{}", then "{}")", step_->label, throw_->followed_by);
    }
    return count_ == 1 ? dice_->roll(step_->label, *die_, need_.modifiers)
                       : dice_->roll(step_->label, handful(), need_.modifiers);
  }

  [[nodiscard]] bool is_thrown_again(int thrown) const {
    if (reroll_->of == Throw::Reroll::Of::symbols) {
      const std::vector<Cell>& face = (*faces_)[thrown - 1];
      return std::ranges::find_first_of(face, reroll_->symbols) != face.end();
    }
    if (reroll_->of != Throw::Reroll::Of::faces) {
      return need_.met_by(thrown) == (reroll_->of == Throw::Reroll::Of::hits);
    }
    return std::ranges::any_of(reroll_->faces, [&](Span span) { return span.from <= thrown && thrown <= span.to; });
  }

  /// Counts the throws by their places. The last of `counts` is for those that are thrown again, which all come after
  /// the first handful, as a player throws them. `read(counts)` says what a handful means.
  template <class Read>
  void sort(int throws, const Expression& die, const Need* need, Dice::Sorter place_of, std::span<int> counts,
            const Read& read) {
    const auto or_again = [&](int thrown) {
      return reroll_ != nullptr && is_thrown_again(thrown) ? static_cast<int>(counts.size()) - 1 : place_of(thrown);
    };
    dice_->sort(step_->label, throws, die, need, or_again, counts);
    const int again = counts.back();
    if (dice_->recording() && throws > 0) {
      dice_->reads("{}{}", read(counts), again > 0 ? formatted(", {} again", again) : "");
    }
    if (again == 0) {
      return;
    }
    const std::string why = reroll_->when.text.empty() ? "" : formatted(" ({})", reroll_->when.text);
    dice_->sort(formatted("{} again{}", step_->label, why), again, die, need, place_of, counts);
    if (dice_->recording()) {
      dice_->reads("{}{}", read(counts), throws > 1 ? " in all" : "");
    }
  }

  /// A die that does its own reroll has the same odds, and far fewer ways to fall than two handfuls have.
  [[nodiscard]] std::optional<Expression> die_with_reroll() const {
    const auto low = static_cast<int>(die_->lowest());
    const auto high = static_cast<int>(die_->highest());
    int kept = low;
    while (kept <= high && is_thrown_again(kept)) {
      ++kept;
    }
    for (int face = kept; face <= high; ++face) {
      if (is_thrown_again(face)) {
        return std::nullopt;
      }
    }
    const bool has_none = kept == low || kept > high;
    return has_none ? *die_ : Expression(formatted("{}r<{}", die_->text(), kept));
  }

  int count_hits() {
    if (die_->dice() == 0) {
      return 0;
    }
    if (reroll_ != nullptr && dice_->enumerating() && !dice_->has_typed_faces()) {
      if (const std::optional<Expression> die = die_with_reroll()) {
        return dice_->hits(step_->label, count_, *die, need_);
      }
    }
    std::array<int, 3> counts{};
    const auto place_of = [&](int thrown) { return need_.met_by(thrown) ? 1 : 0; };
    sort(count_, *die_, &need_, place_of, counts,
         [&](std::span<const int> all) { return so_many(all[1], step_->name); });
    return counts[1];
  }

  Test test() {
    std::array<int, 3> counts{};
    const auto place_of = [&](int thrown) { return need_.met_by(thrown) ? 1 : 0; };
    const auto read = [&](std::span<const int> all) {
      const bool passes = all[1] > 0 || (all[0] == 0 && reroll_->of == Throw::Reroll::Of::hits);
      return passes ? "passes" : "fails";
    };
    sort(1, count_ == 1 ? *die_ : handful(), &need_, place_of, counts, read);
    return counts[1] > 0 ? Test::passes : Test::fails;
  }

  void count_symbols() {
    const Throw::Faces& faces = *faces_;
    if (faces.empty()) {
      return;
    }
    // Like faces share a place, so that the odds take them as one.
    const auto place_of = [&](int thrown) {
      return static_cast<int>(std::ranges::find(faces, faces[thrown - 1]) - faces.begin());
    };
    const auto read = [&](std::span<const int> all) {
      std::vector<std::string> parts;
      for (std::size_t face = 0; face < faces.size(); ++face) {
        if (all[face] > 0) {
          parts.push_back(formatted("{} {}", all[face], (*die_->plain_pool()->die.symbols)[face]));
        }
      }
      return parts.empty() ? "nothing" : join(parts);
    };
    std::vector<int> counts(faces.size() + 1);
    sort(count_, *die_, nullptr, place_of, counts, read);
    for (std::size_t face = 0; face < faces.size(); ++face) {
      for (const Cell cell : faces[face]) {
        (*cells_)[cell] += counts[face];
      }
    }
  }

  const Instruction* step_;
  const Throw* throw_;
  Scope scope_;
  Cells* cells_;
  Dice* dice_;
  int count_ = 1;
  const Expression* die_ = nullptr;
  const Throw::Faces* faces_ = nullptr;
  Need need_;
  const Throw::Reroll* reroll_ = nullptr;
};

}  // namespace

std::int64_t make_throw(const Instruction& step, const Throw& thrown, const Situation& situation, Cells& cells,
                        Dice& dice) {
  return Thrower(step, thrown, situation, cells, dice).make();
}

}  // namespace volley::own
