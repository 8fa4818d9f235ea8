#include "rulesets/own/rules/resolve.hpp"

#include <algorithm>
#include <cstdint>

#include "rulesets/own/rules/figures.hpp"
#include "rulesets/own/rules/look_ups.hpp"
#include "rulesets/own/rules/throws.hpp"
#include "volley/core/refusal.hpp"
#include "volley/dice/roller.hpp"
#include "volley/odds/budget.hpp"

namespace volley::own {
namespace {

/// The odds' own budget counts paths, and cannot know how long a file's steps are.
constexpr std::int64_t most_work_for_odds = 100'000'000;

struct State {
  Cells cells;
  std::size_t next = 0;

  auto operator<=>(const State&) const = default;
  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t sum = next;
    for (const int value : cells) {
      sum = mixed(sum, static_cast<std::uint32_t>(value));
    }
    return sum;
  }
};

std::string why_forbidden(const Situation& situation, Cells cells);

class Resolver {
 public:
  Resolver(const Situation& situation, Dice& dice) : situation_(&situation), verb_(situation.verb), dice_(&dice) {}

  std::string check(State state) {
    while (state.next < verb_->checked_first && forbidden_.empty()) {
      const Instruction& step = verb_->instructions[state.next++];
      if (!step.hangs_on_dice) {
        carry_out(step, state);
      }
    }
    return std::move(forbidden_);
  }

  Outcome resolve() && {
    State state = {first_cells(*situation_)};
    loops_ = verb_->again || situation_->to_finish;
    if (loops_) {
      dice_->repeat(state, [this](State& now) { return is_last_round(now); });
    } else {
      play_round(state);
    }
    if (!dice_->enumerating() || keeps_tracks()) {
      const Scope scope(*situation_, state.cells);
      outcome_.is_out = {scope.is_out(0), scope.is_out(1)};
    }
    outcome_.cells = std::move(state.cells);
    outcome_.work = work_;
    return std::move(outcome_);
  }

 private:
  [[nodiscard]] bool keeps_tracks() const { return loops_ || situation_->keeps_tracks; }

  bool is_last_round(State& state) {
    if (!dice_->enumerating() && ++outcome_.rounds > most::rounds) {
      refuse("This has not ended within the limit of 1,000 rounds. With these words and rules it may never end.");
    }
    if (situation_->to_finish || outcome_.rounds > 1) {
      dice_->section("Round {}", outcome_.rounds);
    }
    play_round(state);
    Cells fresh = state.cells;
    for (Cell cell = 0; cell < fresh.size(); ++cell) {
      fresh[cell] = verb_->cells[cell].trait ? fresh[cell] : 0;
    }
    if (goes_on(Scope(*situation_, state.cells)) && why_forbidden(*situation_, fresh).empty()) {
      state = {std::move(fresh)};
      return false;
    }
    if (dice_->enumerating()) {
      keep_only_the_ending(state.cells);
    }
    return true;
  }

  [[nodiscard]] bool goes_on(const Scope& scope) const {
    if (scope.is_out(0) || scope.is_out(1)) {
      return false;
    }
    const bool is_undecided = situation_->to_finish && (!verb_->undecided || scope.holds(*verb_->undecided));
    return is_undecided || (verb_->again && scope.holds(*verb_->again));
  }

  void keep_only_the_ending(Cells& cells) const {
    const bool has_fields = !situation_->to_finish || verb_->undecided;
    for (Cell cell = 0; cell < cells.size(); ++cell) {
      const CellInfo& info = verb_->cells[cell];
      const bool is_wanted = info.trait ? !has_fields || situation_->keeps_tracks : has_fields && !info.field.empty();
      cells[cell] = is_wanted ? cells[cell] : 0;
    }
  }

  void play_round(State& state) {
    dice_->stages(state, [this](State& now) {
      play_stage(now);
      return Dice::ToGo{static_cast<int>(verb_->instructions.size() - now.next)};
    });
  }

  /// One throw, and all that follows from it.
  void play_stage(State& state) {
    for (bool has_thrown = false; state.next < verb_->instructions.size();) {
      const Instruction& step = verb_->instructions[state.next];
      if (std::holds_alternative<Throw>(step.does) && std::exchange(has_thrown, true)) {
        break;
      }
      ++state.next;
      spend(1 + std::ssize(step.reads));
      carry_out(step, state);
    }
    if (dice_->enumerating()) {
      drop_what_is_done_with(state);
    }
  }

  void drop_what_is_done_with(State& state) {
    for (Cell cell = 0; cell < state.cells.size(); ++cell) {
      const CellInfo& info = verb_->cells[cell];
      if (info.last_use >= state.next || (info.trait && keeps_tracks())) {
        continue;
      }
      if (info.field.empty()) {
        state.cells[cell] = 0;
      } else if (info.sort == Sort::number) {
        dice_->settle(info.field, state.cells[cell]);
      }
    }
  }

