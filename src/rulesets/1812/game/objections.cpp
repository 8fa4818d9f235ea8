#include "rulesets/1812/game/objections.hpp"

#include <algorithm>

#include "rulesets/1812/game/telling.hpp"

namespace volley::war1812 {

Objection out_of_turn(const Battle& battle, std::string_view why) {
  const Awaited now = awaited(battle);
  return {why.empty() ? now.fact : formatted("{} {}", why, now.fact), now.hint};
}

Objection against_playing(const Battle& battle, std::initializer_list<UnitId> involved) {
  if (battle.ended) {
    return out_of_turn(battle, "The game is over.");
  }
  const bool in_last_stand =
      std::ranges::any_of(involved, [&](UnitId id) { return battle.units[id].plight == Plight::last_stand; });
  const bool waits = battle.first_in(Plight::cornered) || (battle.first_in(Plight::last_stand) && !in_last_stand);
  return waits ? untimely(out_of_turn(battle)) : Objection();
}

Objection against_gone(const Stand& stand) {
  const std::string_view fate = stand.fate == Fate::guarding ? "guarding prisoners" : name_of(stand.fate);
  return stand.gone() ? objection_to(stand.name, formatted("is {}", fate)) : Objection();
}

Objection against_absent(const Stand& stand) {
  if (stand.fighting() && stand.place == Place::reserve) {
    return objection_to(stand.name, "is in reserve",
                        formatted(R"(It comes on in its army's move, with "move {}".)", stand.short_name));
  }
  return against_gone(stand);
}

Objection against_unseen(const Stand& stand) {
  if (stand.fighting() && stand.place == Place::hidden) {
    return objection_to(stand.name, "is hidden",
                        formatted(R"(If it has been found, type "reveal {}".)", stand.short_name));
  }
  return against_absent(stand);
}

Objection against_friend(const Battle& battle, UnitId one, UnitId other) {
  if (battle.are_enemies(one, other)) {
    return {};
  }
  return {battle.names_of_units({one, other}) + " are on the same side.", "Name an enemy."};
}

Objection against_locked(const Battle& battle, UnitId id, std::string cure) {
  const Stand& stand = battle.units[id];
  if (!stand.foe) {
    return {};
  }
  return objection_to(stand.name, "is locked in a fight with " + battle.units[*stand.foe].name, std::move(cure));
}

Objection against_action(const Battle& battle, UnitId id) {
  if (!battle.moving() || battle.acting() != battle.side_of(id) || !battle.actions) {
    return out_of_turn(battle, battle.units[id].name + " cannot move now.");
  }
  return battle.actions == 0 ? out_of_turn(battle) : Objection();
}

Objection against_second_move(const Stand& stand) {
  return stand.turn.moved ? objection_to(stand.name, "has already moved this turn") : Objection();
}

Objection against_unlimbered(const Battle& battle, UnitId id) {
  const std::optional<UnitId> served = battle.gun_served_by(id);
  if (!served || battle.units[*served].gun->limbered || battle.units[id].place == Place::reserve) {
    return {};
  }
  return objection_to(battle.units[id].name, "has its gun unlimbered", R"(Add "limber", which takes half the move.)");
}

Objection against_shooting_now(const Battle& battle, const Stand& stand) {
  const bool in_ambush = stand.place == Place::hidden && battle.phase != Phase::setup;
  if (in_ambush || (battle.shooting() && battle.acting() == stand.side())) {
    return {};
  }
  const std::string why = stand.name + " cannot shoot now.";
  if (battle.phase < Phase::first_fires) {
    return {why + " Both armies move first.", R"(Type "next", or "next fire" to skip.)"};
  }
  return out_of_turn(battle, why);
}

Objection against_weapon(const Battle& battle, UnitId id) {
  const Stand& stand = battle.units[id];
  if (const std::optional<UnitId> served = battle.gun_served_by(id)) {
    if (!battle.units[*served].gun->limbered) {
      return {};
    }
    return {formatted("The gun of {} is limbered.", stand.name),
            formatted(R"(It unlimbers in its army's move, with "move {} unlimber".)", stand.short_name)};
  }
  if (!stand.gun) {
    return stand.weapon == Armament::none ? objection_to(stand.name, "has nothing to shoot with") : Objection();
  }
  if (stand.gun->holder != stand.side()) {
    return {formatted("The gun of {} has been captured.", stand.name)};
  }
  const std::string going_back =
      formatted(R"(Going back takes an action in its army's move: "crew {}".)", stand.short_name);
  return objection_to(stand.name, "is not at its gun",
                      stand.gun->crew ? "Fire it with the stand that serves it now." : going_back);
}

Objection against_second_shot(const Stand& stand) {
  return stand.turn.fired ? objection_to(stand.name, "has already fired this turn") : Objection();
}

Objection against_range(const Battle& battle, Inches range) {
  if (!battle.visibility() || range <= *battle.visibility()) {
    return {};
  }
  return {formatted("In this {} nobody can see past {}\".", name_of(battle.weather), *battle.visibility())};
}

Objection against_last_stand(const Battle& battle, UnitId id, UnitId enemy) {
  const Stand& stand = battle.units[id];
  if (stand.plight != Plight::last_stand || !stand.foe || stand.foe == enemy) {
    return {};
  }
  const Stand& chosen = battle.units[*stand.foe];
  return {formatted("{} has chosen {} for its last stand.", stand.name, chosen.name),
          formatted(R"(Type "melee {} {}".)", stand.short_name, chosen.short_name)};
}

}  // namespace volley::war1812
