#include "rulesets/retreat/solo/acts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/objections.hpp"

namespace volley::retreat {

Done Acts::pursue(Unit& unit, const Intent& intent) {
  Unit& foe = game_->units[intent.foe];
  switch (intent.aim) {
    case Intent::Aim::fire:
      return shoot(unit, foe);
    case Intent::Aim::make_ready:
      return make_ready(unit);
    case Intent::Aim::charge:
      return charge(unit, foe);
    case Intent::Aim::advance:
      return advance(unit, foe, intent.inches);
    case Intent::Aim::rally:
      return rally(unit);
    case Intent::Aim::run:
      return run(unit);
    case Intent::Aim::withdraw:
      return withdraw(unit);
    default:
      return Done::cannot;
  }
}

void Acts::go_in(Unit& attacker, Unit& defender) {
  const bool is_players = game_->handover && !briefing_->holds(defender.side());
  if (is_players && !would_surrender(*game_, attacker) && charge_of(*game_, attacker, defender).closing_fire) {
    attacker.action->charging = game_->id_of(defender);
  } else {
    fight(attacker, defender);
  }
}

void Acts::fight(Unit& attacker, Unit& defender) {
  const bool is_held = briefing_->holds(defender.side(), game_->id_of(defender)) || game_->is_referees(defender.side());
  clerk_->melee(attacker, defender, is_held && !tactics_->doctrine.follows(Practice::closing_fire));
}

Done Acts::shoot(Unit& unit, Unit& foe) {
  const int range = gap_between(unit, foe);
  const Weapon weapon = lookout_->weapon_for(unit, range);
  if (foe.action->contact || why_not_fire(*game_, unit, weapon)) {
    return Done::cannot;
  }
  if (weapon != Weapon::canister) {
    clerk_->fire(unit, weapon, std::array{&foe});
    return Done::acted;
  }
  // Canister takes in the foe's neighbours, up to as many men as it usually covers.
  Sides::Units targets = {&foe};
  int room = game_->tables<FireTables>().usual_men[weapon] - foe.body.men.size();
  for (Unit* other : sides_->foes_of(unit)) {
    if (other != &foe && other->body.men.size() <= room && gap_between(unit, *other) == range && other->steady() &&
        !other->officer() && !other->action->contact) {
      targets.push_back(other);
      room -= other->body.men.size();
    }
  }
  clerk_->fire(unit, weapon, targets);
  return Done::acted;
}

Done Acts::make_ready(Unit& unit) {
  if (unit.action->loading == 0) {
    return Done::nothing_needed;
  }
  clerk_->load(unit);
  return Done::acted;
}

Done Acts::charge(Unit& unit, Unit& foe) {
  if (unit.action->contact) {
    clerk_->melee(unit, foe);
    return Done::acted;
  }
  if (!unit.body.men.any_fit() || why_not_move(unit)) {
    return Done::cannot;
  }
  clerk_->move_on(unit, foe, gap_between(unit, foe));
  if (gap_between(unit, foe) <= close_) {
    go_in(unit, foe);
  }
  return Done::acted;
}

Done Acts::advance(Unit& unit, const Unit& foe, Inches inches) {
  // Any nearer would be a charge.
  const int most = std::min(static_cast<int>(std::ceil(inches)), gap_between(unit, foe) - close_ - 1);
  if (most <= 0 || !unit.body.men.any_fit() || why_not_move(unit)) {
    return Done::cannot;
  }
  clerk_->move_on(unit, foe, most);
  return Done::acted;
}

Done Acts::rally(Unit& unit) {
  const auto shelters = [&](const Unit* other) {
    return other->steady() && (other->officer() || lead_of(*other) > lead_of(unit));
  };
  if (unit.action->moves > 0 || std::ranges::none_of(sides_->friends_of(unit), shelters)) {
    return Done::cannot;
  }
  clerk_->rally(unit);
  return Done::acted;
}

Done Acts::run(Unit& unit) {
  if (unit.action->moves > 0 || why_not_move(unit)) {
    return Done::nothing_needed;
  }
  clerk_->move_back(unit);
  const Unit* foe = sides_->nearest_foe(unit);
  if (foe != nullptr && gap_between(unit, *foe) >= tactics_->out_of_sight) {
    clerk_->flee(std::array{&unit});
  }
  return Done::acted;
}

/// French who fled would be lost to the column, so they only fall back. Russians of one kind leave together.
Done Acts::withdraw(Unit& unit) {
  if (unit.french() && unit.routing()) {
    return Done::cannot;
  }
  if (unit.french()) {
    if (why_not_move(unit)) {
      return Done::nothing_needed;
    }
    clerk_->move_back(unit);
    return Done::acted;
  }
  Sides::Units leavers;
  for (Unit* other : sides_->russians()) {
    if (other->troops == unit.troops && other->present() && briefing_->holds(second_side, game_->id_of(*other))) {
      leavers.push_back(other);
    }
  }
  clerk_->flee(leavers);
  return Done::acted;
}

}  // namespace volley::retreat
