#include "rulesets/retreat/solo/lookout.hpp"

#include <algorithm>
#include <cmath>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/objections.hpp"

namespace volley::retreat {

Lookout::Lookout(const Campaign& game, const Sides& sides) : game_(&game), sides_(&sides) {
  for (const Weapon weapon : all_of<Weapon>) {
    // The referee's distances are whole inches.
    const Reach& last = fire_->bands[weapon].bands.back().reach;
    farthest_[weapon] = last.under ? std::ceil(last.to) - 1 : last.to;
  }
}

Sight Lookout::look(const Unit& unit) const {
  Sight sight = {.habits = habits_of(unit)};
  if (unit.steady() && unit.action->contact) {
    // With no gap and nothing to fire, any troops fight on.
    sight.foe = unit.action->contact;
    return sight;
  }
  const Unit* foe = sides_->nearest_foe(unit);
  if (foe == nullptr) {
    return sight;
  }
  sight.foe = game_->id_of(*foe);
  sight.gap = gap_between(unit, *foe);
  sight.reach = reach(unit);
  sight.is_gun = unit.kit.is_gun();
  sight.unloaded = unit.action->loading > 0;
  sight.shaken = sight.routing = unit.routing();
  const Fight& fight = *game_->fight;
  sight.turn = fight.turn;
  sight.must_attack = fight.attacked && !unit.french();
  sight.is_attacked = fight.attacked && unit.french();
  sight.foe_would_surrender = would_surrender(*game_, unit);
  // This is slow to find out, so it is left out where it could change nothing.
  const bool is_in_range = sight.reach > 0 && sight.gap <= std::min(sight.reach, sight.habits.fires_within);
  const bool matters =
      !fight.attacked && sight.habits.advances && !is_in_range && tactics_->doctrine.waits_for_gun(fight.turn);
  sight.gun_has_free_shot = matters && unit.french() && !threatens(*foe, unit) && gun_has_free_shot();
  return sight;
}

std::vector<UnitId> Lookout::targets(const Unit& unit, Intent::Aim aim, std::size_t most) const {
  if (unit.action->contact) {
    return {};
  }
  if (aim == Intent::Aim::fire) {
    const bool can_fire = !why_not_fire(*game_, unit, usual_weapon(*game_, unit));
    return can_fire ? sides_->open_foes(unit, reach(unit), most) : std::vector<UnitId>();
  }
  const Move move = move_of(unit);
  const auto longest = static_cast<Inches>(game_->tables<MoveTables>().dice[move.gait].highest());
  return sides_->open_foes(unit, game_->tables<FightTables>().close + (move.half ? std::ceil(longest / 2) : longest),
                           most);
}

Weapon Lookout::weapon_for(const Unit& unit, int gap) const {
  const Weapon usual = usual_weapon(*game_, unit);
  if (usual != Weapon::canister) {
    return usual;
  }
  const bool prefers_ball = gap > tactics_->ball_beyond && has_ammunition(*game_, unit, Weapon::ball) &&
                            fire_->bands[Weapon::ball].reaches(gap);
  return prefers_ball || !fire_->bands[usual].reaches(gap) ? Weapon::ball : usual;
}

Toll Lookout::toll_of(SideId side) const {
  Toll toll;
  for (const Unit* unit : sides_->of(side)) {
    const int own = unit->body.men.size() + unit->body.killed;
    const int down = unit->down();
    toll.all += own;
    toll.lost += unit->action->heart == Heart::surrendered ? own : down;
    toll.fled += unit->action->heart == Heart::fled ? own - down : 0;
  }
  return toll;
}

const Habits& Lookout::habits_of(const Unit& unit) const {
  return unit.french() && unit.kit.is_gun() ? tactics_->french_gun : tactics_->habits[unit.troops];
}

Inches Lookout::carry(const Unit& unit) const {
  const bool has_ball = unit.kit.is_gun() && has_ammunition(*game_, unit, Weapon::ball);
  const Weapon weapon = usual_weapon(*game_, unit);
  if (!has_ammunition(*game_, unit, weapon) || !unit.body.men.any_able()) {
    return 0;
  }
  return has_ball ? std::max(farthest_[weapon], farthest_[Weapon::ball]) : farthest_[weapon];
}

Inches Lookout::reach(const Unit& unit) const {
  return unit.kit.is_gun() ? std::min(carry(unit), habits_of(unit).fires_within) : carry(unit);
}

bool Lookout::threatens(const Unit& russian, const Unit& french) const {
  return russian.steady() && (habits_of(russian).advances || gap_between(russian, french) <= carry(russian));
}

bool Lookout::gun_has_free_shot() const {
  const auto has_target = [&](const Unit* gun) {
    const Unit* foe = gun->kit.is_gun() && gun->steady() ? sides_->nearest_foe(*gun) : nullptr;
    return foe != nullptr && gap_between(*gun, *foe) <= reach(*gun);
  };
  const Unit* front = std::ranges::any_of(sides_->french(), has_target) ? foremost(*game_, true) : nullptr;
  return front != nullptr &&
         std::ranges::none_of(sides_->russians(), [&](const Unit* each) { return threatens(*each, *front); });
}

}  // namespace volley::retreat
