#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "volley/core/format.hpp"
#include "volley/core/function_ref.hpp"
#include "volley/core/names.hpp"
#include "volley/dice/expression.hpp"
#include "volley/dice/need.hpp"
#include "volley/dice/roll_table.hpp"
#include "volley/dice/state_set.hpp"
#include "volley/dice/working.hpp"

namespace volley {

/// What a rule asks for its throws. Behind it stands a generator, the player's own dice, or every outcome in turn.
///
/// For odds a rule is run again for each outcome, so it must change nothing outside itself. Where a call takes a
/// `Sorter`, totals that it gives one number are one outcome, and the odds hand back any one of them.
class Dice {
 public:
  using Sorter = FunctionRef<int(int)>;

  /// One side of a contest.
  struct Hand {
    std::string_view label;
    const Expression& dice;
    const Modifiers& modifiers;
  };

  /// Both sides' totals, modifiers included.
  struct Totals {
    int first;
    int second;
  };

  /// A step of `stages` that returns this is run until it is 0. It must fall each time.
  struct ToGo {
    int steps = 0;
  };

  /// What the odds have learnt of one step. See `recall`.
  struct Memo {
    std::shared_ptr<void> known;
  };

  /// What `settle` leaves in a field that the odds have taken.
  static constexpr int settled = std::numeric_limits<int>::min();

  virtual ~Dice() = default;

  /// A total, modifiers included. For a count such as `12d6 each 5+`, they go on each die.
  int roll(std::string_view label, const Expression& dice, const Modifiers& modifiers = {}, Sorter sorter = {}) {
    if (!modifiers.items().empty() && dice.counts_dice()) {
      return roll_eased(label, dice, modifiers, sorter);
    }
    return static_cast<int>(total(label, dice, modifiers, sorter));
  }

  /// Reads "passes" or "fails" unless the rule says otherwise.
  bool test(std::string_view label, const Expression& dice, const Need& need);

  /// How many of `throws` throws meet the need. Here and below, no throws leave no line.
  int hits(std::string_view label, int throws, const Expression& dice, const Need& need);

  /// Adds to `counts` how many of the throws `sorter` puts in each place; it sees the bare dice. `need` is only shown.
  void sort(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
            std::span<int> counts) {
    if (throws > 0) {
      check_size(throws, dice);
      handful(label, throws, dice, need, sorter, counts);
    }
  }

  /// One throw on a table. Reads as the row's name if it is an enum.
  template <class Result>
  const Result& look_up(std::string_view label, const RollTable<Result>& table, const Modifiers& modifiers = {}) {
    const Result& result =
        table.at(roll(label, table.dice, modifiers, [&](int total) { return static_cast<int>(table.row_of(total)); }));
    if constexpr (Named<Result>) {
      reads("{}", name_of(result));
    }
    return result;
  }

  /// A throw on a table for each of several men.
  template <Named Result>
  EnumMap<Result, int> look_up_each(std::string_view label, int throws, const RollTable<Result>& table) {
    EnumMap<Result, int> counts;
    sort(
        label, throws, table.dice, nullptr, [&](int total) { return static_cast<int>(table.at(total)); },
        counts.values);
    if (recording() && throws > 0) {
      read_counts(counts.values, names_of<Result>);
    }
    return counts;
  }

  /// Two sides throw, each on its own line. Pairs of totals that `judge` gives one number are one outcome.
  virtual Totals contest(const Hand& first, const Hand& second, FunctionRef<int(Totals)> judge) = 0;

  /// Thrown and shown, but no result field or later throw may depend on the sum: the odds give its least.
  int aside(std::string_view label, const Expression& dice, int throws = 1);

  /// One of `among` equally likely things, from 0: a card, a man. Never asked of the player. Name it with `reads`.
  virtual int draw(std::string_view label, int among, Sorter sorter) = 0;
  int draw(std::string_view label, int among) { return draw(label, among, {}); }

  /// Says that so many throws with these labels are to come, all of the same dice, so that a player can be asked for
  /// them on one line. Other throws may come between them. `request` completes "8 D6 for ...": "b1 to b4, in turn".
  template <class... Args>
  void together(NameList labels, int throws, fmt::format_string<const Args&...> request, const Args&... args) {
    if (recording() && throws > 1) {
      expect(labels, throws, formatted(request, args...));
    }
  }

  template <class... Args>
  void together(std::initializer_list<std::string_view> labels, int throws, fmt::format_string<const Args&...> request,
                const Args&... args) {
    together(NameList(labels.begin(), labels.size()), throws, request, args...);
  }

  /// The same for throws that may never be called for. Even one is announced, so that it takes what was left over.
  void spare(std::initializer_list<std::string_view> labels, int throws, const std::string& request) {
    if (recording()) {
      expect(labels, throws, request);
    }
  }

