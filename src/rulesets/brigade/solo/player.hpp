#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/brigade/game/state.hpp"
#include "rulesets/brigade/game/tale.hpp"
#include "rulesets/brigade/solo/tactics.hpp"
#include "volley/referee/rule_set.hpp"
#include "volley/solo/simulation.hpp"
#include "volley/words/arguments.hpp"

namespace volley::brigade {

/// Plays a battle of two sides on a line of distances. It makes only the choices: each throw and each entry in the
/// books is the typed verbs' own, and it does nothing that they would refuse.
class Player {
 public:
  /// What to write down, beside the working. Any may be null.
  struct Notes {
    /// The commands that would do the same.
    std::vector<std::string>* commands = nullptr;
    /// For each unit, what it did.
    IdList<UnitId, std::vector<std::string>>* deeds = nullptr;
    /// For the battle report.
    Tale* tale = nullptr;
  };

  Player(Battle& battle, Dice& dice, Notes notes);

  /// Whatever these brigades have left to do this turn, a phase at a time.
  void play_turn(std::span<const GroupId> brigades);
  /// Until the battle is decided or the tactics' turns are up, or `goes_on()` says no after a turn. Returns how many it
  /// played.
  int play_out(FunctionRef<bool()> goes_on = {});
  /// About how many throws its units have made, without the saving throws.
  [[nodiscard]] std::int64_t throws() const { return throws_; }

 private:
  void deploy(GroupId brigade);
  void command(UnitId unit);
  void march(UnitId unit);
  void shoot(UnitId unit);
  void fight(UnitId unit);

  [[nodiscard]] std::optional<Order> choose_order(UnitId unit) const;
  /// An enemy within reach: its opposite number if it can, and one that still stands before one that runs.
  [[nodiscard]] std::optional<UnitId> choose_target(UnitId unit, Inches reach) const;
  [[nodiscard]] Inches distance(UnitId unit) const;
  [[nodiscard]] const StageTable& table(UnitId unit) const { return tables_->stages[battle_->stage_of(unit)]; }

  /// Counts an act. Calls `typed()` and `deed()` for their text only if it is wanted.
  void write(UnitId unit, FunctionRef<std::string()> typed, FunctionRef<std::string()> deed);

  Battle* battle_;
  const Tables* tables_;
  const Tactics* tactics_;
  Dice* dice_;
  Notes notes_;
  IdList<GroupId, std::vector<UnitId>> members_;
  /// Each side's units, and each unit's place among them.
  IdList<SideId, std::vector<UnitId>> sides_;
  IdList<UnitId, std::size_t> place_;
  /// The enemy's foremost depth, which holds while one brigade acts.
  Inches front_ = 0;
  std::int64_t throws_ = 0;
};

/// Refuses a game that the referee cannot play. Returns the distance typed, at which to draw up the sides afresh.
std::optional<Inches> check_clash(const Battle& battle, Arguments& args);

void simulation_words(const Rulebook& book, Vocabulary& words);
Simulation simulation(const Game& game, Arguments& args);

}  // namespace volley::brigade
