#pragma once

#include <memory>
#include <string>
#include <vector>

#include "volley/core/refusal.hpp"
#include "volley/dice/generator.hpp"
#include "volley/dice/typed_faces.hpp"
#include "volley/odds/odds.hpp"
#include "volley/referee/referee.hpp"

namespace volley {

/// Odds were asked of a command that has none to give.
struct NoOdds : Refusal {
  explicit NoOdds(const std::string& message) : Refusal(Exit::bad_input, message) {}
};

/// A command that is tried again and again from the same position, and changes nothing.
class WhatIf {
 public:
  /// Refuses what the command itself would be refused for, but that it is not the time. `game` may be null.
  WhatIf(Referee& referee, const Verb& verb, std::vector<std::string> words, Circumstances circumstances,
         const Game* game);

  /// For its heading, remarks, stakes, fields and exact odds. It is not to be resolved.
  [[nodiscard]] const Action& action() const { return action_; }
  /// Whether it would change the game, were it typed in earnest.
  [[nodiscard]] bool plays() const { return plays_; }
  /// Whether it has a rule that the odds can follow.
  [[nodiscard]] bool is_exact() const { return action_.chances && !action_.needs_game; }
  /// Whether each trial of a tally needs a game of its own.
  [[nodiscard]] bool plays_on_copies() const { return plays_ && (!action_.chances || action_.needs_game); }

  /// One whole result. A command with no fields of its own is given those of how the game then stands.
  void roll(Dice& dice, Verdict& verdict) const {
    if (plays_) {
      play_on_copy(dice, verdict);
    } else {
      action_.resolve(dice, verdict);
    }
  }

  /// How often each value comes in so many trials. `groups` are places among the fields, as from `spread_fields`.
  /// `goes_on(dice thrown so far)` is asked before each trial, and may end them early.
  [[nodiscard]] std::vector<Spread> tally(std::span<const std::vector<std::size_t>> groups, std::int64_t times,
                                          Generator& generator, TypedFaces typed,
                                          FunctionRef<bool(std::int64_t)> goes_on) const;

 private:
  [[nodiscard]] Action prepare(Game* game) const;
  void play_on_copy(Dice& dice, Verdict& verdict) const;
  void add_standing(const Game& game, Record& record) const;

  Referee* referee_;
  const Verb* verb_;
  std::vector<std::string> words_;
  Circumstances circumstances_;
  std::unique_ptr<Game> start_;
  Action action_;
  bool plays_ = false;
  bool has_own_fields_ = true;
  /// The names of the fields that stand in for its own.
  std::vector<std::string> measures_;
};

}  // namespace volley
