#pragma once

#include "rulesets/skirmish/verbs/verbs.hpp"
#include "volley/solo/minutes.hpp"

namespace volley::skirmish {

/// Types the referee's commands: each goes in the minutes as a player would give it, and then to its verb.
class Orderly {
 public:
  Orderly(Skirmish& game, Dice& dice, Minutes& minutes) : game_(&game), dice_(&dice), minutes_(&minutes) {}

  void initiative();
  void fire(const Aim& aim, const Shot& shot, const Nerve& nerve);
  void charge(const Mover& man, const Stride& stride);
  void melee(Pair pair);
  void witness(const std::vector<UnitId>& men);
  void next();

  // These are only noted, so that `send` can give one command to all who do alike.
  void advance(const Mover& man, Inches inches) { walkers_.push_back({man, inches}); }
  void drill(UnitId id, Drill action) { drills_[action].push_back(id); }
  void withdraw(GroupId squad) { leavers_.push_back(squad); }
  void send();

 private:
  struct Walker {
    Mover man;
    Inches inches = 0;
  };

  void send_walkers();
  void walk(std::span<const Mover> men, Inches inches);
  [[nodiscard]] std::string typed(UnitId id) const { return game_->units[id].typed(); }
  [[nodiscard]] std::string command_for(std::string_view verb, std::span<const UnitId> men) const;

  Skirmish* game_;
  Dice* dice_;
  Minutes* minutes_;
  std::vector<Walker> walkers_;
  /// Those of the walkers who share a command.
  std::vector<Mover> party_;
  EnumMap<Drill, std::vector<UnitId>> drills_{};
  std::vector<GroupId> leavers_;
};

}  // namespace volley::skirmish
