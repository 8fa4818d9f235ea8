#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rulesets/brigade/game/state.hpp"
#include "rulesets/brigade/solo/ranks.hpp"
#include "volley/solo/minutes.hpp"

namespace volley::brigade {

/// Types the referee's commands, and carries each out as its verb does. As a player would, it puts all of a brigade
/// that do the same on one line. Those that the rules no longer allow to are left out.
class Commands {
 public:
  using Units = std::span<const UnitId>;

  struct Shot {
    UnitId firer;
    UnitId target;
  };

  Commands(Battle& battle, Dice& dice, Minutes& minutes) : battle_(&battle), dice_(&dice), minutes_(&minutes) {}

  void draw_up(Inches apart);
  /// Makes a known distance of each that was only a guess.
  void settle_distances(Units units, const Ranks& enemy);
  void deploy(GroupId brigade, std::optional<Formation> formation);
  void rally(Units units);
  void order(Units units, Order order);
  void move(Units units, const Ranks& enemy);
  void fire(std::span<const Shot> shots);
  void melee(UnitId attacker, UnitId defender);
  void next();

  [[nodiscard]] bool may_rally(UnitId unit) const;
  [[nodiscard]] bool may_order(UnitId unit, Order order) const;
  [[nodiscard]] bool may_fire(UnitId unit) const;

  /// About how many throws the units have made, without the saving throws.
  [[nodiscard]] std::int64_t throws() const { return throws_; }

 private:
  /// One command. `line` is given the names of those that are `able` at first, and each has its turn to `act`.
  template <class Able, class Line, class Act>
  void in_turn(Units units, const Able& able, const Line& line, const Act& act);
  /// As many of the shots as one line can name, since the verb takes its targets in turn. Returns how many.
  std::size_t fire_line(std::span<const Shot> shots);
  [[nodiscard]] std::string names(Units units) const;
  [[nodiscard]] const StageTable& table(UnitId unit) const { return battle_->tables->stages[battle_->stage_of(unit)]; }

  Battle* battle_;
  Dice* dice_;
  Minutes* minutes_;
  std::int64_t throws_ = 0;
  // Kept only for their memory.
  std::vector<UnitId> actors_;
  std::vector<UnitId> targets_;
};

}  // namespace volley::brigade
