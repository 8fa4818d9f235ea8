#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/brigade/battle.hpp"
#include "rulesets/brigade/tactics.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::brigade {

/// Plays a battle of two sides on a line of distances. It makes only the choices: each throw and each entry in the
/// books is the typed verbs' own, and it does nothing that they would refuse.
class Clash {
 public:
  /// What to write down, beside the working. Either may be null.
  struct Notes {
    /// The commands that would do the same.
    std::vector<std::string>* commands = nullptr;
    /// For each unit, what it did.
    std::vector<std::vector<std::string>>* deeds = nullptr;
  };

  Clash(Battle& battle, Dice& dice, Notes notes);

  /// Whatever these brigades have left to do this turn, a phase at a time.
  void play_turn(std::span<const int> brigades);
  /// Until the battle is decided or the tactics' turns are up, or `goes_on()` says no after a turn. Returns how many it
  /// played.
  int play_out(FunctionRef<bool()> goes_on = {});
  /// About how many throws its units have made, without the saving throws.
  [[nodiscard]] std::int64_t throws() const { return throws_; }

 private:
  void deploy(int brigade);
  void command(int unit);
  void march(int unit);
  void shoot(int unit);
  void fight(int unit);

  [[nodiscard]] std::optional<Order> choose_order(int unit) const;
  /// An enemy within reach: its opposite number if it can, and one that still stands before one that runs.
  [[nodiscard]] std::optional<int> choose_target(int unit, Inches reach) const;
  [[nodiscard]] Inches distance(int unit) const;
  [[nodiscard]] const StageTable& table(int unit) const { return tables_->stages[battle_->stage_of(unit)]; }

  /// Counts an act. Calls `typed()` and `deed()` for their text only if it is wanted.
  void write(int unit, FunctionRef<std::string()> typed, FunctionRef<std::string()> deed);

  Battle* battle_;
  const Tables* tables_;
  const Tactics* tactics_;
  Dice* dice_;
  Notes notes_;
  std::vector<std::vector<int>> members_;
  /// Each side's units, and each unit's place among them.
  std::array<std::vector<int>, 2> sides_;
  std::vector<int> place_;
  /// The enemy's foremost depth, which holds while one brigade acts.
  Inches front_ = 0;
  std::int64_t throws_ = 0;
};

extern const Verb auto_verb;
void simulation_words(const Rulebook& book, Vocabulary& words);
Simulation simulation(const Game& game, Arguments& args);

}  // namespace volley::brigade