  void spend(std::int64_t work) {
    work_ += work;
    if (dice_->enumerating() && work_ > most_work_for_odds) {
      throw OverBudget();
    }
    if (!dice_->enumerating() && work_ > most::work) {
      refuse("This is past the limit of 2,000,000 dice and sums in one act. Use smaller numbers.");
    }
  }

  void carry_out(const Instruction& step, State& state) {
    const Scope scope(*situation_, state.cells);
    if (scope.side_of(step.by) && scope.holds(step.when)) {
      std::visit([&](const auto& deed) { perform(step, deed, state); }, step.does);
    } else if (step.otherwise) {
      state.cells[step.cell] = scope.whole(*step.otherwise);
    }
  }

  void perform(const Instruction& step, const Figure& figure, State& state) {
    state.cells[step.cell] = work_out(step, figure, *situation_, {*situation_, state.cells}, *dice_);
    spend(figure.adds_up ? std::ssize(situation_->members[0]) + std::ssize(situation_->members[1]) : 0);
  }

  void perform(const Instruction& step, const Throw& thrown, State& state) {
    const std::int64_t dice = make_throw(step, thrown, *situation_, state.cells, *dice_);
    spend(dice_->enumerating() ? 0 : dice);
  }

  void perform(const Instruction& step, const Contest& contest, State& state) {
    Cells& cells = state.cells;
    const int first = cells[contest.totals[0]];
    const int second = cells[contest.totals[1]];
    if (first == second) {
      cells[contest.tie] = 1;
      cells[contest.multiple] = 1;
      dice_->note("{} against {}: a tie.", first, second);
      return;
    }
    const auto [low, high] = std::minmax(first, second);
    cells[step.cell] = first < second ? 1 : 2;
    cells[contest.winner] = first < second ? 2 : 1;
    cells[contest.margin] = within_limit(high - low);
    const int against_nothing = high > 0 ? most::number : 1;
    cells[contest.multiple] = low > 0 ? high / low : against_nothing;
    cells[contest.doubled] = cells[contest.multiple] >= 2 ? 1 : 0;
    const std::string& loser = verb_->sides[first < second ? 0 : 1];
    dice_->note("{} against {}: the {} {} by {}.", first, second, loser, is_plural(loser) ? "lose" : "loses",
                high - low);
  }

  template <class LookUp>
    requires std::same_as<LookUp, Axis> || std::same_as<LookUp, Table> || std::same_as<LookUp, FirstFit>
  void perform(const Instruction& step, const LookUp& deed, State& state) {
    Found found = look_up(step, deed, *situation_, state.cells, *dice_);
    state.cells[step.cell] = found.value;
    forbidden_ = std::move(found.forbidden);
  }

  void perform(const Instruction& step, const Effect& effect, State& state) {
    const Scope scope(*situation_, state.cells);
    const Side side = *scope.side_of(step.by);
    int amount = scope.whole(effect.amount);
    if (effect.way != Effect::Way::set) {
      amount = std::max(amount + scope.sum(effect.lines).total(), 0) * (effect.way == Effect::Way::add ? 1 : -1);
    }
    const Change change = {effect.trait, effect.way == Effect::Way::set, amount, effect.is_chosen};
    int& value = state.cells[*verb_->parts[side].cells[effect.trait]];
    value = situation_->game->changed(value, situation_->start_of(side, effect.trait), change);
    if (!dice_->enumerating() && (change.sets || amount != 0)) {
      outcome_.changes[side].push_back(change);
    }
  }

  void perform(const Instruction& step, const Forbid& forbid, const State& state) {
    const std::string cause = Scope(*situation_, state.cells).shown(step.when);
    forbidden_ = forbid.says.empty() ? formatted("The rules forbid this: {}.", cause)
                                     : formatted("{} ({}).", forbid.says, cause);
  }

  void perform(const Instruction& /*step*/, const Stop& /*stop*/, State& state) const {
    state.next = verb_->instructions.size();
  }

  const Situation* situation_;
  const Procedure* verb_;
  Dice* dice_;
  bool loops_ = false;
  std::int64_t work_ = 0;
  std::string forbidden_;
  Outcome outcome_;
};

std::string why_forbidden(const Situation& situation, Cells cells) {
  if (situation.verb->checked_first == 0) {
    return "";
  }
  Generator unused;
  Roller silent(unused);
  return Resolver(situation, silent).check({std::move(cells)});
}

}  // namespace

std::string why_forbidden(const Situation& situation) { return why_forbidden(situation, first_cells(situation)); }

Outcome resolve(const Situation& situation, Dice& dice) { return Resolver(situation, dice).resolve(); }

void carry_over(const Procedure& verb, const Outcome& outcome, Side side, Troops& troops) {
  for (TraitId id = 0; id < troops.size(); ++id) {
    if (const std::optional<Cell> cell = verb.parts[side].cells[id]) {
      troops[id] = outcome.cells[*cell];
    }
  }
}

Value field_value(const CellInfo& cell, int value) {
  switch (cell.sort) {
    case Sort::flag:
      return value != 0;
    case Sort::choice:
      return {cell.options[value], value - 1};
    case Sort::number:
      break;
  }
  return value;
}

}  // namespace volley::own
