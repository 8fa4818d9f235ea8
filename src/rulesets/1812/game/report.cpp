#include "rulesets/1812/game/report.hpp"

#include <algorithm>

#include "volley/game/status.hpp"
#include "volley/game/story.hpp"

namespace volley::war1812 {
namespace {

using Weight = Narrative::Weight;

std::vector<std::string> full_names(const Battle& battle, std::span<const UnitId> stands) {
  std::vector<std::string> all;
  for (const UnitId id : stands) {
    all.push_back(battle.units[id].name);
  }
  return all;
}

/// "Foot-1 lies", "Foot-1 and Foot-2 lie".
std::string with_verb(const Battle& battle, std::span<const UnitId> stands, std::string_view verb) {
  return formatted("{} {}{}", listed(in_runs(full_names(battle, stands))), verb, stands.size() == 1 ? "s" : "");
}

/// The first of a side of a fight, and any that support it.
std::string with_supports(const Battle& battle, std::span<const UnitId> side) {
  const std::string& name = battle.units[side[0]].name;
  return side.size() == 1 ? name : formatted("{} (with {})", name, listed(full_names(battle, side.subspan(1))));
}

std::string_view missile_of(Weapon weapon) {
  switch (weapon) {
    case Weapon::canister:
      return " canister";
    case Weapon::shot:
      return " round shot";
    case Weapon::rocket:
      return " a rocket";
    default:
      return "";
  }
}

std::string kind_in_returns(const Stand& stand) {
  if (stand.type == Troops::command) {
    return stand.famous ? "famous general" : "general";
  }
  std::string kind(name_of(stand.type));
  if (stand.weapon != usual_weapon(stand.type)) {
    kind += stand.weapon == Armament::none ? ", unarmed" : formatted(", with {}s", name_of(stand.weapon));
  }
  return kind;
}

std::string fate_in_returns(const Stand& stand) {
  std::vector<std::string_view> parts;
  if (stand.gone()) {
    parts.push_back(stand.fate == Fate::guarding ? "guarding prisoners" : name_of(stand.fate));
  } else if (stand.unseen()) {
    parts.emplace_back(stand.place == Place::hidden ? "still hidden" : "still in reserve");
  }
  if (stand.gun && stand.gun->holder != stand.side()) {
    parts.emplace_back("gun taken");
  }
  return join(parts);
}

}  // namespace

void report_hiding(const Battle& battle, std::span<const UnitId> stands, Narrative& told) {
  told.story("{} in ambush.", with_verb(battle, stands, "lie"));
}

void report_arrivals(const Battle& battle, std::vector<UnitId> stands, Narrative& told) {
  std::erase_if(stands, [&](UnitId id) { return !battle.units[id].unseen(); });
  if (!stands.empty()) {
    told.story("{} into view.", with_verb(battle, stands, "come"));
    told.headline(Weight::slight, "{} {}", listed_briefly(full_names(battle, stands), 2),
                  stands.size() == 1 ? "appears" : "appear");
  }
}

void report_shot(const Battle& battle, const Firing& firing, const Shot& shot, const FireResult& result, bool ambush,
                 Narrative& told) {
  if (ambush) {
    told.headline(Weight::fair, "{} springs an ambush", battle.units[firing.shooters[0]].name);
  }
  // Its target may be a secret still.
  if (result.strayed) {
    told.story("A rocket from {} goes wide.", battle.units[firing.shooters[0]].name);
    return;
  }
  if (result.outcome == Effect::none && !ambush) {
    return;
  }
  const std::string& target = battle.units[firing.target].name;
  const std::string fired =
      shot.stray ? formatted("A stray rocket from {} comes down on {}", battle.units[firing.shooters[0]].name, target)
                 : formatted("{}{}{} on {} at {}\"", with_verb(battle, firing.shooters, "fire"),
                             missile_of(shot.weapon), ambush ? " from ambush" : "", target, shot.range);
  if (result.outcome == Effect::recoil) {
    told.story("{}, driving it back{}.", fired, result.gun_abandoned ? " from its gun" : "");
    told.headline(Weight::slight, "{} is driven back", target);
  } else {
    told.story("{}{}.", fired, result.outcome == Effect::none ? ", to no effect" : "");
  }
}

void report_fight(const Battle& battle, const Fight& stands, UnitId attacker, const MeleeResult& result,
                  Narrative& told) {
  const std::string& first = battle.units[stands.first()].name;
  const std::string& second = battle.units[stands.second()].name;
  const bool as_named = attacker == stands.first();
  const std::string attackers = with_supports(battle, as_named ? stands.own : stands.other);
  const std::string defenders = with_supports(battle, as_named ? stands.other : stands.own);
  const bool were_locked = battle.units[stands.first()].foe == stands.second();
  told.fight().story("{} {} {}.", attackers, were_locked ? "fights on against" : "falls on", defenders);

  const std::string& winner = result.loser == Loser::attacker ? second : first;
  const std::string& loser = result.loser == Loser::attacker ? first : second;
  if (result.outcome == Outcome::tie) {
    told.story("Neither can master the other.").headline(Weight::slight, "{} and {} come to grips", first, second);
  } else if (result.outcome == Outcome::locked) {
    told.story("{} has the worst of it, but holds.", loser).headline(Weight::slight, "{} holds on", loser);
  } else if (result.outcome == Outcome::recoil) {
    told.story("{} is thrown back.", loser).headline(Weight::fair, "{} throws back {}", winner, loser);
  }
}

Returns Battle::returns(const View& view) const {
  Returns all = {.one = "stand", .many = "stands"};
  for (const SideId army : sides.ids()) {
    for (const Stand& stand : units) {
      if (stand.side() == army && shows(stand, view)) {
        all.lines.push_back({.side = side_name(army),
                             .name = stand.name,
                             .short_name = stand.short_name,
                             .kind = kind_in_returns(stand),
                             .lost = stand.fate == Fate::destroyed || stand.fate == Fate::captured ? 1 : 0,
                             .fate = fate_in_returns(stand)});
      }
    }
  }
  return all;
}

}  // namespace volley::war1812