  /// Runs each `step(state)` in turn. The odds merge equal states between steps, so a step must change only `state`,
  /// and that should hold only what is read later. It needs `operator<=>`.
  template <class State, class... Steps>
  void stages(State& state, const Steps&... steps) {
    if (!enumerating_) {
      const auto finish = [&](const auto& step) {
        while (steps_after(step, state) > 0) {
        }
      };
      (finish(steps), ...);
      return;
    }
    const auto bound = [&](const auto&... each) {
      merge(StateRef::to(state), std::array{FunctionRef<int()>(each)...});
    };
    bound([&] { return steps_after(steps, state); }...);
  }

  /// Runs `step(state)`. The odds work it out once for each value of `state`, so all else that it reads must stay the
  /// same for as long as `memo` lives. It is for a small part of a large state.
  template <class State, class Once>
  void recall(Memo& memo, State& state, const Once& step) {
    if (enumerating_) {
      look_back(memo, StateRef::to(state), [&] { step(state); });
    } else {
      step(state);
    }
  }

  /// Runs `step(state)` until it returns true. The odds solve the loop exactly, so its states must be finitely many.
  template <class State, class Round>
  void repeat(State& state, const Round& step) {
    loop(StateRef::to(state), [&] { return step(state); });
  }

  /// The result field of this name is final, and the rule will not read it again. The odds count it now and leave
  /// `settled` in its place, so that states which differ only in it merge. A rolled result keeps it.
  void settle(std::string_view field, int& value) {
    if (enumerating_) {
      take_field(field, value);
    }
  }

  /// Keeps something that no odds are given for (an unbounded count) out of the state. A rolled result keeps it.
  template <class T>
  void forget(T& value) const {
    if (enumerating_) {
      value = T{};
    }
  }

  /// False for odds and simulations. Only text that costs something to make needs to ask.
  [[nodiscard]] bool recording() const { return working_ != nullptr; }

  /// True for odds.
  [[nodiscard]] bool enumerating() const { return enumerating_; }
  /// Whether the odds have typed faces still to take as thrown.
  [[nodiscard]] virtual bool has_typed_faces() const { return false; }

  /// Says what the last throw or draw means.
  template <class... Args>
  void reads(fmt::format_string<const Args&...> text, const Args&... args) {
    if (recording()) {
      write_reading(formatted(text, args...));
    }
  }

  /// A line of working with no dice.
  template <class... Args>
  void note(fmt::format_string<const Args&...> text, const Args&... args) {
    if (recording()) {
      write_line(Step::Kind::note, formatted(text, args...));
    }
  }

  /// Heads the lines that follow, when one command resolves several things.
  template <class... Args>
  void section(fmt::format_string<const Args&...> text, const Args&... args) {
    if (recording()) {
      write_line(Step::Kind::section, formatted(text, args...));
    }
  }

  /// Names a ruling of `rulings.toml` that decided this result.
  void ruling(std::string_view name) {
    if (recording()) {
      write_ruling(name);
    }
  }

  /// A total too great for a rule's tables, for the `roll` verb.
  virtual std::int64_t total(std::string_view label, const Expression& dice, const Modifiers& modifiers,
                             Sorter sorter) = 0;

 protected:
  explicit Dice(bool enumerating) : enumerating_(enumerating) {}

  void record_in(Working* working) { working_ = working; }
  [[nodiscard]] Working* working() const { return working_; }

  virtual void handful(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
                       std::span<int> counts) = 0;
  virtual int throw_aside(std::string_view label, const Expression& dice, int throws) = 0;
  virtual void loop(StateRef state, FunctionRef<bool()> step) = 0;
  virtual void expect(NameList /*labels*/, int /*throws*/, const std::string& /*request*/) {}
  virtual void merge(StateRef /*state*/, std::span<const FunctionRef<int()>> /*steps*/) {}
  virtual void look_back(Memo& /*memo*/, StateRef /*state*/, FunctionRef<void()> /*step*/) {}
  virtual void take_field(std::string_view /*field*/, int& /*value*/) {}

 private:
  template <class Stage, class State>
  static int steps_after(const Stage& step, State& state) {
    if constexpr (std::is_same_v<decltype(step(state)), ToGo>) {
      return step(state).steps;
    } else {
      step(state);
      return 0;
    }
  }

  static void check_size(int throws, const Expression& dice);
  int roll_eased(std::string_view label, const Expression& dice, const Modifiers& modifiers, Sorter sorter);
  void read_counts(std::span<const int> counts, NameList words);
  void write_reading(std::string text);
  void write_line(Step::Kind kind, std::string text);
  void write_ruling(std::string_view name);

  bool enumerating_;
  Working* working_ = nullptr;
};

}  // namespace volley
