#include "rulesets/1812/solo/shots.hpp"

#include <algorithm>
#include <limits>

#include "rulesets/1812/game/fire.hpp"

namespace volley::war1812 {
namespace {

std::vector<UnitId> with_supports_in_fire(const Post& post, UnitId id, UnitId foe) {
  const Battle& battle = post.battle;
  std::vector<UnitId> shooters;
  shooters.reserve(post.doctrine.supports + 1);
  shooters.push_back(id);
  if (battle.gun_served_by(id) || battle.units[id].unseen()) {
    return shooters;
  }
  while (post.doctrine.has_room(static_cast<int>(shooters.size()) - 1)) {
    const std::optional<UnitId> next = post.beside(shooters.back(), 1);
    if (!next || battle.gun_served_by(*next) || !may_shoot(post, *next) || !can_hit(post, *next, foe)) {
      break;
    }
    shooters.push_back(*next);
  }
  return shooters;
}

}  // namespace

Inches reach_of(const Battle& battle, UnitId id) {
  constexpr Inches any = std::numeric_limits<Inches>::max();
  std::optional<Weapon> weapon = weapon_of(battle, id, any);
  if (!weapon && battle.units[id].has_left_its_gun()) {
    weapon = battle.units[id].weapon == Armament::rocket ? Weapon::rocket : Weapon::shot;
  }
  if (!weapon) {
    return 0;
  }
  const Inches farthest = battle.book().get<FireTables>().bands[*weapon].bands.back().reach.to;
  const std::optional<int> visibility = battle.visibility();
  return std::min(farthest, visibility ? *visibility : any);
}

bool may_shoot(const Post& post, UnitId id) {
  const Stand& stand = post.battle.units[id];
  if (!post.holds(id) || stand.gone() || stand.place == Place::reserve || stand.turn.fired || stand.foe ||
      stand.turn.against) {
    return false;
  }
  const std::optional<UnitId> served = post.battle.gun_served_by(id);
  return served ? !post.battle.units[*served].gun->limbered : !stand.gun && stand.weapon != Armament::none;
}

bool can_hit(const Post& post, UnitId id, UnitId foe) {
  const Battle& battle = post.battle;
  const Inches range = post.line.gap(id, foe);
  const std::optional<Weapon> weapon = weapon_of(battle, id, range);
  const std::optional<int> visibility = battle.visibility();
  return weapon && battle.book().get<FireTables>().bands[*weapon].reaches(range) &&
         (!visibility || range <= *visibility);
}

void shoot(Post& post, UnitId id, UnitId foe) {
  Battle& battle = post.battle;
  const Firing firing = {with_supports_in_fire(post, id, foe), foe};
  const Inches range = post.line.gap(id, foe);
  Narrative& told = post.minutes.type([&] {
    return formatted("fire {}{} {} {}", post.names(firing.shooters), firing.shooters.size() > 1 ? " vs" : "",
                     post.name(foe), range);
  });
  const Shot shot = shot_of(battle, firing, *weapon_of(battle, id, range), range);
  mark_shot(battle, firing, shot, fire(battle.book(), shot, post.dice), post.dice, told);
}

}  // namespace volley::war1812
