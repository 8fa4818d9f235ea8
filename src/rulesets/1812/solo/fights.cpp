#include "rulesets/1812/solo/fights.hpp"

#include <algorithm>

#include "rulesets/1812/game/aftermath.hpp"
#include "rulesets/1812/game/melee.hpp"
#include "rulesets/1812/game/objections.hpp"

namespace volley::war1812 {
namespace {

/// The stand, then its friends who charged the same enemy, then any neighbour that has no fight of its own.
std::vector<UnitId> with_supports_in_melee(const Post& post, UnitId id, UnitId foe) {
  const Battle& battle = post.battle;
  std::vector<UnitId> side = {id};
  const auto add = [&](UnitId support) {
    if (post.doctrine.has_room(static_cast<int>(side.size()) - 1) && std::ranges::count(side, support) == 0) {
      side.push_back(support);
    }
  };
  if (post.chargers[foe] > 0) {
    for (const UnitId other : battle.units.ids()) {
      if (battle.units[other].turn.against == foe && post.is_free(other)) {
        add(other);
      }
    }
  }
  for (const int step : {-1, 1}) {
    const std::optional<UnitId> next = post.beside(id, step);
    if (next && !post.is_engaged(*next) && !battle.units[*next].turn.fought) {
      add(*next);
    }
  }
  return side;
}

void consider_falling_back(Post& post, UnitId id) {
  Battle& battle = post.battle;
  const Stand& stand = battle.units[id];
  if (!stand.turn.may_fall_back || !stand.foe || !post.holds(id)) {
    return;
  }
  const Tie tie = {.figures = battle.figures(id),
                   .enemy_figures = battle.figures(*stand.foe),
                   .against_last_stand = battle.units[*stand.foe].plight == Plight::last_stand};
  if (post.doctrine.falls_back(tie, post.briefing.of(stand.side()).stance)) {
    fall_back(battle, id, post.minutes.type([&] { return "fall-back " + post.name(id); }));
  }
}

/// What the verb would have hinted to the player, had he typed it.
void offer_choices(Post& post, UnitId id) {
  const Stand& stand = post.battle.units[id];
  if (post.holds(id)) {
    return;
  }
  if (stand.turn.may_fall_back) {
    post.minutes.aside().hint(R"({} may leave the fight: type "fall-back {}".)", stand.name, post.name(id));
  } else if (stand.turn.may_break_through || stand.turn.may_pursue) {
    post.minutes.aside().hint(R"({} may follow up: type "breakthrough {}".)", stand.name, post.name(id));
  }
}

/// The stand that beat it, or else the nearest.
std::optional<UnitId> enemy_for_last_stand(const Post& post, UnitId id, std::optional<UnitId> beaten_by) {
  const Battle& battle = post.battle;
  const auto suits = [&](UnitId enemy) {
    return battle.units[enemy].in_view() && battle.are_enemies(id, enemy) && !against_last_stand(battle, enemy, id);
  };
  return beaten_by && suits(*beaten_by) ? beaten_by : post.fronts.facing(id, suits);
}

/// It never surrenders, which is the same loss counted double.
void choose_for(Post& post, UnitId id) {
  Battle& battle = post.battle;
  const std::optional<UnitId> enemy = enemy_for_last_stand(post, id, battle.units[id].defeat.value_or(Defeat{}).by);
  if (!enemy || !post.doctrine.follows(Practice::last_stand)) {
    give_up(battle, id, post.dice, post.minutes.type([] { return "choose destroyed"; }));
    return;
  }
  make_last_stand(battle, id, post.dice, post.minutes.type([] { return "choose last-stand"; }));
  if (!battle.first_in(Plight::cornered)) {
    fight_with(post, id, *enemy);
  }
}

/// Says whether it did anything.
bool go_on_with_last_stand(Post& post, UnitId id) {
  Stand& stand = post.battle.units[id];
  if (stand.foe && post.battle.units[*stand.foe].turn.may_fall_back) {
    consider_falling_back(post, *stand.foe);
    return !stand.foe;
  }
  if (!post.holds(id)) {
    return false;
  }
  const std::optional<UnitId> enemy = stand.foe ? stand.foe : enemy_for_last_stand(post, id, std::nullopt);
  // Two last stands that can no longer beat each other would tie for ever.
  if (enemy && stand.ties < limits::figures) {
    fight_with(post, id, *enemy);
  } else {
    post.minutes.type([&] { return formatted("set {} plight=none", post.name(id)); });
    stand.plight = Plight::none;
  }
  return true;
}

void fight_contact(Post& post, UnitId id) {
  Stand& stand = post.battle.units[id];
  const auto is_open = [&](UnitId foe) { return post.is_free(foe) && !post.battle.units[foe].turn.fought; };
  // If the player moved it, it is taken to touch the nearest.
  const std::optional<UnitId> foe = stand.turn.against ? stand.turn.against : post.fronts.facing(id, is_open);
  if (foe && is_open(*foe)) {
    fight_with(post, id, *foe);
    return;
  }
  stand.turn.against.reset();
  if (stand.turn.contact) {
    post.minutes.type([&] { return formatted("set {} contact=no", post.name(id)); })
        .routine("{} has nobody left to fight.", stand.name);
    stand.turn.contact = false;
  }
}

}  // namespace

bool settle_plights(Post& post) {
  const Battle& battle = post.battle;
  while (!battle.ended) {
    if (const std::optional<UnitId> cornered = battle.first_in(Plight::cornered)) {
      if (!post.holds(*cornered)) {
        return false;
      }
      choose_for(post, *cornered);
    } else if (const std::optional<UnitId> last = battle.first_in(Plight::last_stand)) {
      if (!go_on_with_last_stand(post, *last)) {
        return false;
      }
    } else {
      for (const UnitId id : battle.units.ids()) {
        consider_falling_back(post, id);
      }
      return true;
    }
  }
  return false;
}

void fight_all(Post& post) {
  const Battle& battle = post.battle;
  for (const UnitId id : battle.units.ids()) {
    const Stand& stand = battle.units[id];
    if (!stand.in_view() || !post.holds(id)) {
      continue;
    }
    if (stand.foe) {
      const bool is_players = !post.holds(*stand.foe) && battle.units[*stand.foe].attacking;
      if (battle.owes_a_fight(id) && !is_players) {
        fight_with(post, id, *stand.foe);
      }
    } else if (!stand.turn.fought && (stand.turn.against || stand.turn.contact)) {
      fight_contact(post, id);
    }
  }
}

void fight_with(Post& post, UnitId id, UnitId foe) {
  Battle& battle = post.battle;
  const Fight stands = {with_supports_in_melee(post, id, foe), with_supports_in_melee(post, foe, id)};
  Narrative& told =
      post.minutes.type([&] { return formatted("melee {} vs {}", post.names(stands.own), post.names(stands.other)); });
  Melee melee = melee_of(battle, stands);
  add_ground(battle, stands, melee);
  mark_fight(battle, stands, melee, fight(battle.book(), melee, post.dice), post.dice, told);
  consider_falling_back(post, id);
  consider_falling_back(post, foe);
  offer_choices(post, foe);
}

}  // namespace volley::war1812
