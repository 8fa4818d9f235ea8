#include "rulesets/1812/game/telling.hpp"

#include <algorithm>

#include "volley/game/status.hpp"
#include "volley/game/story.hpp"
#include "volley/words/naming.hpp"

namespace volley::war1812 {
namespace {

std::string ending(const Battle& battle) {
  const std::optional<SideId> winner = battle.winner();
  if (!winner) {
    return "A draw: both armies are broken.";
  }
  return formatted("Victory for {}: the enemy breaks with {}.", battle.side_name(*winner),
                   counted(battle.morale(opponent_of(*winner)).losses, "loss", "losses"));
}

Awaited awaited_in_step(const Battle& battle) {
  if (battle.phase == Phase::setup) {
    return {formatted("{} to attack; {} to defend.", battle.side_name(battle.attacker),
                      battle.side_name(opponent_of(battle.attacker))),
            R"(The defender may "hide" stands. Deploy, then type "next".)"};
  }
  if (battle.phase == Phase::melee && battle.any_broken()) {
    return {"Hand to hand is simultaneous, so the step is fought out." + locked_pairs(battle),
            R"(Fight any that is left, then "next" ends the game.)"};
  }
  if (battle.phase == Phase::melee) {
    return {"Hand to hand." + locked_pairs(battle), R"(Type "melee NAME ENEMY", then "next".)"};
  }
  const std::string& army = battle.side_name(battle.acting());
  if (battle.shooting()) {
    const std::string within = battle.visibility() ? formatted(", within {}\"", *battle.visibility()) : "";
    return {formatted("{} to shoot{}.", army, within), R"(Type "fire NAME TARGET RANGE", then "next".)"};
  }
  if (!battle.actions) {
    return {army + " to move.", R"(Throw for their actions with "orders".)"};
  }
  if (battle.actions == 0) {
    return {army + ": no actions left.", R"(Type "next".)"};
  }
  return {formatted("{} to move, with {}.", army, counted(*battle.actions, "action")),
          R"(Type "move NAME", then "next".)"};
}

}  // namespace

Awaited awaited(const Battle& battle) {
  if (battle.ended) {
    return {ending(battle)};
  }
  if (const std::optional<UnitId> id = battle.first_in(Plight::cornered)) {
    return {battle.units[*id].name + " cannot recoil.", R"(Type "choose" and destroyed, last-stand or surrender.)"};
  }
  if (const std::optional<UnitId> id = battle.first_in(Plight::last_stand)) {
    const Stand& stand = battle.units[*id];
    return {stand.name + " is making a last stand.",
            formatted(R"(Fight it: "melee {} {}".)", stand.short_name,
                      stand.foe ? battle.units[*stand.foe].short_name : "ENEMY")};
  }
  return awaited_in_step(battle);
}

void tell_awaited(const Battle& battle, Narrative& told) {
  if (told.is_mute()) {
    return;
  }
  const Awaited now = awaited(battle);
  told.routine("{}", now.fact).hint("{}", now.hint);
}

std::string stand_names(const Battle& battle, std::span<const UnitId> stands) {
  std::vector<std::string> all;
  for (const UnitId id : stands) {
    all.push_back(stands.size() > 3 ? battle.units[id].short_name : battle.units[id].name);
  }
  return listed(in_runs(all));
}

std::string_view letters_of(const Battle& battle, SideId army) {
  const auto first = std::ranges::find(battle.units, army, &Stand::side);
  return first == battle.units.end() ? "" : Numbered(first->short_name).stem;
}

void tell_arrivals(const Battle& battle, std::vector<UnitId> stands, Narrative& told) {
  std::erase_if(stands, [&](UnitId id) { return !battle.units[id].unseen(); });
  if (!stands.empty()) {
    told.routine("Put {} on the table.", stand_names(battle, stands));
  }
}

std::string locked_pairs(const Battle& battle) {
  std::vector<std::string> pairs;
  for (const UnitId id : battle.units.ids()) {
    if (const Stand& stand = battle.units[id]; stand.foe > id) {
      pairs.push_back(formatted("{} with {} ({})", stand.short_name, battle.units[*stand.foe].short_name,
                                counted(stand.ties, "tie")));
    }
  }
  return pairs.empty() ? "" : " Locked: " + listed_briefly(pairs, 4) + '.';
}

std::string tell_losses(const Battle& battle, SideId army, const View& view) {
  const Morale morale = battle.morale(army);
  const std::string losses = formatted("{}: {}", battle.side_name(army), counted(morale.losses, "loss", "losses"));
  if (morale.broken()) {
    return losses + ", broken.";
  }
  return view.sees(battle.side_name(army)) ? formatted("{}, breaking at {}.", losses, morale.breaks_at) : losses + '.';
}

std::string tell_weather(Weather weather, std::optional<int> visibility) {
  const std::string_view name = name_of(weather);
  return formatted("{}{}{}.", weather < Weather::fog ? formatted("The weather is {}", name) : capitalised(name),
                   visibility ? formatted(": visibility is {}\"", *visibility) : "",
                   weather == Weather::storm ? ", and both sides move on maps" : "");
}

void tell_fire(const FireResult& result, std::string_view target, Narrative& told) {
  if (result.strayed) {
    told.routine("The rocket strays {}\" toward {} o'clock, the target being at 12.", result.inches, result.bearing);
    told.hint(R"(If it comes down on a stand, fire at that one with "stray".)");
  } else if (result.outcome == Effect::none) {
    told.routine("No effect.");
  } else if (result.cornered) {
    told.decisive("{} is beaten and cannot recoil.", target);
  } else if (result.outcome == Effect::destroyed) {
    told.decisive("{} is destroyed.", target);
  } else if (result.gun_abandoned) {
    told.routine("{} recoils a base depth and abandons the gun; going back takes an action.", target);
  } else {
    told.routine("{} recoils a base depth.", target);
  }
}

void tell_melee(const Melee& melee, const MeleeResult& result, std::string_view loser, Narrative& told) {
  if (result.outcome == Outcome::tie) {
    told.routine("{}", melee.to_finish ? "Neither stand can win any more, and both fall back." : "A tie.");
  } else if (result.cornered) {
    told.decisive("{} is beaten and cannot recoil.", loser);
  } else if (result.outcome == Outcome::destroyed) {
    told.decisive("{} is destroyed.", loser);
  } else if (result.outcome == Outcome::locked) {
    told.routine("{} has the worst of it, but the two stay locked.", loser);
  } else {
    told.routine("{} recoils a base depth.", loser);
  }
  if (result.gun_captured) {
    told.decisive("Its gun is captured.");
  }
}

}  // namespace volley::war1812
