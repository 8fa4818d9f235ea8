// How a unit's choice becomes commands.
#pragma once

#include "rulesets/retreat/solo/clerk.hpp"
#include "rulesets/retreat/solo/lookout.hpp"

namespace volley::retreat {

class Acts {
 public:
  Acts(const Sitting& sitting, const Sides& sides, const Lookout& lookout, Clerk& clerk)
      : game_(&static_cast<Campaign&>(sitting.game)),
        briefing_(&sitting.briefing),
        sides_(&sides),
        lookout_(&lookout),
        clerk_(&clerk) {}

  /// A charge is a move, and its melee too if it arrives.
  Done pursue(Unit& unit, const Intent& intent);
  /// Fights the melee of a charge that has arrived, unless the player has to say whether to fire on it.
  void go_in(Unit& attacker, Unit& defender);

 private:
  Done shoot(Unit& unit, Unit& foe);
  Done make_ready(Unit& unit);
  Done charge(Unit& unit, Unit& foe);
  Done advance(Unit& unit, const Unit& foe, Inches inches);
  Done rally(Unit& unit);
  Done run(Unit& unit);
  /// The defender gives closing fire if it can, unless it is the referee's and the doctrine is against that.
  void fight(Unit& attacker, Unit& defender);
  Done withdraw(Unit& unit);

  Campaign* game_;
  const Briefing* briefing_;
  const Sides* sides_;
  const Lookout* lookout_;
  Clerk* clerk_;
  const TacticsTables* tactics_ = &game_->tables<TacticsTables>();
  int close_ = game_->tables<FightTables>().close;
};

}  // namespace volley::retreat
