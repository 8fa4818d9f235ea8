#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <span>
#include <string>
#include <string_view>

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

  /// What `settle` leaves in a field that the odds have taken.
  static constexpr int settled = std::numeric_limits<int>::min();

  virtual ~Dice() = default;

  /// A total, modifiers included. For a count such as `12d6 each 5+`, they go on each die.
  int roll(std::string_view label, const Expression& dice, const Modifiers& modifiers = {}, Sorter sorter = {});

  /// Reads "passes" or "fails" unless the rule says otherwise.
  bool test(std::string_view label, const Expression& dice, const Need& need);

  /// How many of `throws` throws meet the need. Here and below, no throws leave no line.
  int hits(std::string_view label, int throws, const Expression& dice, const Need& need);

  /// Adds to `counts` how many of the throws `sorter` puts in each place; it sees the bare dice. `need` is only shown.
  void sort(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
            std::span<int> counts);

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

  /// Runs each `step(state)` in turn. The odds merge equal states between steps, so a step must change only `state`,
  /// and that should hold only what is read later. It needs `operator<=>`.
  template <class State, class... Steps>
  void stages(State& state, const Steps&... steps) {
    if (!enumerating_) {
      (steps(state), ...);
      return;
    }
    const auto bound = [&](const auto&... each) {
      merge(StateRef::to(state), std::array{FunctionRef<void()>(each)...});
    };
    bound([&] { steps(state); }...);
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
  virtual void merge(StateRef /*state*/, std::span<const FunctionRef<void()>> /*steps*/) {}
  virtual void take_field(std::string_view /*field*/, int& /*value*/) {}

 private:
  void read_counts(std::span<const int> counts, NameList words);
  void write_reading(std::string text);
  void write_line(Step::Kind kind, std::string text);
  void write_ruling(std::string_view name);

  bool enumerating_;
  Working* working_ = nullptr;
};

}  // namespace volley
