// What may be done now. Nothing that is listed for the players hangs on an unseen stand.

#include "rulesets/1812/game/due.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/1812/game/fire.hpp"
#include "rulesets/1812/game/objections.hpp"

namespace volley::war1812 {
namespace {

std::string melee_command(const Battle& battle, UnitId one, UnitId other) {
  // Only the umpire can have set friends fighting.
  return formatted("melee {} {}{}", battle.units[one].typed(), battle.units[other].typed(),
                   battle.are_enemies(one, other) ? "" : " --force");
}

/// The stands that must still fight this turn, with one of each locked pair.
std::vector<UnitId> stands_to_fight(const Battle& battle) {
  return battle.units_where(
      [&](UnitId id) { return battle.owes_a_fight(id) && battle.units[id].foe.value_or(id) >= id; });
}

std::vector<UnitId> enemies_in_view(const Battle& battle, UnitId id) {
  return battle.units_where([&](UnitId each) { return battle.are_enemies(id, each) && battle.units[each].in_view(); });
}

std::vector<Due> fights_due(const Battle& battle) {
  constexpr std::string_view heading = "Hand to hand is still to be fought this turn";
  std::vector<Due> all;
  bool enemies_offered = false;
  for (const UnitId id : stands_to_fight(battle)) {
    const Stand& stand = battle.units[id];
    if (stand.foe) {
      const std::string pair = formatted("{} with {}", stand.name, battle.units[*stand.foe].name);
      all.push_back({melee_command(battle, id, *stand.foe), true, heading, pair});
      all.back().usual = battle.are_enemies(id, *stand.foe);
      continue;
    }
    // Only the players know which enemy it touches. To keep the list short, only the first stand is offered each.
    const std::string who = stand.name + " (in contact)";
    if (!std::exchange(enemies_offered, true) && !against_absent(stand)) {
      for (const UnitId enemy : enemies_in_view(battle, id)) {
        if (!battle.units[enemy].foe && !battle.units[enemy].turn.fought) {
          all.push_back({melee_command(battle, id, enemy), true, heading, who});
        }
      }
    }
    all.push_back({formatted("set {} contact=no", stand.typed()), true, heading, who});
  }
  return all;
}

std::vector<Due> choices_due(const Battle& battle, UnitId cornered) {
  std::vector<Due> all = {{"choose destroyed", true}, {"choose last-stand", true}};
  for (const UnitId guard : enemies_in_view(battle, cornered)) {
    if (!against_locked(battle, guard)) {
      all.push_back({"choose surrender " + battle.units[guard].typed(), true});
    }
  }
  for (Due& each : all) {
    each.answers = true;
  }
  return all;
}

std::vector<Due> last_stand_due(const Battle& battle, UnitId id) {
  const Stand& stand = battle.units[id];
  std::vector<Due> all;
  if (stand.foe) {
    all.push_back({melee_command(battle, id, *stand.foe), true});
    if (battle.units[*stand.foe].turn.may_fall_back) {
      all.push_back({"fall-back " + battle.units[*stand.foe].typed(), true});
    }
    all[0].usual = all.size() == 1;
    return all;
  }
  for (const UnitId enemy : enemies_in_view(battle, id)) {
    if (stand.in_view() && !against_last_stand(battle, enemy, id)) {
      all.push_back({melee_command(battle, id, enemy), true});
    }
  }
  if (all.empty()) {
    all.push_back({formatted("set {} plight=none", stand.typed()), true});
  }
  return all;
}

/// Whether it serves the gun of an unseen stand. What that gun is, and whether it is limbered, are secrets too.
bool serves_unseen_gun(const Battle& battle, UnitId id, const View& view) {
  const std::optional<UnitId> served = battle.gun_served_by(id);
  return served && !battle.shows(battle.units[*served], view);
}

/// At its last target, if the range is known.
void add_shot(const Battle& battle, UnitId id, const View& view, std::vector<Due>& all) {
  const Stand& stand = battle.units[id];
  const std::string* last = battle.sightings.target_of(stand.name);
  const std::optional<Inches> range = last != nullptr ? battle.sightings.range(stand.name, *last) : std::nullopt;
  if (!range || against_range(battle, *range) || against_shooting_now(battle, stand) || against_second_shot(stand) ||
      serves_unseen_gun(battle, id, view) || against_weapon(battle, id)) {
    return;
  }
  const auto target = std::ranges::find(battle.units, *last, &Stand::name);
  const std::optional<Weapon> weapon = weapon_of(battle, id, *range);
  if (target != battle.units.end() && target->in_view() && target->side() != stand.side() && weapon &&
      battle.book().get<FireTables>().bands[*weapon].reaches(*range)) {
    all.push_back({formatted("fire {} {}", stand.typed(), target->typed())});
  }
}

void add_moves(const Battle& battle, UnitId id, const View& view, std::vector<Due>& all) {
  const Stand& stand = battle.units[id];
  if (serves_unseen_gun(battle, id, view) || against_action(battle, id) || against_locked(battle, id) ||
      against_second_move(stand)) {
    return;
  }
  all.push_back({formatted("move {}{}", stand.typed(), against_unlimbered(battle, id) ? " limber" : "")});
  const bool abandoned = stand.gun && !battle.crew_of(*stand.gun, view) && stand.gun->holder == stand.side();
  if (abandoned && !battle.gun_served_by(id) && !against_absent(stand)) {
    all.push_back({"crew " + stand.typed()});
  }
}

void add_acts(const Battle& battle, UnitId id, const View& view, std::vector<Due>& all) {
  const Stand& stand = battle.units[id];
  const auto add = [&](bool allowed, std::string_view verb) {
    if (allowed) {
      all.push_back({formatted("{} {}", verb, stand.typed())});
    }
  };
  add(battle.phase == Phase::setup && stand.side() != battle.attacker && stand.in_view(), "hide");
  add(stand.place == Place::hidden, "reveal");
  add(stand.turn.may_fall_back, "fall-back");
  add((stand.turn.may_break_through || stand.turn.may_pursue) && stand.in_view() && !stand.foe, "breakthrough");
  add_moves(battle, id, view, all);
  add_shot(battle, id, view, all);
}

}  // namespace

Objection against_ending_turn(const Battle& battle) {
  Objection objection = what_is_awaited(fights_due(battle));
  if (!objection || battle.phase == Phase::setup) {
    return {};
  }
  const Stand& first = battle.units[stands_to_fight(battle)[0]];
  objection.cure = formatted(R"(Type {}"melee {} {}".)", battle.phase == Phase::melee ? "" : R"("next melee", then )",
                             first.short_name, first.foe ? battle.units[*first.foe].short_name : "ENEMY");
  if (!first.foe) {
    objection.cure += formatted(R"( If it touches no enemy now, type "set {} contact=no".)", first.short_name);
  }
  return objection;
}

std::vector<Due> Battle::due(const View& view) const {
  if (ended) {
    return {};
  }
  if (const std::optional<UnitId> id = first_in(Plight::cornered)) {
    return choices_due(*this, *id);
  }
  if (const std::optional<UnitId> id = first_in(Plight::last_stand)) {
    return last_stand_due(*this, *id);
  }
  std::vector<Due> all = phase == Phase::melee ? fights_due(*this) : std::vector<Due>();
  const bool waits = !all.empty();
  if (moving() && !actions) {
    all.push_back({"orders"});
  }
  for (const UnitId id : units.ids()) {
    if (units[id].fighting() && shows(units[id], view) && !is_referees(side_of(id))) {
      add_acts(*this, id, view, all);
    }
  }
  if (!waits) {
    all.push_back({.command = "next", .usual = true});
  }
  return all;
}

}  // namespace volley::war1812
