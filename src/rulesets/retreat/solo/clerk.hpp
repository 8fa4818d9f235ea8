// The referee's commands in a fight.
#pragma once

#include <span>

#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/solo/sides.hpp"
#include "volley/solo/staff.hpp"

namespace volley::retreat {

/// Enters each command in the minutes as a player would type it, and carries it out as its verb does. The caller has
/// made sure that the rules allow it.
class Clerk {
 public:
  explicit Clerk(const Sitting& sitting)
      : game_(&static_cast<Campaign&>(sitting.game)), dice_(&sitting.dice), minutes_(&sitting.minutes) {}

  /// Only a gun has several targets, which are all at one range.
  void fire(Unit& firer, Weapon weapon, std::span<Unit* const> targets);
  void load(Unit& unit);
  /// As far as the dice allow, but no more than `most` inches.
  void move_on(Unit& unit, const Unit& foe, int most);
  /// A rout, or a step back.
  void move_back(Unit& unit);
  void melee(Unit& attacker, Unit& defender, bool holds_fire = false);
  void rally(Unit& unit);
  void attach(Unit& officer, Unit& unit);
  void flee(std::span<Unit* const> units);
  void next();
  /// The screen gets its words in full.
  void end();

  /// How many of its commands may have changed who stands, or how many are lost.
  [[nodiscard]] int upsets() const { return upsets_; }

 private:
  Scene type(FunctionRef<std::string()> command) { return {*game_, *dice_, &minutes_->type(command)}; }
  Scene type_upset(FunctionRef<std::string()> command) {
    ++upsets_;
    return type(command);
  }

  Campaign* game_;
  Dice* dice_;
  Minutes* minutes_;
  int upsets_ = 0;
};

}  // namespace volley::retreat
